package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.AssetLinks;
import dev.framelab.probes.run.model.HoldingRun;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assets that hold assets, in each kind of report. */
class HeldAssetsReportsTest {
  private final HoldingRun script = new HoldingRun("<b>tiles|");

  @TempDir Path folder;

  @Test
  void jsonHasWhoHoldsWhomAndOnlyMeshesHaveTriangles() throws IOException {
    JsonNode json = new ObjectMapper().readTree(report(script.ended(), "json"));

    assertThat(json.at("/assets/3/holds")).hasToString("[1,2]");
    assertThat(json.at("/assets/2/heldBy")).hasToString("[3,4]");
    assertThat(json.get("assets"))
        .allMatch(asset -> asset.has("triangles") == asset.get("kind").asText().equals("mesh"));
    assertThat(json.at("/assetTotals/0"))
        .hasToString("{\"kind\":\"mesh\",\"alive\":51,\"triangles\":600,\"gpuBytes\":5000}");
    assertThat(json.at("/gpu/textureBytes").asInt()).isEqualTo(1_364 + 84);
  }

  @Test
  void thePageAndTheMarkdownSetEachAssetInUnderItsHolders() throws IOException {
    Analysis run = script.ended();
    Document page = Jsoup.parse(report(run, "html"));

    assertThat(page.select(".held .held").text()).startsWith("skin");
    assertThat(page.select(".held").eachText())
        .filteredOn(text -> text.startsWith("<b>tiles|"))
        .hasSize(2);
    assertThat(page.text())
        .contains("texture 2 – 1,448", "In all 58 600 6,544", "with all its mip levels");
    assertThat(report(run, "md")).contains("| ↳ ↳ skin | texture | 1 | 'paint' |");
  }

  @Test
  void aHoldersBytesIncludeWhatItHolds() {
    Analysis run = script.analysis();

    assertThat(AssetSummary.bytesOf(run, run.asset(HoldingRun.MODEL).orElseThrow()))
        .contains("robot has 5,116 B on the GPU, with what it holds");
    assertThat(AssetSummary.bytesOf(run, run.asset(HoldingRun.SKIN).orElseThrow()))
        .contains("skin has 84 B on the GPU");
    assertThat(AssetSummary.bytesOf(run, run.asset(HoldingRun.EFFECT).orElseThrow())).isEmpty();
  }

  @Test
  void aModelWithVeryManyPartsDoesNotHideTheAssetsAfterIt() throws IOException {
    List<Integer> parts = IntStream.range(100, 400).boxed().toList();
    parts.forEach(id -> load(id, "part", "mesh"));
    load(400, "city", "model");
    script.recording.linked(400, new AssetLinks(parts, false));
    load(401, "latecomer", "mesh");

    assertThat(report(script.ended(), "md"))
        .contains("| city |", "| latecomer |", "The JSON report lists 300 more assets.");
  }

  @Test
  void theCsvTheTraceAndAComparisonHaveTheHolders() throws IOException {
    Analysis run = script.ended();

    List<String> csv = report(run, "csv").lines().toList();
    int column = List.of(csv.get(0).split(",", -1)).indexOf("heldByAssets:effect");
    assertThat(csv.get(1).split(",", -1)[column]).isEqualTo("2");
    assertThat(report(run, "trace.json"))
        .contains("effect effect #1, held by assets", "\"holds\":[\"texture skin #55\"]");
    assertThat(
            Differences.of(Runs.named("game"), run).stream()
                .flatMap(section -> section.rows().stream()))
        .filteredOn(
            row ->
                row.id().equals("gpuTextureBytes")
                    || row.label().equals("Kept alive by model robot"))
        .extracting(Difference::after)
        .containsExactly(1_448.0, 52.0);
  }

  @Test
  void aTintedEntryStandsOnlyBesideACppEntryThatIsKnownToHaveATint() {
    Program plain = script.analysis().run().program();
    CppBudget own = Sizes.of(script.analysis()).cpp();
    script.recording.started(
        new Program("game", 1, true, List.of(), List.of(), 224, 8, plain.machine(), null, true));

    assertThat(Sizes.of(script.analysis()).of(SizedType.ENTRY).x86().bytes()).isEqualTo(76);
    Sizes againstOwn = Sizes.of(script.analysis().withCpp(own));
    assertThat(againstOwn.of(SizedType.ENTRY).x64()).isNull();
    assertThat(againstOwn.of(SizedType.FRAMES).x64()).isNull();
    assertThat(againstOwn.of(SizedType.MESH).x64()).isNotNull();
    assertThat(againstOwn.note()).contains("tint");
  }

  private void load(int id, String name, String kind) {
    script.recording.loaded(
        new LoadedAsset(id, name, kind, "", 0L, "Game.java:9", 0, "application"), 0);
  }

  private String report(Analysis run, String ending) throws IOException {
    Path file = folder.resolve("report." + ending);
    ReportFormat.write(run, file);
    return Files.readString(file);
  }
}
