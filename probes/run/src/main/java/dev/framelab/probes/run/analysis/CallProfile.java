package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the time of some frames went, as a call tree and as a table of methods, in milliseconds a
 * frame. Frames that the sampler did not watch are left out, and {@link #gap} says so. It keeps
 * nothing else of the run alive. One thread at a time may use it.
 */
public final class CallProfile {
  private final int frames;
  private final int toCome;
  private final int missed;
  private final List<Trail> trails;
  private final CallNode root;
  private @Nullable List<MethodTime> methods;

  private CallProfile(int frames, int toCome, int missed, List<Trail> trails) {
    this.frames = frames;
    this.toCome = toCome;
    this.missed = missed;
    this.trails = trails;
    root = CallNode.root(trails);
  }

  public static CallProfile of(Run run, List<FrameRecord> frames) {
    boolean running = run.has(Capability.LIVE) && run.ended() == null;
    List<FrameRecord> watched = new ArrayList<>();
    int toCome = 0;
    for (FrameRecord frame : frames) {
      long start = frame.spans().origin();
      long end = endOf(run, frame);
      if (run.samples().cover(start, end)) {
        watched.add(frame);
      } else if (running && start >= run.samples().from()) {
        toCome++;
      }
    }
    int missed = frames.size() - watched.size() - toCome;
    return new CallProfile(watched.size(), toCome, missed, SampleFiler.trails(run, watched));
  }

  /** Of the frames that the run's statistics cover. */
  public static CallProfile ofRun(Analysis analysis) {
    return of(analysis.run(), analysis.timedFrames());
  }

  /** Of the run's typical frames, to hold others against. */
  public static CallProfile ofTypical(Analysis analysis) {
    return of(analysis.run(), analysis.slowFrames().typical());
  }

  /** The newest frames whose samples have arrived, as far back as that many nanoseconds. */
  public static List<FrameRecord> newestWatched(Run run, long nanos) {
    List<FrameRecord> all = run.frames();
    int end = all.size();
    while (end > 0 && endOf(run, all.get(end - 1)) > run.samples().to()) {
      end--;
    }
    int start = end;
    for (long left = nanos;
        left > 0 && start > 0 && all.get(start - 1).spans().origin() >= run.samples().from();
        start--) {
      left -= all.get(start - 1).frameNanos();
    }
    return all.subList(start, end);
  }

  /** How many frames the figures cover. With none, there are no figures. */
  public int frames() {
    return frames;
  }

  /** Sentences on the frames that are left out, or nothing if none is. */
  public String gap() {
    List<String> sentences = new ArrayList<>();
    if (toCome > 0) {
      sentences.add(
          "The samples of %s have not arrived yet. They come a second or two late."
              .formatted(some(toCome)));
    }
    if (missed > 0) {
      sentences.add(
          "There are no samples of %s: the sampler was not running, or they are no longer kept."
              .formatted(some(missed)));
    }
    if (frames > 0 && !sentences.isEmpty()) {
      sentences.add("The figures cover the other " + Figures.count(frames, "frame") + ".");
    }
    return String.join(" ", sentences);
  }

  /** Its children are the threads. */
  public CallNode root() {
    return root;
  }

  /** The largest self time first. */
  public List<MethodTime> methods() {
    if (methods == null) {
      methods = MethodTime.of(trails);
    }
    return methods;
  }

  /** What these frames did that those do not, largest first. Empty if either has no frames. */
  public List<Change> beyond(CallProfile typical) {
    return frames == 0 || typical.frames == 0 ? List.of() : Contrast.excess(typical, this);
  }

  /**
   * The methods that take more or less time than in another run, the user's own ahead of the rest
   * and the largest change first. A method of the user's has the time of the library code that it
   * calls, but not of the user's other methods.
   */
  public List<Change> changesSince(CallProfile old) {
    return frames == 0 || old.frames == 0 ? List.of() : Contrast.betweenRuns(old, this);
  }

  List<Trail> trails() {
    return trails;
  }

  private String some(int count) {
    return frames + toCome + missed == 1 ? "this frame" : Figures.count(count, "frame");
  }

  /** A frame's release comes after it is shown. */
  private static long endOf(Run run, FrameRecord frame) {
    long end = frame.shownAt();
    for (int thread = 0; thread < run.outline().frameThreads(); thread++) {
      for (Span span : frame.spans().outermostWork(thread)) {
        end = Math.max(end, span.end());
      }
    }
    return end;
  }
}
