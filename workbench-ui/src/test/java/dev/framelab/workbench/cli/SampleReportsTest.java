package dev.framelab.workbench.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.probes.common.markup.Figures;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class SampleReportsTest {
  @TempDir Path folder;

  private JsonNode report(String arguments) throws Exception {
    Cli.Result result = Cli.run(folder, "report " + arguments + " --out r.json");
    assertThat(result.status()).as(result.out() + result.err()).isZero();
    assertThat(result.err().lines())
        .as("no warnings")
        .allMatch(line -> line.matches("(Measuring|Started|Shut down|Wrote) .*"));
    return Cli.json(folder);
  }

  private static void assertClean(JsonNode report) {
    assertThat(report.at("/allocation/applicationBytesPerFrame").toString()).isEqualTo("0.0");
    assertThat(report.at("/allocation/renderBytesPerFrame").toString()).isEqualTo("0.0");
    assertThat(report.get("assets"))
        .allMatch(asset -> asset.get("finalReferences").toString().equals("0"));
    assertThat(report.at("/gpu/finalObjects").toString()).isEqualTo("0");
    // A busy machine may earn a warning about time.
    assertThat(report.get("findings"))
        .allMatch(finding -> finding.get("id").asText().endsWith("-bound"));
  }

  @ParameterizedTest
  @CsvSource({"'', 3 3 5 1", "' --hold H', 1 3 3 1", "' --hold a', 3 3 3 3"})
  void pacedPeaksAreTheGameAndBothFrames(String hold, String peaks) throws Exception {
    JsonNode report = report("rectangle-triangle --size 64x64 --frames 60" + hold);
    assertThat(report.get("assets").findValuesAsText("name"))
        .containsExactly("rectangle", "triangle", "standard", "animated");
    assertThat(String.join(" ", report.findValuesAsText("peakReferences"))).isEqualTo(peaks);
    assertClean(report);
  }

  @ParameterizedTest
  @CsvSource({
    "rectangle-triangle, H A, 100, 2, 40 56 16 1768 3536, 24 16 8 964 1928",
    "empty, H, 100, 0, 40 56 16 1768 3536, 24 16 8 964 1928",
    "effect-swap, Space Ctrl, 5, 2, 32 48 16 248 496, 16 20 8 204 408",
    "pulsing-background, F1 F2, 99, 2, 40 56 16 1776 3552, 24 20 8 968 1936",
    "two-slots, H A, 2, 2, 32 16 24 200 400, 20 20 12 172 344",
    "house-and-moon, H, 16, 2, 32 48 null null null, 16 8 null null null",
    "pixel-hero, C H, 16, 2, 32 56 null 424 848, 16 8 null 292 584",
    "camera-and-player, Left Right Up Down W A S D Space C H P, 16, 2, 32 56 80 null null, 16 8 72 null null",
    "crowd, H, 1000, 1000, 32 56 80 null null, 16 8 72 null null"
  })
  @Tag("jdk")
  void everySampleAllocatesNothingThroughAllItsKeysAndEndsAtZero(
      String sample, String keys, int capacity, int pairs, String x64, String x86)
      throws Exception {
    List<String> names = List.of(keys.split(" "));
    String holds =
        IntStream.range(0, names.size())
            .mapToObj(i -> " --hold %s@%s-%s".formatted(names.get(i), 20 * i + 20, 20 * i + 29))
            .collect(joining());
    JsonNode report = report(sample + " --unpaced --fixed-time --size 64x64" + holds);
    assertClean(report);
    assertThat(
            List.of(
                report.at("/pairs/capacity").asInt(),
                report.at("/pairs/peak").asInt(),
                report.at("/drawCalls/peak").asInt()))
        .containsExactly(capacity, pairs, pairs);
    assertThat(String.join(" ", report.findValuesAsText("cppX64Bytes"))).isEqualTo(x64);
    assertThat(String.join(" ", report.findValuesAsText("cppX86Bytes"))).isEqualTo(x86);
  }

  /** The game is started, fired in, lost, and started again. */
  @ParameterizedTest
  @CsvSource({
    "lit-scene, --frames 60 --hold N@10-19 --hold M@30-39",
    "starfall, --frames 1500 --hold Space@20-21 --hold Space@170-171 --hold Space@1400-1401"
  })
  @Tag("jdk")
  void theSamplesWithTexturesAndTextAllocateNothingAndClaimNoCppSizes(String sample, String script)
      throws Exception {
    JsonNode report = report(sample + " --unpaced --fixed-time --size 32x32 " + script);
    assertClean(report);
    assertThat(report.get("assets").findValuesAsText("kind"))
        .contains("font", "material", "texture");
    assertThat(report.findValuesAsText("cppX64Bytes")).containsOnly("null");
  }

  /** Long enough for the optimising compiler to have reached the whole frame path. */
  @Test
  @Tag("jdk")
  void aLongRunAllocatesNothingEither() throws Exception {
    assertClean(report("camera-and-player --unpaced --fixed-time --size 8x8 --frames 25000"));
  }

  @Test
  @Tag("jdk")
  void aBatchedCrowdTakesSixteenDrawsAndAllocatesNothing() throws Exception {
    JsonNode report = report("crowd --batch --objects 10000 --unpaced --size 16x16 --frames 60");
    assertClean(report);
    assertThat(List.of(report.at("/drawCalls/peak").asInt(), report.at("/binds/peak").asInt()))
        .containsExactly(16, 4);
    assertThat(folder.resolve("out.txt"))
        .content()
        .containsPattern("Draws, last frame +16  for 10,000 pairs, batched");
  }

  @Test
  void aSizeThatTheGameDoesNotTakeIsNotIgnoredInSilence() throws Exception {
    Cli.Result result = Cli.run(folder, "report empty --objects 5 --warmup 0 --frames 1");
    assertThat(result.status()).isZero();
    assertThat(result.err()).startsWith("--objects sets the size of crowd, not of empty.");
  }

  @Test
  void withNoDisplayAndNoArgumentsItSaysSoAndWritesTheDefaultReport() throws Exception {
    Cli.Result result = Cli.run(folder, "");
    assertThat(result.status()).isZero();
    assertThat(result.err()).startsWith("There is no display");
    assertThat(folder.toFile().list())
        .containsOnly("rectangle-triangle-report.html", "out.txt", "err.txt");
    assertThat(Jsoup.parse(folder.resolve("rectangle-triangle-report.html")).text())
        .contains("Pass", "no display", "2 × 1768");
  }

  @Test
  @Tag("display")
  @Tag("jdk")
  void allFormatsOfOneRunAgreeAndJavaFitsTheX64Budgets() throws Exception {
    ProcessBuilder withDisplay =
        Cli.command(
            folder,
            "report --unpaced --fixed-time --frames 100 --hold H@20-59 --hold A@80-99 --size 300x200 --screenshot s.png --out r.json --out r.csv --out r.html --out r.md"
                .split(" "));
    assertThat(Cli.finish(folder, withDisplay.start()).status()).isZero();
    JsonNode report = Cli.json(folder);
    assertThat(report.at("/machine/surface").asText()).isEqualTo("hidden window");
    assertThat(report.at("/sizes/0/javaBytes").asInt()).isEqualTo(40);
    assertThat(report.at("/sizes/1/javaBytes").asInt()).isEqualTo(40);
    assertThat(report.at("/sizes/4/javaBytes").asInt()).isEqualTo(2_080);
    assertThat(report.at("/gpu/meshBytes").asInt()).isEqualTo(4 * 16 + 12 + 3 * 16 + 8);

    List<CSVRecord> rows =
        CSVParser.parse(
                Files.readString(folder.resolve("r.csv")),
                CSVFormat.RFC4180.builder().setHeader().get())
            .getRecords();
    assertThat(rows.stream().map(row -> row.get("pairs")).collect(joining()))
        .isEqualTo("2".repeat(20) + "1".repeat(40) + "2".repeat(40));
    double[] times =
        rows.stream().mapToDouble(row -> Double.parseDouble(row.get("frameMs"))).sorted().toArray();
    assertThat(report.at("/timing/frameMs/p99").asDouble()).isEqualTo(times[98]);
    assertThat(Files.readString(folder.resolve("r.md"))).contains(Figures.decimal(times[98], 3));
    assertThat(Jsoup.parse(folder.resolve("r.html")).select("img").eachAttr("alt"))
        .containsExactly("No key held", "Hide rectangle (H)", "Animated effect (A)");

    BufferedImage last = ImageIO.read(folder.resolve("s.png").toFile());
    assertThat(
            List.of(last.getWidth(), last.getHeight(), last.getRGB(75, 100), last.getRGB(190, 75)))
        .containsExactly(300, 200, 0xFFFFFFFF, 0xFF000040);
    assertThat(last.getRGB(190, 126)).isNotIn(0xFFFFFFFF, 0xFF000040);
  }

  @Test
  @Tag("jdk")
  void sizesAreMeasuredUnderTheEnginesOwnFlags() throws Exception {
    JsonNode report = report("--unpaced --warmup 0 --frames 1 --jvm-arg -XX:-UseCompressedOops");
    assertThat(report.at("/sizes/2/javaBytes").asInt()).isEqualTo(16);
    assertThat(report.at("/sizes/0/javaBytes").asInt()).isGreaterThan(40);
  }
}
