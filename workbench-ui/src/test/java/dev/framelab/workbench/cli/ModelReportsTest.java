package dev.framelab.workbench.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.workbench.rendering.TinyModels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ModelReportsTest {
  @TempDir Path folder;

  @Test
  void aModelIsMeasuredWithNoGarbageAndItsMissingTextureIsAWarning() throws Exception {
    TinyModels.obj(folder);
    Files.writeString(
        folder.resolve("square.mtl"),
        "newmtl paint\nmap_Kd four.png\nnewmtl other\nmap_Kd maps\\gone.png\n");
    Files.writeString(
        folder.resolve("two.obj"),
        Files.readString(folder.resolve("square.obj")) + "usemtl other\nf 1/1 3/3 2/2\n");

    Cli.Result result = Cli.run(folder, "report two.obj --frames 30 --size 32x32 --out r.json");

    JsonNode report = Cli.json(folder);
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out()).contains("warning model-incomplete", "maps\\gone.png is missing");
    assertThat(report.get("assets").findValuesAsText("kind"))
        .containsExactlyInAnyOrder(
            "mesh", "mesh", "effect", "texture", "material", "material", "model");
    assertThat(report.at("/allocation/applicationBytesPerFrame").toString()).isEqualTo("0.0");
    assertThat(report.at("/allocation/renderBytesPerFrame").toString()).isEqualTo("0.0");
  }

  @Test
  void aBrokenModelIsBadInput() throws Exception {
    Files.writeString(folder.resolve("cut.gltf"), "{\"asset\":{\"version\":\"2.0\"},\"nod");

    Cli.Result result = Cli.run(folder, "report cut.gltf");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).containsPattern("framelab: Cannot load the model .*cut.gltf. It is");
  }

  /** Assimp reads a node's children by recursion, so a long enough chain ends its process. */
  @Test
  void aModelThatCrashesAssimpIsStillNamed() throws Exception {
    String chain =
        IntStream.rangeClosed(1, 50_000)
            .mapToObj(child -> "{\"children\":[" + child + "]},")
            .collect(joining());
    Files.writeString(
        folder.resolve("deep.gltf"),
        "{\"asset\":{\"version\":\"2.0\"},\"scenes\":[{\"nodes\":[0]}],\"nodes\":["
            + chain
            + "{}]}");

    Cli.Result result = Cli.run(folder, "report deep.gltf --jvm-arg -XX:-CreateCoredumpOnCrash");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .containsPattern("Cannot load the model .*deep.gltf. The engine's process ended");
  }
}
