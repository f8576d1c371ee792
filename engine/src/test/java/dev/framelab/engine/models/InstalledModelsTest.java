package dev.framelab.engine.models;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.AssetException;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every OBJ, glTF and FBX file of Debian's assimp-testmodels, against Assimp's own tool. */
@Tag("slow")
class InstalledModelsTest {
  private static final Path MODELS = Path.of("/usr/share/assimp/models");

  /** The files that are not ordinary, each with what its refusal must say. */
  private static final Map<String, String> REFUSED = Map.ofEntries(entry("X", "Y"));

  private AssetSystem system;

  /** The triangles of the meshes that the tool lists, and of each use of one in its nodes. */
  private record Counts(int stored, int drawn) {}

  static List<String> ordinary() throws IOException {
    try (Stream<Path> files = Files.walk(MODELS)) {
      List<String> names =
          files
              .map(file -> MODELS.relativize(file).toString())
              .filter(name -> ModelFormat.of(name).isPresent() && !REFUSED.containsKey(name))
              .sorted()
              .toList();
      assertThat(names).hasSizeGreaterThan(60);
      return names;
    }
  }

  static Stream<String> refused() {
    return REFUSED.keySet().stream().sorted();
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
  void anyOtherIsRefusedByName(String name) {
    assertThatThrownBy(() -> Assets.loadModel(MODELS.resolve(name)))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll(name, requireNonNull(REFUSED.get(name)));
  }

  /** The tool's total of faces includes points and lines, so this reads its list of meshes. */
  private static Counts askTheTool(Path file) throws Exception {
    Process tool =
        new ProcessBuilder("assimp", "info", file.toString()).redirectErrorStream(true).start();
    String said = new String(tool.getInputStream().readAllBytes(), ISO_8859_1);
    assertThat(tool.waitFor()).as("%s: %s", file, said).isZero();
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
