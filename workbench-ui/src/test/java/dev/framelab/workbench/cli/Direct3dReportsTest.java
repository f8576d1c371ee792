package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.engine.game.Control;
import dev.framelab.samples.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("windows")
class Direct3dReportsTest {
  @TempDir Path folder;

  static Stream<String> samples() {
    return Sample.ALL.stream().filter(sample -> sample.guide().isEmpty()).map(Sample::name);
  }

  private JsonNode cleanReport(String arguments) throws Exception {
    Cli.Result result = Cli.run(folder, "report " + arguments + " --backend direct3d --out r.json");
    assertThat(result.status()).as(result.out() + result.err()).isZero();
    JsonNode report = Cli.json(folder);
    assertThat(report.get("machine").toString()).contains("Direct3D 11");
    assertThat(report.at("/allocation/applicationBytesPerFrame").toString()).isEqualTo("0.0");
    assertThat(report.at("/allocation/renderBytesPerFrame").toString()).isEqualTo("0.0");
    assertThat(report.at("/gpu/finalObjects").toString()).isEqualTo("0");
    return report;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everySampleAllocatesNothingThroughAllItsKeysAndReleasesEveryObject(String name)
      throws Exception {
    List<Control> controls =
        Sample.named(name)
            .orElseThrow()
            .game()
            .getConstructor()
            .newInstance()
            .settings()
            .controls();
    // Each key is held alone, and then with the next.
    StringBuilder holds = new StringBuilder();
    for (int i = 0; i < controls.size(); i++) {
      holds.append(" --hold %s@%s-%s".formatted(controls.get(i).key(), 10 * i + 10, 10 * i + 24));
    }
    cleanReport(name + " --unpaced --fixed-time --size 64x64 --frames 150" + holds);
  }

  @Test
  void thePacedPeaksAreOpenGlsAndTheSizesAreThisBackEndsOwn() throws Exception {
    JsonNode report = cleanReport("rectangle-triangle --frames 60");
    assertThat(report.findValuesAsText("peakReferences")).containsExactly("3", "3", "5", "1");
    // A header of 12 bytes and 20 of fields, then one pointer for a mesh and three for an effect.
    assertThat(report.findValuesAsText("javaBytes")).startsWith("40", "56");
    assertThat(report.at("/gpu/meshBytes").asInt()).isEqualTo(4 * 16 + 12 + 3 * 16 + 8);
  }

  /** Long enough for the optimising compiler to have reached the whole frame path. */
  @Test
  void aLongBatchedRunAllocatesNothingEither() throws Exception {
    JsonNode report =
        cleanReport("crowd --objects 64 --batch --unpaced --fixed-time --size 8x8 --frames 12000");
    assertThat(report.at("/drawCalls/peak").asInt()).isBetween(4, 16);
  }
}
