package dev.framelab.workbench.session;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.source.Moment;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What the window should say about the program. */
public record RunStatus(Kind kind, String headline, String detail) {
  private static final Duration STALL = Duration.ofSeconds(2);

  /** The states of a run. */
  public enum Kind {
    /** No program has been started yet, and FrameLab waits for one. */
    WAITING,
    STARTING,
    RUNNING,
    PAUSED,
    SHADER_BROKEN,
    STALLED,
    /** A watched program makes no frames. A breakpoint does that, so it is no fault. */
    QUIET,
    STOPPED,
    FAILED,
    CAPTURE
  }

  static final RunStatus STARTING = new RunStatus(Kind.STARTING, "Starting the engine…", "");

  static final RunStatus WAITING = new RunStatus(Kind.WAITING, "", "");
  static final RunStatus LAUNCHING =
      new RunStatus(
          Kind.STARTING,
          "The command is running. FrameLab waits for it to start a program that draws…",
          "");

  /** For the user's own program. It always has a headline. */
  static RunStatus ofWatched(Analysis analysis, Moment moment, Watching how) {
    Run run = analysis.run();
    if (run.ended() != null) {
      RunStatus end = ended(run.ended(), analysis);
      String next = how == Watching.IDE ? " Its next run will be picked up." : "";
      return new RunStatus(end.kind(), end.headline() + next, end.detail());
    }
    if (run.program() == null) {
      return LAUNCHING;
    }
    if (run.outline().isJava() && run.history().isEmpty()) {
      String waiting = "%s has an OpenGL context. FrameLab waits for its first frame…";
      return new RunStatus(Kind.STARTING, waiting.formatted(run.plan().game()), "");
    }
    if (moment.silence().compareTo(STALL) >= 0) {
      return new RunStatus(
          Kind.QUIET,
          "No frame for %s s. The program may be at a breakpoint, or loading. FrameLab waits for it."
              .formatted(moment.silence().toSeconds()),
          "");
    }
    return new RunStatus(
        run.frames().isEmpty() ? Kind.STARTING : Kind.RUNNING,
        "Watching %s.%s"
            .formatted(
                run.plan().game(),
                run.outline().when(Capability.REFERENCES, " Leaks are checked when it exits.")),
        "");
  }

  static RunStatus of(Analysis analysis, Moment moment) {
    Run run = analysis.run();
    Duration silence = moment.silence();
    if (!run.has(Capability.LIVE)) {
      Optional<Ended> cutOff =
          Optional.ofNullable(run.ended()).filter(end -> end.ending() == Ended.Ending.CUT_OFF);
      return new RunStatus(Kind.CAPTURE, cutOff.map(Ended::message).orElse(""), "");
    }
    if (run.ended() != null) {
      return ended(run.ended(), analysis);
    }
    if (run.program() == null
        && run.history().isEmpty()
        && silence.compareTo(STALL.multipliedBy(5)) < 0) {
      return STARTING;
    }
    if (silence.compareTo(STALL) >= 0) {
      return new RunStatus(
          Kind.STALLED,
          "No frame for "
              + silence.toSeconds()
              + " s. The game is hung, busy, or waiting for a debugger.",
          moment.stalledStack());
    }
    if (!run.shaderErrors().isEmpty()) {
      return new RunStatus(
          Kind.SHADER_BROKEN, "A saved shader is broken.", String.join("\n\n", run.shaderErrors()));
    }
    if (run.paused() != null) {
      String reason = run.paused().reason();
      return new RunStatus(
          Kind.PAUSED,
          reason.isEmpty() ? "" : "Frozen on frame " + run.paused().frame() + ": " + reason + ".",
          "");
    }
    return run.frames().isEmpty() ? STARTING : new RunStatus(Kind.RUNNING, "", "");
  }

  static RunStatus failed(String message, String stack) {
    String headline = message.lines().findFirst().orElse("");
    return new RunStatus(
        Kind.FAILED,
        headline,
        (message.substring(headline.length()).strip() + "\n" + stack).strip());
  }

  private static RunStatus ended(Ended ended, Analysis analysis) {
    if (ended.ending() != Ended.Ending.FINISHED) {
      return failed(ended.message(), ended.stack());
    }
    if (!analysis.run().shutDown() || !analysis.run().has(Capability.REFERENCES)) {
      return new RunStatus(Kind.STOPPED, ended.message(), "");
    }
    List<AssetHistory> left =
        analysis.run().assets().stream().filter(asset -> asset.survivingReferences() > 0).toList();
    long leaked = left.stream().filter(asset -> analysis.graph().leftByGame(asset) > 0).count();
    long kept = left.size() - leaked;
    String more = kept == 0 ? "" : " That keeps " + Figures.count(kept, "other asset") + " alive.";
    return new RunStatus(
        Kind.STOPPED,
        left.isEmpty()
            ? "Stopped. Every reference count reached 0."
            : "Stopped, with " + Figures.count(leaked, "asset") + " leaked." + more,
        "");
  }

  public boolean isOver() {
    return kind == Kind.STOPPED || kind == Kind.FAILED || kind == Kind.CAPTURE;
  }
}
