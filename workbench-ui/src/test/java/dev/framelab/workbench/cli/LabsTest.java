package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.samples.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class LabsTest {
  private static final double BUDGET_MS = 1000 / 60.0;

  private static final String SHORT = " --fixed-time --warmup 10 --frames 40";

  @TempDir Path folder;

  private List<JsonNode> findings(String arguments, int status) throws Exception {
    Cli.Result result =
        Cli.run(folder, "report " + arguments + " --out r.json --jvm-arg=" + Cli.LIGHT_JIT);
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

  @Test
  void theAllocationLabHasItsWarningAndPassesAndLosesItWithF() throws Exception {
    String lab = "lab-frame-allocation --unpaced --size 32x32" + SHORT;
    assertThat(warnings(lab)).contains("frame-allocation");
    assertThat(warnings(lab + " --hold F")).doesNotContain("frame-allocation");
  }

  /**
   * A busy machine makes any frame slower and none faster, so the fastest frame shows what the
   * fixed lab costs. The render lab adds layers until its frames are slow, which on a busy machine
   * they are with a few, and then the report must say that instead.
   */
  @ParameterizedTest
  @CsvSource({"application", "render"})
  void aSlowLabHasItsOwnWarningAndPassesAndIsFastWithF(String slow) throws Exception {
    String id = slow + "-bound";
    String lab = "lab-" + id + " --warmup 50 --frames 30 --size 64x64 --out r.csv";

    boolean warned = warnings(lab).contains(id);
    int lost = Cli.json(folder).at("/frames/lostToMachine").asInt();
    assertThat(warned || (slow.equals("render") && lost > 3)).as("%s frames lost", lost).isTrue();

    assertThat(warnings(lab + " --hold F")).doesNotContain(id);
    List<CSVRecord> frames =
        CSVParser.parse(
                Files.readString(folder.resolve("r.csv")),
                CSVFormat.RFC4180.builder().setHeader().get())
            .getRecords();
    assertThat(frames)
        .hasSize(30)
        .allMatch(frame -> frame.get("pairs").equals(slow.equals("render") ? "3" : "2"))
        .anyMatch(frame -> busyMs(frame, slow) < BUDGET_MS);
  }

  @Test
  void theHitchLabHasItsWarningInPlanWaveAndPassesAndLosesItWithF() throws Exception {
    String lab = "report lab-hitch --warmup 70 --frames 180 --size 32x32 --out r.json";

    assertThat(Cli.run(folder, lab).status()).isZero();
    assertThat(
            Cli.json(folder)
                .get("findings")
                .valueStream()
                .map(f -> f.get("id").asText() + " " + f.get("site").asText()))
        .anyMatch(finding -> finding.startsWith("hitch HitchLab.planWave(HitchLab.java:"));
    assertThat(Cli.run(folder, lab + " --hold F").out())
        .contains("lab-hitch: pass")
        .doesNotContain("planWave");
  }

  private List<String> warnings(String arguments) throws Exception {
    return findings(arguments, 0).stream().map(finding -> finding.get("id").asText()).toList();
  }

  private static double busyMs(CSVRecord frame, String thread) {
    return Double.parseDouble(frame.get(thread + "BusyMs"));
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
