package dev.framelab.workbench.example;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.cpp.Instrumenter;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.sources.stream.StreamSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The hooks on code that students may write, and that the example engine does not have. */
@Tag("wine")
class StudentCodeTest {
  private static final Path SOURCES = Path.of("src/test/hooked").toAbsolutePath();

  @TempDir Path folder;

  /** The program checks its own side, such as OpenGL's settings, and says so by its status. */
  @ParameterizedTest
  @ValueSource(strings = {"GL", "D3D"})
  void unusualCodeCompilesAndIsReportedTruly(String api) throws Exception {
    ProcessBuilder game = build("Game.cpp", api);
    List<Integer> colours = new ArrayList<>();
    StreamSource source = StreamSource.start(game, Watched.WHOLE_RUN, line -> {});
    try (source) {
      assertThat(source.awaitEnd(300_000)).isTrue();
      source.recording().album().latest().read(picture -> colours.add(picture.rgb(61, 39)));
    }
    Analysis analysis = source.analysis();

    Watched.assertCleanedUp(analysis.run());
    assertThat(colours).containsExactly(0xFF6600);
    assertThat(Watched.faults(analysis))
        .as("the dead mesh's draw, and no leak of a variable or of what was deleted")
        .extracting(Finding::id)
        .containsExactly("use-after-free");

    AssetRow shared = ofType(analysis, "cNote").get(3);
    assertThat(shared.peak()).isBetween(2, 3);
    assertThat(shared.finalReferences()).isZero();
    assertThat(ofType(analysis, "cSound"))
        .extracting(row -> row.asset().name().replaceAll("[ 0-9]+$", ""))
        .containsExactly("a.sound (guessed)", "a.sound (guessed)", "cSound", "b.sound (guessed)");
    assertThat(ofType(analysis, "cFont"))
        .extracting(row -> row.asset().name().replaceAll("[ 0-9]+$", ""))
        .containsExactly("c.font (guessed)", "cFont", "d.font (guessed)");

    List<AssetRow> effects = ofType(analysis, "cEffect");
    assertThat(effectsDrawnIn(analysis, 0)).isEqualTo(effects.subList(0, 2));
    assertThat(effectsDrawnIn(analysis, 1))
        .isEqualTo(api.equals("GL") ? effects.subList(2, 3) : List.of());

    assertThat(Tool.run(game)).as("with nothing watching").isEqualTo(new Tool(0, ""));
  }

  @Test
  void aBuildToolDoesNotTakeTheGamesPlace() throws Exception {
    ProcessBuilder tool = build("Tool.cpp", "D3D");
    try (StreamSource source = StreamSource.awaitNext(Watched.WHOLE_RUN, line -> {})) {
      Tool.output(tool.command());
      Tool.output(ExampleEngine.DIRECT3D.command("--frames", "1"));

      assertThat(source.awaitEnd(300_000)).isTrue();
      assertThat(source.paths().executable())
          .contains(ExampleEngine.DIRECT3D.executable().toRealPath());
    }
  }

  private ProcessBuilder build(String file, String api) throws IOException {
    String header = "ReferenceCountedAssets.h";
    Path root = ExampleEngine.copyInto(folder);
    Files.copy(SOURCES.resolve(header), root.resolve("Engine/Assets/" + header), REPLACE_EXISTING);
    Instrumenter.add(root);
    String program = root.resolve("program.exe").toString();
    List<String> command = new ArrayList<>(List.of("x86_64-w64-mingw32-g++-posix", "-o", program));
    command.addAll(List.of("-I" + root.resolve("FrameLab"), SOURCES.resolve(file).toString()));
    command.addAll(
        Strictly.words(
            "-include framelab_hooks.h -std=c++17 -gdwarf-4 -Wall -Wextra -Werror -static -ld3d11"
                + " -ldxgi -ld3dcompiler -lopengl32 -lgdi32 -DEAE6320_PLATFORM_"
                + api));
    Tool.output(command);
    return new ProcessBuilder("wine", program).directory(root.toFile());
  }

  private static List<AssetRow> ofType(Analysis analysis, String name) {
    return analysis.assets().stream()
        .filter(row -> row.asset().type() != null && row.asset().type().name().equals(name))
        .toList();
  }

  private static List<AssetRow> effectsDrawnIn(Analysis analysis, long frame) {
    return analysis.pairs(analysis.run().pairsOf(frame).orElseThrow()).stream()
        .map(pair -> pair.effect())
        .toList();
  }
}
