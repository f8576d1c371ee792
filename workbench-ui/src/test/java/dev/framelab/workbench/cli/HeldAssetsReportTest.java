package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.workbench.games.Gallery;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real run of a game whose assets hold others. */
class HeldAssetsReportTest {
  @TempDir Path folder;

  @Test
  void aLeakedMaterialIsOneFindingAndEveryFigureIsTheEnginesOwn() throws Exception {
    Cli.Result result =
        Cli.run(
            folder,
            "report %s --classpath . --unpaced --size 32x32 --frames 6000 --out r.json --out r.md"
                .formatted(Gallery.class.getName()));
    JsonNode report = Cli.json(folder);

    assertThat(result.status()).as(result.err()).isEqualTo(1);
    assertThat(report.get("findings"))
        .filteredOn(finding -> finding.get("severity").asText().equals("error"))
        .singleElement()
        .extracting(finding -> finding.get("message").asText())
        .asString()
        .contains(
            "1 reference to material 'brick', loaded at Gallery.java:",
            "It keeps 1 texture and 1 effect alive, with 20 bytes on the GPU.",
            "submitted to the end");
    assertThat(result.err())
        .contains("leak: 1 of the game's assets was never released. That keeps 2 other assets");
    assertThat(report.get("assets").findValuesAsText("kind"))
        .containsExactly("mesh", "texture", "effect", "material", "material");
    assertThat(report.get("assets").findValuesAsText("triangles")).containsExactly("2");
    assertThat(report.get("assets").findValuesAsText("finalReferences"))
        .containsExactly("0", "1", "1", "1", "0");
    assertThat(report.at("/assets/1/heldBy")).hasToString("[3,4]");
    assertThat(report.at("/gpu/meshBytes").asInt()).isEqualTo(6 * 2 + 4 * (16 + 20));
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
