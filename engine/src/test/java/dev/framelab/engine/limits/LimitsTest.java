package dev.framelab.engine.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.AssetListener;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.shaders.ShaderFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  @Test
  void aSettingIsTakenUpToItsLimitAndRefusedPastIt() {
    Settings most =
        Settings.defaults()
            .withCapacity(100_000)
            .withWindowSize(4096, 4096)
            .withStepsPerSecond(1000);

    assertThatThrownBy(() -> most.withCapacity(100_001))
        .hasMessage("The capacity must be from 1 to 100000, but is 100001.");
    assertThatThrownBy(() -> most.withCapacity(0)).hasMessageContaining("but is 0");
    assertThatThrownBy(() -> most.withWindowSize(4097, 1))
        .hasMessageContaining("width must be from 1 to 4096");
    assertThatThrownBy(() -> most.withWindowSize(1, 4097))
        .hasMessageContaining("height must be from 1 to 4096");
    assertThatThrownBy(() -> most.withStepsPerSecond(1001))
        .hasMessageContaining("Steps per second must be from 1 to 1000");
  }

  @Test
  void includesNest32Deep(@TempDir Path folder) throws IOException {
    for (int depth = 0; depth <= 33; depth++) {
      Files.writeString(
          folder.resolve(depth + ".glsl"),
          depth == 33 ? "innermost" : "#include \"" + (depth + 1) + ".glsl\"");
    }

    assertThat(fragment(folder.resolve("1.glsl")).read().fragment().text()).contains("innermost");
    assertThatThrownBy(fragment(folder.resolve("0.glsl"))::read)
        .hasMessageContaining("nested more than 32 deep");
  }

  private static ShaderFiles fragment(Path file) {
    return new ShaderFiles("deep", Shader.STANDARD_VERTEX, Shader.file(file));
  }

  @Test
  void faultsPastAHundredAreCountedTogether() {
    List<FaultLog.Entry> faults = new ArrayList<>();
    AssetListener listener =
        new AssetListener() {
          @Override
          public void faultOccurred(FaultLog.Entry fault) {
            faults.add(fault);
          }
        };
    try (AssetSystem system =
        new AssetSystem(new RecordingBackend(), listener, Settings.defaults(), false)) {
      for (int i = 0; i < 107; i++) {
        Mesh mesh = RecordingBackend.triangle("mesh " + i);
        mesh.release();
        mesh.release();
      }
      assertThat(system.alive()).isZero();
    }

    assertThat(faults).hasSize(101);
    assertThat(faults.get(100).message()).contains("further assets");
    assertThat(faults.get(100).count()).hasValue(7);
  }
}
