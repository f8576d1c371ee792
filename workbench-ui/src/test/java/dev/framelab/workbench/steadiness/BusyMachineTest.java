package dev.framelab.workbench.steadiness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.cli.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Correct samples beside other programs that want every processor. */
@Tag("slow")
class BusyMachineTest {
  private static final int BUSY_FOR_EACH_CORE = Form.of(3, 20);

  @TempDir Path folder;

  @Test
  void noCorrectSampleGetsAWarningOrBreaksABudget() throws Exception {
    List<String> samples =
        Sample.ALL.stream()
            .filter(sample -> sample.guide().isEmpty())
            .map(Sample::name)
            .limit(Form.of(1, 100))
            .toList();
    for (String sample : samples) {
      JsonNode report = measureBesideBusyProcesses(sample);

      int lost = report.at("/frames/lostToMachine").asInt();
      Form.result(
          "%s: %s of %s frames were slow, %s of them through the machine",
          sample, report.at("/frames/slow"), report.at("/frames/measured"), lost);
      assertThat(report.get("findings")).as(sample).isEmpty();
      if (lost > 0) {
        assertThat(folder.resolve("out.txt")).content().contains("The machine was busy");
      }
      if (Form.FULL) {
        assertThat(lost).as("frames lost, without which this shows nothing").isPositive();
      }
    }
  }

  private JsonNode measureBesideBusyProcesses(String sample) throws Exception {
    Process report =
        Cli.command(
                folder,
                "report",
                sample,
                "--frames",
                "" + Form.of(40, 120),
                "--warmup",
                "" + Form.of(20, 30),
                "--max-frame-ms",
                "30",
                "--out",
                "r.json")
            .start();
    List<Process> busy = new ArrayList<>();
    try {
      // Starting Java is not what is checked, and beside them it would take minutes.
      while (report.isAlive()
          && !Files.readString(folder.resolve("err.txt")).contains("Started '")) {
        Thread.sleep(20);
      }
      for (int i = 0; i < BUSY_FOR_EACH_CORE * Runtime.getRuntime().availableProcessors(); i++) {
        // Each ends by itself if this JVM is killed.
        busy.add(new ProcessBuilder("sh", "-c", "while kill -0 $PPID; do :; done").start());
      }
      Cli.Result result = Cli.finish(folder, report);
      assertThat(result.status()).as(result.out() + result.err()).isZero();
      return Cli.json(folder);
    } finally {
      busy.forEach(Process::destroyForcibly);
    }
  }
}
