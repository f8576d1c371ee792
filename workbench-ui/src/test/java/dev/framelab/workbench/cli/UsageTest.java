package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(arguments.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "rectangle; The samples are rectangle-triangle, empty, effect-swap",
        "report rectangle; The samples are rectangle-triangle, empty, effect-swap",
        "report --frames 0; --frames must be from 1 to 1,000,000",
        "report --frames 1000001; --frames must be from 1 to 1,000,000",
        "report --warmup 1000001; --warmup must be from 0 to 1,000,000",
        "report --frames many; --frames",
        "report --warmup -1; --warmup must be from 0",
        "report --backend vulkan; --backend",
        "report --colour; --colour",
        "report --jvm-arg; --jvm-arg needs a value",
        "report --hold Hyper; The keys are A to Z",
        "report --hold H@9; KEY@FROM-TO",
        "report --hold H@9-3; --hold H@9-3",
        "report --hold H@300-400; from 0 to 299",
        "report --size 512; 800x600",
        "report --size 5000x1; from 1 to 4,096",
        "report --max-frame-ms NaN; --max-frame-ms",
        "report --max-pairs -1; --max-pairs",
        "report crowd --objects 100001; from 1 to 100,000",
        "report --out r.pdf; .html, .md, .json, .csv, .trace.json and .flcap",
        "report --out no/such/folder/r.html; there is no folder",
        "report lab-shared-frame --out f.html; .svg and .png",
        "report lab-shared-frame --out no/such/folder/f.svg; there is no folder",
        "report lab-shared-frame --frames 9; runs no game, so --frames",
        "lab-wrong-frame --batch; runs no game, so --batch",
        "lab-wrong; lab-non-atomic-count, lab-wrong-frame",
        "report --screenshot s.jpg; .png",
        "report Missing.java; There is no file",
        "report a.B --classpath missing.jar; missing.jar does not exist",
        "report --config release; need --cpp PATH",
        "report --cpp no/such/project; There is no file or folder",
        "layout no/such/project; There is no file or folder",
        "record; COMMAND",
        "record --frames 0 game; --frames must be from 1 to 1,000,000",
        "record --hold H game; --hold",
        "record --out r.pdf game; .html, .md, .json, .csv, .trace.json and .flcap",
        "record no/such/program; Cannot start no/such/program",
        "watch --config release; from the program",
        "--unpaced report; first"
      })
  void wrongUsageIsOneLineAndStatus2BeforeAnyRun(String arguments, String cause) {
    assertThat(run(arguments)).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains(cause);
    assertThat(out.toString()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "run ", "report "})
  void direct3dOffWindowsIsStatus3AndSaysWhy(String command) {
    assertThat(run(command + "--backend direct3d")).isEqualTo(3);
    assertThat(err.toString()).hasLineCount(1).contains("part of Windows", "--backend opengl");
  }

  @Test
  void samplesListsOneALineNameFirst() {
    assertThat(run("samples")).isZero();
    assertThat(out.toString().lines().map(line -> line.substring(0, line.indexOf(' '))))
        .containsExactly(
            "rectangle-triangle",
            "empty",
            "effect-swap",
            "pulsing-background",
            "two-slots",
            "house-and-moon",
            "pixel-hero",
            "camera-and-player",
            "crowd",
            "lit-scene",
            "starfall",
            "lab-leak",
            "lab-over-release",
            "lab-use-after-free",
            "lab-count-overflow",
            "lab-over-capacity",
            "lab-frame-allocation",
            "lab-application-bound",
            "lab-render-bound",
            "lab-hitch",
            "lab-in-flight",
            "lab-shared-frame",
            "lab-no-reference",
            "lab-non-atomic-count",
            "lab-wrong-frame");
  }
}
