package dev.framelab.engine.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelSubmitTest {
  @TempDir Path folder;

  /** Releases its model in the first frame, and goes on submitting it. */
  private static final class Hasty implements Game {
    private final Path file;
    private Model model;

    Hasty(Path file) {
      this.file = file;
    }

    @Override
    public Settings settings() {
      return Settings.defaults().withTints().withLogFile(file.resolveSibling("log.txt"));
    }

    @Override
    public void initialise(Application application) {
      RecordingBackend.triangle("plain").release();
      model = Assets.loadModel(file);
    }

    @Override
    public void submit(Graphics graphics) {
      graphics.submit(model, new Matrix4f().translation(7, 0, 0), 0xFF336699);
      if (model.references() > 0) {
        model.release();
      }
    }
  }

  @Test
  void aFrameKeepsThePartsOfAReleasedModelAndADestroyedOneIsAFault() throws IOException {
    RecordingBackend backend = new RecordingBackend();

    Outcome outcome = backend.run(new Hasty(model()), 3);

    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    assertThat(backend.calls)
        .containsSubsequence("draw sail", "delete sail")
        .containsOnlyOnce("draw sail");
    assertThat(backend.transforms.get(0)[12]).isEqualTo(7);
    assertThat(backend.tints).containsExactly(0xFF336699);
    assertThat(Files.readString(folder.resolve("log.txt")))
        .contains("collapsed triangles left out: 2.")
        .contains("use-after-free: The game used model 'a.obj'");
  }

  @Test
  void withoutAssimpTheEngineRunsAndAModelsLoadSaysWhatToAdd() throws Exception {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.contains("lwjgl-assimp"))
            .collect(Collectors.joining(File.pathSeparator));
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                classPath,
                ModelSubmitTest.class.getName(),
                model().toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(jvm.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("create plain", "a.obj. Models need Assimp", "org.lwjgl:lwjgl-assimp:3.4.3")
        .contains("assetsLeft=0");
    assertThat(jvm.waitFor()).isZero();
  }

  public static void main(String[] arguments) {
    RecordingBackend backend = new RecordingBackend();
    System.out.println(backend.run(new Hasty(Path.of(arguments[0])), 1) + " " + backend.calls);
  }

  private Path model() throws IOException {
    return Files.writeString(
        folder.resolve("a.obj"), "o sail\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\np 3\n");
  }
}
