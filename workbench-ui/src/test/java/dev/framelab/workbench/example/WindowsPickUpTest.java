package dev.framelab.workbench.example;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.files.SettingsFolder;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** FrameLab's Windows JVM meets the hooked example, as it does when a student presses F5. */
@Tag("windows")
class WindowsPickUpTest {
  private final String program =
      requireNonNull(System.getProperty("example.program"), "Run scripts/test-windows.");

  @TempDir Path folder;

  @Test
  void aRunThatLeaksMatchesItsLedger() throws Exception {
    Path file = folder.resolve("ledger.json");
    Analysis analysis =
        pickUp(List.of(program, "--frames", "70", "--leak", "--ledger", file.toString()), 0);

    new Watched(analysis, file).assertMatchesLedger();
    assertThat(Watched.faults(analysis)).extracting(Finding::id).containsExactly("leak");
  }

  @Test
  void aCrashHasItsStatusThoughFrameLabDidNotStartTheProgram() throws Exception {
    Analysis analysis = pickUp(List.of(program, "--crash"), 0xC0000005);

    assertThat(analysis.run().ended().ending()).isEqualTo(Ended.Ending.DIED);
    assertThat(analysis.run().ended().message()).contains("0xC0000005", "access violation");
    assertThat(analysis.frames()).hasSizeGreaterThanOrEqualTo(ExampleEngine.FAULTY_FRAME - 2);
  }

  private static Analysis pickUp(List<String> command, int status) throws Exception {
    Path note = SettingsFolder.path().resolve("waiting");
    try (StreamSource source = StreamSource.awaitNext(Watched.WHOLE_RUN, line -> {})) {
      Path stream = Path.of(Files.readString(note));
      Tool run = Tool.run(new ProcessBuilder(command));

      assertThat(run.status()).as(run.output()).isEqualTo(status);
      assertThat(source.awaitEnd(300_000)).isTrue();
      assertThat(note).doesNotExist();
      Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> Files.notExists(stream));
      return source.analysis();
    }
  }
}
