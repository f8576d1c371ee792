package dev.framelab.engine.resources;

import static dev.framelab.engine.RecordingBackend.plain;
import static dev.framelab.engine.RecordingBackend.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Settings;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HoldersTest {
  private final RecordingBackend backend = new RecordingBackend();
  private final List<String> faults = new ArrayList<>();
  private final AssetSystem system =
      new AssetSystem(
          backend,
          new AssetListener() {
            @Override
            public void faultOccurred(FaultLog.Entry fault) {
              faults.add(fault.fault().id() + " " + fault.asset());
            }
          },
          Settings.defaults(),
          false);
  private final Effect lit = plain("lit");
  private final Texture wood = texture("wood");
  private final MaterialData wooden = MaterialData.of(lit).withTextures(wood);

  @AfterEach
  void close() {
    system.close();
  }

  private static Texture texture(String name) {
    return Assets.loadTexture(name, TextureData.of(1, 1, Colours.WHITE));
  }

  @Test
  void aSharedTextureLivesUntilItsLastMaterialIsDestroyed() {
    Material crate = Assets.loadMaterial("crate", wooden);
    Material door = Assets.loadMaterial("door", wooden);
    assertThat(wood.references()).isEqualTo(3);

    Assets.release(lit, wood, crate);
    assertThat(List.of(lit.references(), wood.references())).containsExactly(1, 1);

    backend.calls.clear();
    door.release();
    assertThat(backend.calls).containsExactly("delete door", "delete lit", "delete wood");
    assertThat(system.alive()).isZero();
    assertThat(faults).isEmpty();
  }

  @Test
  void aFrameHoldsTheMaterialAloneAndThatKeepsTheRestAlive() {
    Material crate = Assets.loadMaterial("crate", wooden);
    GpuMesh mesh = (GpuMesh) triangle("box");
    Frame frame = new Frame(1, false);
    frame.add(mesh, (Look) crate, new Matrix4f(), Colours.WHITE, system.faults());
    assertThat(List.of(crate.references(), wood.references())).containsExactly(2, 2);

    Assets.release(lit, wood, crate, mesh);
    assertThat(system.alive()).isEqualTo(4);
    frame.release();
    assertThat(system.alive()).isZero();
  }

  @Test
  void theGameCannotReleaseAMaterialsReference() {
    Assets.loadMaterial("crate", wooden);
    wood.release();
    wood.release();

    assertThat(wood.references()).isEqualTo(1);
    assertThat(faults).containsExactly("over-release texture 'wood'");
  }

  @Test
  void aMaterialWithADestroyedTextureIsRefusedAndTakesNoReference() {
    Texture gone = texture("gone");
    gone.release();

    assertThatThrownBy(() -> Assets.loadMaterial("crate", wooden.withTextures(wood, gone)))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll("'crate'", "texture 'gone' has been destroyed");
    assertThat(List.of(lit.references(), wood.references())).containsExactly(1, 1);
    assertThat(system.alive()).isEqualTo(2);
  }

  @Test
  void aBadMaterialSaysWhatIsWrong() {
    Material crate = Assets.loadMaterial("crate", wooden);

    assertThatThrownBy(() -> Assets.loadMaterial("m", MaterialData.of(crate)))
        .hasMessageContainingAll("needs an effect", "material 'crate'");
    assertThatThrownBy(
            () -> Assets.loadMaterial("m", wooden.withTextures(wood, wood, wood, wood, wood)))
        .hasMessageContaining("5 textures, but the limit is 4");
    assertThatThrownBy(() -> Assets.loadMaterial("m", wooden.withValues(0, Float.NaN, 0, 0)))
        .hasMessageContaining("NaN");
    assertThatThrownBy(() -> Assets.loadEffect("e", Shader.STANDARD_VERTEX, Shader.LIT_FRAGMENT))
        .hasMessageContainingAll("lit.frag", "standard.vert", "MATERIAL_VERTEX");
    assertThat(wood.references()).isEqualTo(2);
  }
}
