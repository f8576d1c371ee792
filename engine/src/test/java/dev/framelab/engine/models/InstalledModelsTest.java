package dev.framelab.engine.models;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.AssetListener;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every OBJ, glTF and FBX file of Debian's assimp-testmodels, against Assimp's own tool. */
@Tag("slow")
class InstalledModelsTest {
  private static final Path MODELS = Path.of("/usr/share/assimp/models");

  private static final String DAMAGED = "It is damaged";
  private static final String NO_SURFACE = "only points and lines";

  /**
   * Files in which the tool finds no triangle either, which the test checks. Each pattern has what
   * the refusal must say.
   */
  private static final Map<String, String> REFUSED =
      Map.ofEntries(
          // These are made of points or lines.
          entry("OBJ/test(line|points).obj", NO_SURFACE),
          entry(".*/Mesh_PrimitiveMode_(0[0-37-9]|10).gltf", NO_SURFACE),
          entry("OBJ/point_cloud.obj", "contains no faces"),
          // Assimp reads neither UTF-16 nor the binary form of glTF 1.
          entry("OBJ/box_UTF16BE.obj", "UTF-8"),
          entry("glTF/BoxTextured-glTF-Binary/.*", "No suitable reader"),
          // In this binary file, spaces have replaced the zero bytes.
          entry("FBX/transparentTest.fbx", DAMAGED),
          // These are broken on purpose.
          entry("invalid/empty.obj", "is empty"),
          entry("invalid/malformed.obj", "Invalid face index"),
          entry("glTF2/MissingBin/.*", "BoxTextured0.bin, which is missing"),
          entry("glTF2/BoxWithInfinites.*", "Infinity"),
          entry("glTF2/TestNoRootNode/NoScene.gltf", "No scene"),
          entry("glTF2/TestNoRootNode/SceneWithoutNodes.gltf", "no triangles"),
          entry("glTF2/(RecursiveNodes|SchemaFailures|issue_3269)/.*", DAMAGED),
          entry("glTF2/IndexOutOfRange/All.*", DAMAGED),
          entry("glTF2/wrongTypes/bad(Array|Number|String|Uint).gltf", DAMAGED));

  /** Files on which the engine's Assimp 6 and the tool's Assimp 5 differ, with our triangles. */
  private static final Map<String, Integer> DISPUTED =
      Map.of(
          // One polygon goes round the same four corners over 200 times, so no count is right.
          "OBJ/box_longline.obj", 248,
          // A member of a material has the wrong type. Assimp 5 refuses the box, and 6 skips that.
          "glTF2/wrongTypes/badExtension.gltf", 12,
          "glTF2/wrongTypes/badObject.gltf", 12);

  private AssetSystem system;

  /** The triangles of the meshes that the tool lists, and of each use of one in its nodes. */
  private record Counts(int stored, int drawn) {}

  private static Stream<String> all() throws IOException {
    try (Stream<Path> files = Files.walk(MODELS)) {
      List<String> names =
          files
              .map(file -> MODELS.relativize(file).toString())
              .filter(name -> ModelFormat.of(name).isPresent())
              .sorted()
              .toList();
      assertThat(names).hasSizeGreaterThan(90);
      return names.stream();
    }
  }

  private static Optional<String> refusal(String name) {
    return REFUSED.keySet().stream().filter(name::matches).findFirst().map(REFUSED::get);
  }

  static Stream<String> ordinary() throws IOException {
    return all().filter(name -> refusal(name).isEmpty() && !DISPUTED.containsKey(name));
  }

  static Stream<String> refused() throws IOException {
    return all().filter(name -> refusal(name).isPresent());
  }

  @BeforeEach
  void open() {
    system =
        new AssetSystem(new RecordingBackend(), new AssetListener() {}, Settings.defaults(), false);
  }

  @AfterEach
  void nothingIsLeft() {
    system.close();
    assertThat(system.alive()).isZero();
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  void anOrdinaryModelHasTheTrianglesThatTheToolCounts(String name) throws Exception {
    GpuModel model = (GpuModel) Assets.loadModel(MODELS.resolve(name));
    int stored =
        model.held().stream()
            .mapToInt(asset -> asset instanceof GpuMesh mesh ? mesh.indexCount() / 3 : 0)
            .sum();
    Counts ours = new Counts(stored, model.triangles());
    model.release();

    assertThat(ours).as(name).isEqualTo(askTheTool(MODELS.resolve(name)));
  }

  @ParameterizedTest
  @MethodSource("refused")
  void aFileWithNoTrianglesIsRefusedByName(String name) throws Exception {
    assertThatThrownBy(() -> Assets.loadModel(MODELS.resolve(name)))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll(name, refusal(name).orElseThrow());
    assertThat(askTheTool(MODELS.resolve(name))).isEqualTo(new Counts(0, 0));
  }

  @Test
  void theDisputedFilesLoad() {
    DISPUTED.forEach(
        (name, triangles) -> {
          Model model = Assets.loadModel(MODELS.resolve(name));
          model.release();
          assertThat(model.triangles()).as(name).isEqualTo(triangles);
        });
  }

  /** The tool's total of faces includes points and lines, so this reads its list of meshes. */
  private static Counts askTheTool(Path file) throws Exception {
    Process tool =
        new ProcessBuilder("assimp", "info", file.toString()).redirectErrorStream(true).start();
    String said = new String(tool.getInputStream().readAllBytes(), ISO_8859_1);
    if (tool.waitFor() != 0) {
      assertThat(said).contains("Failed to load file");
      return new Counts(0, 0);
    }
    Map<String, Integer> triangles = new HashMap<>();
    Pattern.compile("(?m)^ +(\\d+) \\(.*\\): \\[\\d+ / \\d+ / (\\d+) \\| triangle]")
        .matcher(said)
        .results()
        .forEach(mesh -> triangles.put(mesh.group(1), Integer.valueOf(mesh.group(2))));
    int drawn =
        Pattern.compile("\\(mesh ([\\d, ]+)\\)")
            .matcher(said.substring(said.indexOf("Node hierarchy:")))
            .results()
            .flatMap(node -> Stream.of(node.group(1).split(", ")))
            .mapToInt(mesh -> triangles.getOrDefault(mesh, 0))
            .sum();
    return new Counts(triangles.values().stream().mapToInt(Integer::intValue).sum(), drawn);
  }
}
