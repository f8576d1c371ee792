package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.steadiness.Form;
import dev.framelab.workbench.steadiness.Unwatched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The host's process gets SIGSTOP, as from Ctrl+Z or a debugger. */
@Tag("display")
class StoppedWorkbenchTest {
  private static final int FRAMES = Form.of(160, 3_600);

  /** Goes on by itself after $2 tenths of a second, so that a failure leaves nothing stopped. */
  private static final String STOP_UNTIL_DONE =
      """
      trap 'kill -CONT $1' EXIT
      kill -STOP $1
      touch stopped
      for ((i = 0; i < $2; i++)); do
        [ -e done ] && exit 0
        sleep 0.1
      done
      exit 1
      """;

  @TempDir Path folder;

  /** Whether the file "done" came while the process was stopped. */
  private boolean stop(long pid, int mostSeconds) throws IOException, InterruptedException {
    return new ProcessBuilder(
                "bash", "-c", STOP_UNTIL_DONE, "stop", "" + pid, "" + 10 * mostSeconds)
            .directory(folder.toFile())
            .start()
            .waitFor()
        == 0;
  }

  @Test
  void theEngineRunsOnTheGapIsShownAndTheCountsRecover() throws Exception {
    Desktop.startJavaFx();
    try (DrivenWindow window =
        DrivenWindow.of(Unwatched.class.getName(), "-Dfolder=" + folder, "-Dframes=" + FRAMES)) {
      onFx(
          () -> {
            window.session.time().batched().set(true);
            return null;
          });
      eventually(
          () -> assertThat(window.text("#status")).contains("per frame").doesNotContain("warming"));
      long missedBefore = analysis(window).framesMissed();

      assertThat(stop(ProcessHandle.current().pid(), Form.of(100, 1_200)))
          .as("the engine ran on")
          .isTrue();

      eventually(
          () -> {
            assertThat(window.text("#status")).contains(" fps", "frames not received");
            assertThat(window.rows("#references"))
                .anyMatch(row -> row.matches("kept mesh [56] 40,004 game×4, [AB].*"))
                .contains("late mesh 1 1 game", "gone mesh 0 1 destroyed");
          });
      long missed = analysis(window).framesMissed() - missedBefore;
      assertThat(missed).as("the ring holds about 100").isGreaterThan(FRAMES - 110);
      assertThat(analysis(window).run().log())
          .anyMatch(line -> line.text().contains("came too fast and were dropped"));
      Form.result(
          "The engine made %,d frames unwatched, and %,d are shown as a gap", FRAMES, missed);

      Desktop.activate("FrameLab$");
      xdotool("key", "ctrl+t");
      window.shows("#status-headline", "Every reference count reached 0");
    }
  }

  /** A report's engine waits for its host, and 10 s with no frame would otherwise be a hang. */
  @Test
  void aReportThatWasStoppedDoesNotBlameTheGame() throws Exception {
    Process report =
        Cli.command(
                folder,
                "report",
                "empty",
                "--warmup=0",
                "--frames=90",
                "--size=8x8",
                "--out=r.json")
            .start();
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Files.readString(folder.resolve("err.txt")).contains("Started"));
    stop(report.pid(), 11);

    assertThat(Cli.finish(folder, report).status()).isZero();
    assertThat(Cli.json(folder).at("/frames/measured").asInt()).isEqualTo(90);
  }

  private static Analysis analysis(DrivenWindow window) {
    return onFx(() -> window.session.analysis().get().copy());
  }
}
