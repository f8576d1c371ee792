package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.samples.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabsTest {
  private static final String SHORT = " --fixed-time --warmup 10 --frames 40";

  @TempDir Path folder;

  private List<JsonNode> findings(String arguments, int status) throws Exception {
    Cli.Result result = Cli.run(folder, "report " + arguments + " --out r.json");
    assertThat(result.status()).as(result.err()).isEqualTo(status);
    return Cli.json(folder).get("findings").valueStream().toList();
  }

  private static List<JsonNode> errors(List<JsonNode> findings) {
    return findings.stream().filter(f -> f.get("severity").asText().equals("error")).toList();
  }

  /** The line of a sample's source that a finding blames. */
  private static String blamed(JsonNode finding) throws IOException {
    String[] site = finding.get("site").asText().split(":", 2);
    return Files.readAllLines(Path.of("../samples/src/main/java/dev/framelab/samples", site[0]))
        .get(Integer.parseInt(site[1]) - 1);
  }

  @ParameterizedTest
  @CsvSource({
    "leak, star, loadMesh(",
    "over-release, coin, release(displayCoin)",
    "use-after-free, star, graphics.submit(star",
    "count-overflow, spark, spark.retain()",
    "over-capacity, null, graphics.submit("
  })
  void anErrorLabHasItsOwnErrorAloneOnTheGamesLineAndNoneWithF(String id, String asset, String code)
      throws Exception {
    String lab = "lab-" + id + SHORT + " --unpaced --size 32x32";
    List<JsonNode> errors = errors(findings(lab, 1));
    assertThat(errors).extracting(f -> f.get("id").asText()).containsExactly(id);
    JsonNode error = errors.get(0);
    assertThat(error.get("asset").asText()).isEqualTo(asset);
    assertThat(error.get("asset").isTextual() || error.get("frame").isNumber()).isTrue();
    assertThat(blamed(error)).contains(code);
    assertThat(List.of(error.get("explanation").asText(), error.get("remedy").asText()))
        .doesNotContain("");
    assertThat(errors(findings(lab + " --hold F", 0))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"frame-allocation", "application-bound", "render-bound"})
  void aWarningLabHasItsOwnWarningAndPassesAndLosesItWithF(String id) throws Exception {
    String lab = "lab-" + id + " --warmup 50 --frames 30 --size 64x64";
    assertThat(findings(lab, 0)).extracting(f -> f.get("id").asText()).contains(id);
    assertThat(findings(lab + " --hold F", 0))
        .extracting(f -> f.get("id").asText())
        .doesNotContain(id);
  }

  @Test
  void aMeshReleasedInFlightIsNoError() throws Exception {
    assertThat(errors(findings("lab-in-flight --unpaced --size 32x32 --hold R@5-9" + SHORT, 0)))
        .isEmpty();
    assertThat(Cli.json(folder).findValuesAsText("finalReferences")).containsOnly("0");
  }

  @Test
  void everyLabAndNothingElseHasAGuide() {
    assertThat(Sample.ALL)
        .allMatch(sample -> sample.guide().isPresent() == sample.name().startsWith("lab-"));
  }
}
