package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.samples.ModelViewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A face that looks at the camera is lit to 0.86, which makes 0xDB of 0xFF. */
class ModelPixelsTest {
  private static final int RED = 0xDB0000;
  private static final int GREEN = 0x00DB00;
  private static final int BLUE = 0x0000DB;
  private static final int WHITE = 0xDBDBDB;
  private static final Matrix4f FRONT = new Matrix4f();
  private static final Matrix4f BACK = new Matrix4f().scaling(-1, 1, -1);

  @TempDir Path folder;

  GraphicsApi api() {
    return GraphicsApi.OPENGL;
  }

  @Test
  void everyFormatShowsItsTextureUprightAndOnlyFromTheFront() throws IOException {
    for (Path file :
        List.of(TinyModels.obj(folder), TinyModels.gltf(folder), TinyModels.fbx(folder))) {
      assertQuarters(picture(file, FRONT), RED, GREEN, BLUE, WHITE);
      assertQuarters(picture(file, BACK), 0, 0, 0, 0);
    }
  }

  @Test
  void aMirroredNodeKeepsItsFrontAndItsLight() throws IOException {
    Path file = TinyModels.gltf(folder, ",\"scale\":[-1,1,1]", "", "", "", "");

    assertQuarters(picture(file, FRONT), GREEN, RED, WHITE, BLUE);
    assertQuarters(picture(file, BACK), 0, 0, 0, 0);
  }

  @Test
  void aTwoSidedMaterialIsSeenFromBehind() throws IOException {
    Picture picture =
        picture(TinyModels.gltf(folder, "", ",\"doubleSided\":true", "", "", ""), BACK);

    assertQuarters(picture, 0x004D00, 0x4D0000, 0x4D4D4D, 0x00004D);
  }

  @Test
  void aMaterialsAlphaCutsOutOrBlendsAndItsColourIsMadeFitForTheScreen() throws IOException {
    Path cutOut = TinyModels.gltf(folder, "", ",\"alphaMode\":\"MASK\"", "", "", "");
    assertQuarters(picture(cutOut, FRONT), RED, GREEN, BLUE, 0);

    // In sRGB, 0.214 of the light is half of the range.
    String colour = ",\"baseColorFactor\":[1,0.214,1,0.5]";
    Path blended = TinyModels.gltf(folder, "", ",\"alphaMode\":\"BLEND\"", colour, "", "");
    assertQuarters(picture(blended, FRONT), 0x6E0000, 0x003700, 0x00006E, 0x1C0E1C);
  }

  @Test
  void aTextureKeepsItsWrapItsFilterAndItsTransform() throws IOException {
    String shifted = ",\"extensions\":{\"KHR_texture_transform\":{\"offset\":[1,0]}}";
    String clamp = ",\"wrapS\":33071,\"wrapT\":33071";
    String mirror = ",\"wrapS\":33648,\"wrapT\":33648";
    assertQuarters(sampled(shifted, ""), RED, GREEN, BLUE, WHITE);
    assertQuarters(sampled(shifted, clamp), GREEN, GREEN, WHITE, WHITE);
    assertQuarters(sampled(shifted, mirror), GREEN, RED, WHITE, BLUE);
    // A quarter turn takes (u, v) to (v, -u), and the offset brings that back into the image.
    String turned =
        ",\"extensions\":{\"KHR_texture_transform\":{\"rotation\":1.5707963,\"offset\":[0,1]}}";
    assertQuarters(sampled(turned, clamp), BLUE, RED, WHITE, GREEN);

    Film.assertNear(Film.at(sampled("", ",\"magFilter\":9728"), -0.02, 0.5), RED);
    assertThat(Film.at(sampled("", ""), -0.02, 0.5) & 0xFF00).isGreaterThan(0x4000);
  }

  @Test
  void verticesAndMaterialsGiveTheirColours() throws IOException {
    Files.writeString(folder.resolve("a.mtl"), "newmtl yellow\nKd 1 1 0\n");
    String cyan = "v -3 -2 0 0 1 1\nv 3 -2 0 0 1 1\nv 0 4 0 0 1 1\n";
    Path file =
        Files.writeString(
            folder.resolve("a.obj"), "mtllib a.mtl\n" + cyan + "usemtl yellow\nf 1 2 3\n");

    assertQuarters(picture(file, FRONT), GREEN, GREEN, GREEN, GREEN);

    Files.writeString(file, cyan + "f 1 2 3\n");
    Film.assertNear(Film.at(picture(file, FRONT), 0, 0), GREEN | BLUE);
  }

  @Test
  void theViewerFramesAModelOfAnySizeInAnyPlace() throws IOException {
    List<Long> areas = new ArrayList<>();
    for (String node :
        List.of(
            "",
            ",\"scale\":[1e-5,1e-5,1e-5]",
            ",\"scale\":[1e6,1e6,1e6],\"translation\":[5e7,0,-9e7]")) {
      Picture picture = film(new ModelViewer(TinyModels.gltf(folder, node, "", "", "", "")));
      int background = picture.rgb(0, 0);
      areas.add(IntStream.of(picture.argb()).filter(p -> (p & 0xFFFFFF) != background).count());
    }

    assertThat(areas.get(0)).isBetween(15_000L, 35_000L);
    assertThat(areas).allMatch(area -> Math.abs(area - areas.get(0)) < 50);
  }

  private Picture sampled(String textureUse, String sampler) throws IOException {
    return picture(TinyModels.gltf(folder, "", "", "", textureUse, sampler), FRONT);
  }

  /** The colours are those of the top left, the top right, the bottom left and the bottom right. */
  private static void assertQuarters(Picture picture, int... expected) {
    for (int i = 0; i < 4; i++) {
      Film.assertNear(Film.at(picture, i % 2 - 0.5, i < 2 ? 0.5 : -0.5), expected[i]);
    }
  }

  private Picture picture(Path file, Matrix4f localToWorld) {
    return film(
        new Game() {
          private Model model;

          @Override
          public Settings settings() {
            return Settings.defaults().withTransforms();
          }

          @Override
          public void initialise(Application application) {
            model = Assets.loadModel(file);
          }

          @Override
          public void submit(Graphics graphics) {
            graphics.submit(model, localToWorld);
          }

          @Override
          public void cleanUp() {
            Assets.release(model);
          }
        });
  }

  private Picture film(Game game) {
    List<Picture> pictures = new ArrayList<>();
    Outcome outcome =
        Film.run(
            api(),
            game,
            new RunOptions(false, true, false, 1, frame -> 0, Conductor.NONE),
            (backend, frame, picture) -> pictures.add(picture.get()));
    assertThat(outcome).isEqualTo(new Outcome(null, true, 0, 0));
    return pictures.get(0);
  }
}
