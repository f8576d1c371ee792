package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.workbench.games.Gallery;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real run of a game whose assets hold others. */
class HeldAssetsReportTest {
  @TempDir Path folder;

  @Test
  void onlyTheRootsOfLeaksAreBlamedAndEveryFigureIsTheEnginesOwn() throws Exception {
    Files.writeString(folder.resolve("sail.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    Cli.Result result =
        Cli.run(
            folder,
            "report %s --classpath . --jvm-arg -Dmodel=%s --unpaced --size 32x32 --frames 6000 --out r.json --out r.md --out r.flcap"
                .formatted(Gallery.class.getName(), folder.resolve("sail.obj")));
    JsonNode report = Cli.json(folder);

    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(report.get("findings"))
        .filteredOn(finding -> finding.get("severity").asText().equals("error"))
        .map(finding -> finding.get("message").asText())
        .satisfiesExactly(
            material ->
                assertThat(material)
                    .contains(
                        "1 reference to material 'brick', loaded at Gallery.java:",
                        "It keeps 1 texture and 1 effect alive, with 20 bytes on the GPU."),
            model ->
                assertThat(model)
                    .contains(
                        "1 reference to model",
                        "1 mesh, 1 material and 1 effect",
                        "submitted to the end"));
    assertThat(result.err())
        .contains("leak: 2 of the game's assets were never released. That keeps 5 other assets");
    assertThat(String.join(" ", report.get("assets").findValuesAsText("kind")))
        .isEqualTo("mesh texture effect material material mesh effect material model");
    assertThat(report.get("assets").findValuesAsText("triangles")).containsExactly("2", "1");
    assertThat(String.join(" ", report.get("assets").findValuesAsText("finalReferences")))
        .isEqualTo("0 1 1 1 0 1 1 1 1");
    List<AssetHistory> saved =
        CaptureFile.read(folder.resolve("r.flcap")).analysis().run().assets();
    assertThat(saved.subList(5, 8))
        .as("the model's parts")
        .allMatch(part -> part.links().part() && part.calls().isEmpty())
        .allMatch(part -> part.asset().site().equals(saved.get(8).asset().site()));
    assertThat(saved.get(8).links().part()).as("the model is the game's own").isFalse();
    assertThat(saved.get(1).use().drawnUntil()).as("the texture's last draw").isEqualTo(120 + 6000);
    assertThat(report.at("/assets/1/heldBy")).hasToString("[3,4]");
    assertThat(report.at("/assets/0/gpuBytes").asInt()).isEqualTo(6 * 2 + 4 * (16 + 20));
    assertThat(report.at("/gpu/textureBytes").asInt()).isEqualTo(4 * (4 + 1));
    assertThat(report.at("/gpu/constantBufferBytes").asInt()).isGreaterThanOrEqualTo(144 + 80);
    assertThat(Files.readString(folder.resolve("r.md")))
        .contains("| ↳ tiles | texture | 2 | 'brick', 'moss' |", "| square | brick (unlit) |");

    assertThat(report.at("/sizes/1/javaBytes").asInt()).as("an effect's size").isEqualTo(40);
    assertThat(report.at("/sizes/2/javaBytes").asInt()).isEqualTo(4 + 4 + 64 + 4);
    assertThat(report.at("/sizes/2/comparableX86Bytes").asInt()).isEqualTo(4 + 4 + 64 + 4);
    assertThat(report.at("/allocation/applicationBytesPerFrame").asDouble()).isZero();
    assertThat(report.at("/allocation/renderBytesPerFrame").asDouble()).isZero();
  }
}
