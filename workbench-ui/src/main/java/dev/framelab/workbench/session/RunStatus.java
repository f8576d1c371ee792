package dev.framelab.workbench.session;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.capture.Snapshot;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Notice;
import java.time.Duration;

/** What the window should say about the engine. */
public record RunStatus(Kind kind, String headline, String detail) {
  private static final Duration STALL = Duration.ofSeconds(2);

  /** The states of a run. */
  public enum Kind {
    STARTING,
    RUNNING,
    PAUSED,
    SHADER_BROKEN,
    STALLED,
    STOPPED,
    FAILED,
    CAPTURE
  }

  static final RunStatus STARTING = new RunStatus(Kind.STARTING, "Starting the engine…", "");

  static RunStatus of(Analysis analysis, Duration silence, String stalledStack) {
    Snapshot run = analysis.run();
    if (run.ended() != null) {
      return ended(run.ended(), analysis);
    }
    if (run.started() == null && silence.compareTo(STALL.multipliedBy(5)) < 0) {
      return STARTING;
    }
    if (silence.compareTo(STALL) >= 0) {
      return new RunStatus(
          Kind.STALLED,
          "No frame for "
              + silence.toSeconds()
              + " s. The game is hung, busy, or waiting for a debugger.",
          stalledStack);
    }
    if (!run.shaderErrors().isEmpty()) {
      return new RunStatus(
          Kind.SHADER_BROKEN, "A saved shader is broken.", String.join("\n\n", run.shaderErrors()));
    }
    if (run.paused() != null) {
      String reason = run.paused().reason();
      return new RunStatus(
          Kind.PAUSED,
          reason.isEmpty()
              ? ""
              : "Frozen on frame " + run.paused().drawing().frame() + ": " + reason + ".",
          "");
    }
    return run.frames().isEmpty() ? STARTING : new RunStatus(Kind.RUNNING, "", "");
  }

  static RunStatus ofCapture(String note) {
    return new RunStatus(Kind.CAPTURE, note, "");
  }

  static RunStatus failed(String message, String stack) {
    String headline = message.lines().findFirst().orElse("");
    return new RunStatus(
        Kind.FAILED,
        headline,
        (message.substring(headline.length()).strip() + "\n" + stack).strip());
  }

  private static RunStatus ended(Notice.Ended ended, Analysis analysis) {
    if (ended.how() != Notice.Ending.FINISHED) {
      return failed(ended.message(), ended.stack());
    }
    if (ended.gpuObjectsLeft() == null) {
      return new RunStatus(Kind.STOPPED, ended.message(), "");
    }
    long leaked =
        analysis.assets().stream().filter(row -> row.history().survivingReferences() > 0).count();
    return new RunStatus(
        Kind.STOPPED,
        leaked == 0
            ? "Stopped. Every reference count reached 0."
            : "Stopped, with " + Figures.count(leaked, "asset") + " leaked.",
        "");
  }

  public boolean isOver() {
    return kind == Kind.STOPPED || kind == Kind.FAILED || kind == Kind.CAPTURE;
  }
}
