package dev.framelab.workbench.profile;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.CallProfile;
import dev.framelab.probes.run.analysis.Change;
import dev.framelab.probes.run.analysis.FlameGraph;
import dev.framelab.probes.run.analysis.MethodTime;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.workbench.session.FrameRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the panel shows of the frames that it is about.
 *
 * @param noChange what to say in place of the changes if there are none
 * @param gap what to say of frames that have no samples, or nothing
 * @param settled whether nothing that is still to arrive can change it
 */
record Subject(
    String sentence,
    List<Change> changes,
    String noChange,
    CallProfile profile,
    List<MethodTime> methods,
    FlameGraph flame,
    String gap,
    boolean settled) {
  static final int RECENT_SECONDS = 5;

  /** The reading of the machine's load that covers a frame has come by this long after it. */
  private static final long SETTLES_NANOS = 2_000_000_000L;

  /** With no selection, it is about the last few seconds. */
  static Subject of(Analysis analysis, @Nullable FrameRange selection) {
    return selection == null ? recent(analysis.run()) : selected(analysis, selection);
  }

  private static Subject recent(Run run) {
    List<FrameRecord> frames = CallProfile.newestWatched(run, RECENT_SECONDS * 1_000_000_000L);
    CallProfile profile = CallProfile.of(run, frames.isEmpty() ? run.frames() : frames);
    String sentence = frames.isEmpty() ? "" : average(frames);
    String hint =
        "Pick one of the slowest frames, or a frame or range in the timeline, to see what it did that a typical frame does not.";
    String gap = run.frames().isEmpty() ? "No frame has been measured." : profile.gap();
    return of(sentence, List.of(), hint, profile, gap, false);
  }

  private static Subject selected(Analysis analysis, FrameRange selection) {
    Run run = analysis.run();
    List<FrameRecord> frames = selection.in(run);
    CallProfile profile = CallProfile.of(run, frames);
    if (frames.isEmpty()) {
      return of("", List.of(), "", profile, "The selected frames are no longer kept.", false);
    }
    CallProfile typical = CallProfile.ofTypical(analysis);
    FrameRecord last = frames.get(frames.size() - 1);
    return of(
        frames.size() == 1 ? cause(analysis, last) : average(frames),
        profile.beyond(typical),
        profile.frames() == 0 ? "" : Summary.noChange(typical),
        profile,
        profile.gap(),
        typical.frames() > 0 && run.samples().to() >= last.shownAt() + SETTLES_NANOS);
  }

  private static Subject of(
      String sentence,
      List<Change> changes,
      String noChange,
      CallProfile profile,
      String gap,
      boolean settled) {
    FlameGraph flame = FlameGraph.of(profile.root(), List.of());
    return new Subject(
        sentence, changes, noChange, profile, profile.methods(), flame, gap, settled);
  }

  private static String cause(Analysis analysis, FrameRecord frame) {
    String limit = Figures.decimal(analysis.slowFrames().limitMs(), 1);
    return analysis
        .slowFrames()
        .of(frame)
        .map(slow -> Summary.slowFrame(analysis, slow))
        .orElse(
            "Frame %s was not slow: it held no thread for more than %s ms."
                .formatted(frame.number(), limit));
  }

  private static String average(List<FrameRecord> frames) {
    return "The average of frames %s to %s."
        .formatted(frames.get(0).number(), frames.get(frames.size() - 1).number());
  }
}
