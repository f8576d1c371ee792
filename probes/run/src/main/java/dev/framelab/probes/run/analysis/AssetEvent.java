package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.steering.FrameStructures;
import dev.framelab.probes.common.steering.Pause;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One change of an asset's count.
 *
 * @param holder "game", "frame A", "frame B", or an asset's name in quotes; empty if the holders
 *     are not known
 * @param site the game's file and line; empty for a frame's own changes. For calls that were only
 *     counted, it says so, and names their frames
 */
public record AssetEvent(
    long frame, Kind kind, int change, String holder, String thread, String site) {
  /** How far back a frame's own changes are listed. The game's calls are listed from any frame. */
  public static final int FRAMES_LISTED = 120;

  /** What made the change. */
  public enum Kind {
    LOAD("load"),
    SUBMIT("submit"),
    RETAIN("retain"),
    RELEASE("release"),
    FRAME_RELEASE("release, drawn"),
    HOLDER_RETAIN("holder loaded"),
    HOLDER_RELEASE("holder destroyed");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** Lists the newest frame first. A frame's retains and releases follow from its pairs. */
  static List<AssetEvent> of(Run run, AssetGraph graph, AssetHistory history, long lastFrame) {
    LoadedAsset asset = history.asset();
    List<AssetEvent> events = new ArrayList<>();
    String holder = run.outline().when(Capability.HOLDERS, "game");
    List<AssetHistory> holders = graph.holdersOf(history);
    // A part's load is told as that of its first holder's reference, since the game never had one.
    boolean part = history.links().part();
    String loader = !part ? holder : holders.isEmpty() ? "engine" : nameOf(holders.get(0));
    events.add(new AssetEvent(asset.frame(), Kind.LOAD, 1, loader, asset.thread(), asset.site()));
    holders.stream().skip(part ? 1 : 0).map(AssetEvent::retainBy).forEach(events::add);
    for (GameCall call : history.calls()) {
      if (call.frame() <= lastFrame) {
        Kind kind = call.change() > 0 ? Kind.RETAIN : Kind.RELEASE;
        events.add(
            new AssetEvent(call.frame(), kind, call.change(), holder, call.thread(), lineOf(call)));
      }
    }
    if (run.has(Capability.HOLDERS)) {
      addDrawnFrames(events, run, asset.id());
      addPausedFrames(events, run, asset.id());
    }
    for (AssetHistory one : holders) {
      endOf(run, one)
          .filter(frame -> frame <= lastFrame)
          .map(frame -> new AssetEvent(frame, Kind.HOLDER_RELEASE, -1, nameOf(one), "", ""))
          .ifPresent(events::add);
    }
    // The sort is stable, so the game's calls within a frame keep their order.
    events.sort(
        Comparator.comparingLong(AssetEvent::frame)
            .thenComparing(event -> event.kind() == Kind.FRAME_RELEASE)
            .thenComparing(event -> event.kind() == Kind.HOLDER_RELEASE));
    Collections.reverse(events);
    return events;
  }

  private static AssetEvent retainBy(AssetHistory holder) {
    LoadedAsset load = holder.asset();
    return new AssetEvent(
        load.frame(), Kind.HOLDER_RETAIN, 1, nameOf(holder), load.thread(), load.site());
  }

  private static String nameOf(AssetHistory holder) {
    return "'" + holder.asset().name() + "'";
  }

  /**
   * The frame at which a holder was first seen to be gone, or the clean-up's. Empty if it lives.
   */
  private static Optional<Long> endOf(Run run, AssetHistory holder) {
    List<Count> counts = holder.counts();
    int gone = counts.size();
    while (gone > 0 && counts.get(gone - 1).references() == 0) {
      gone--;
    }
    long seen = gone < counts.size() ? counts.get(gone).frame() : run.newestFrame() + 1;
    boolean ended = gone < counts.size() || (run.shutDown() && holder.survivingReferences() == 0);
    // The game's calls carry the number of the frame that it was filling, which may be a later one.
    long released = holder.calls().stream().mapToLong(GameCall::frame).max().orElse(0);
    return ended ? Optional.of(Math.max(seen, released)) : Optional.empty();
  }

  private static String lineOf(GameCall call) {
    Long since = call.untracedSince();
    if (since == null) {
      return call.site();
    }
    return since == call.frame() ? "not traced" : "not traced; since frame " + since;
  }

  private static void addDrawnFrames(List<AssetEvent> events, Run run, int asset) {
    List<FrameRecord> frames = run.history();
    Pause paused = run.paused();
    long unreleased = paused != null && paused.atFrameEnd() ? paused.frame() : -1;
    IdentityHashMap<int[], Integer> counted = new IdentityHashMap<>();
    for (FrameRecord frame :
        frames.subList(Math.max(0, frames.size() - FRAMES_LISTED), frames.size())) {
      int[] ids = run.pairsOf(frame.number()).orElse(new int[0]);
      int slots =
          counted.computeIfAbsent(
              ids, all -> (int) IntStream.of(all).filter(id -> id == asset).count());
      addSubmit(events, frame.number(), slots);
      if (slots > 0 && frame.number() != unreleased) {
        events.add(ofFrame(frame.number(), Kind.FRAME_RELEASE, -slots, "render"));
      }
    }
  }

  /** Adds the submits of frames that have been filled, but not presented yet. */
  private static void addPausedFrames(List<AssetEvent> events, Run run, int asset) {
    Pause paused = run.paused();
    if (paused == null) {
      return;
    }
    for (long frame : List.of(paused.frame(), paused.structures().filling().frame())) {
      paused.counts().stream()
          .filter(count -> count.asset() == asset && run.frame(frame).isEmpty())
          .forEach(count -> addSubmit(events, frame, count.slotsIn(frame)));
    }
  }

  private static void addSubmit(List<AssetEvent> events, long frame, int slots) {
    if (slots > 0) {
      int at = 0;
      // A submit that was accepted came before the game's last release in that frame.
      while (at < events.size()
          && !(events.get(at).frame() == frame && events.get(at).kind() == Kind.RELEASE)) {
        at++;
      }
      events.add(at, ofFrame(frame, Kind.SUBMIT, slots, "application"));
    }
  }

  private static AssetEvent ofFrame(long frame, Kind kind, int change, String thread) {
    return new AssetEvent(
        frame, kind, change, "frame " + FrameStructures.nameOf(frame), thread, "");
  }
}
