package dev.framelab.engine.models;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.Assets;
import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.AssetListener;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.AssetWatcher;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelLoadTest {
  private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 2 0\n";

  private final List<String> faults = new ArrayList<>();
  private final List<Integer> vertices = new ArrayList<>();
  private final List<GpuTexture> textures = new ArrayList<>();
  private AssetSystem system;

  @TempDir Path folder;

  @BeforeEach
  void open() {
    AssetListener listener =
        new AssetListener() {
          @Override
          public AssetWatcher meshLoaded(GpuMesh mesh, int vertexCount, long gpuBytes) {
            vertices.add(vertexCount);
            return AssetWatcher.NONE;
          }

          @Override
          public AssetWatcher textureLoaded(GpuTexture texture) {
            textures.add(texture);
            return AssetWatcher.NONE;
          }

          @Override
          public void faultOccurred(FaultLog.Entry fault) {
            faults.add(fault.fault().id() + ": " + fault.message());
          }
        };
    system = new AssetSystem(new RecordingBackend(), listener, Settings.defaults(), false);
  }

  @AfterEach
  void nothingIsLeft() {
    system.close();
    assertThat(system.alive()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "wood.png, art/wood.png",
    "old wood.png, art/old wood.png",
    "old%20wood.png, art/old wood.png",
    "100%.png, art/100%.png",
    ".\\maps\\wood.png, art/maps/wood.png",
    "..\\shared\\wood.png, shared/wood.png",
    "MAPS\\Wood.PNG, art/maps/wood.png",
    "C:\\Users\\Kim\\maps\\wood.png, art/maps/wood.png",
    "C:\\\\Users\\\\Kim\\\\wood.png, art/wood.png",
    "/nowhere/kim/wood.png, art/Textures/wood.png",
    "wood.png, art/a.fbm/wood.png",
    "wood.png, textures/wood.png",
    "-s 2 2 1 wood.png, art/wood.png"
  })
  void aTextureIsFoundAsExportersNameIt(String written, String actual) throws IOException {
    image(actual);

    Assets.loadModel(textured(written)).release();

    assertThat(faults).isEmpty();
    assertThat(textures).hasSize(1);
  }

  @Test
  void anImageWithSeveralNamesIsLoadedOnceAndHeldByEachMaterial() throws IOException {
    Path image = image("elsewhere/wood.png");

    Model model =
        Assets.loadModel(
            textured(image.toString(), "../elsewhere/wood.png", "..\\ELSEWHERE\\wood.png"));

    assertThat(textures).singleElement().extracting(GpuTexture::references).isEqualTo(3);
    assertThat(model.references()).isEqualTo(1);
    model.release();
  }

  @Test
  void aMissingOrBrokenTextureIsNamedAndTheRestIsLoaded() throws IOException {
    image("art/good.png");
    write("art/broken.png", "not a picture");

    Model model = Assets.loadModel(textured("maps\\gone.png", "good.png", "broken.png"));

    assertThat(model.triangles()).isEqualTo(3);
    assertThat(textures).extracting(GpuTexture::name).containsExactly("good.png");
    assertThat(faults)
        .singleElement()
        .asString()
        .startsWith("model-incomplete: The model a.obj")
        .contains("maps\\gone.png is missing", "broken.png is not a PNG or JPEG");
    model.release();
  }

  @Test
  void aMissingFileOfMaterialsIsNamedUnlessOneHasTheModelsName() throws IOException {
    Path model = write("b.obj", "mtllib old name.mtl\n" + CORNERS + "usemtl m\nf 1 2 3\n");
    Assets.loadModel(model).release();
    assertThat(faults).singleElement().asString().contains("b.obj", "old name.mtl is missing");

    image("wood.png");
    write("B.MTL", "newmtl m\nmap_Kd wood.png\n");
    Assets.loadModel(model).release();
    assertThat(faults).hasSize(1);
    assertThat(textures).hasSize(1);
  }

  @Test
  void filesAsWindowsSavesThemGiveTheSameModel() throws IOException {
    image("wood.png");
    write("c.mtl", "\uFEFFnewmtl m\r\nmap_Kd wood.png \r\n");
    String text = "\uFEFFmtllib c.mtl \n" + CORNERS + "usemtl m\nf 1 2 3";

    Model model = Assets.loadModel(write("C.OBJ", text.replace("\n", "\r\n")));

    assertThat(model.max()).isEqualTo(new Vector3f(1, 2, 0));
    assertThat(textures).hasSize(1);
    assertThat(faults).isEmpty();
    model.release();

    model = Assets.loadModel(write("d.obj", "\uFEFF" + CORNERS + "f 1 2 3\n"));
    assertThat(model.max()).isEqualTo(new Vector3f(1, 2, 0));
    model.release();
  }

  @Test
  void aMeshOverTheLimitOfVerticesIsSplit() throws IOException {
    int side = 300;
    StringBuilder text = new StringBuilder("vn 0 0 1\n");
    for (int i = 0; i < side * side; i++) {
      text.append("v ").append(i % side).append(' ').append(i / side).append(" 0\n");
    }
    for (int i = 1; i < side * (side - 1); i++) {
      if (i % side != 0) {
        text.append("f %s//1 %s//1 %s//1 %s//1\n".formatted(i, i + 1, i + side + 1, i + side));
      }
    }

    Model model = Assets.loadModel(write("grid.obj", text.toString()));

    assertThat(model.triangles()).isEqualTo(2 * 299 * 299);
    assertThat(model.slots()).isEqualTo(2);
    assertThat(vertices).hasSize(2).allMatch(count -> count <= Limits.VERTICES);
    assertThat(model.max()).isEqualTo(new Vector3f(299, 299, 0));
    model.release();
  }

  @Test
  void nodesShareAMeshAndTheBoundsFollowTheirTransforms() throws IOException {
    Model model =
        Assets.loadModel(
            gltf(
                1,
                List.of(
                    "{\"mesh\":0}",
                    "{\"mesh\":0,\"translation\":[10,0,-3],\"scale\":[2,2,2]}",
                    "{\"mesh\":0,\"scale\":[-4,1,1]}")));

    assertThat(model.slots()).isEqualTo(3);
    assertThat(model.triangles()).isEqualTo(3);
    assertThat(vertices).as("the mesh, and its copy for the mirror").hasSize(2);
    assertThat(model.min()).isEqualTo(new Vector3f(-4, 0, -3));
    assertThat(model.max()).isEqualTo(new Vector3f(12, 2, 0));
    model.release();
  }

  @Test
  void aLoadThatFailsHalfWayFreesWhatItHadBuilt() throws IOException {
    Path model =
        gltf(
            1,
            List.of(
                "{\"mesh\":0}", "{\"mesh\":0,\"scale\":[3e38,1,1],\"translation\":[3e38,0,0]}"));

    assertRefused(model, "is NaN or infinite");
    assertThat(vertices).hasSize(1);
  }

  @Test
  void aBadFileIsRefusedWithItsNameAndTheCause() throws IOException {
    assertRefused(folder.resolve("absent.obj"), "There is no such file");
    assertRefused(write("a.stl", "solid"), "does not end in .obj");
    for (String extension : ModelFormat.extensions()) {
      assertRefused(write("empty" + extension, ""), "The file is empty");
      assertRefused(write("page" + extension, "<html>404: Not Found</html>\n"), "It ");
    }
    assertRefused(write("far.obj", CORNERS + "f 1 2 9\n"), "index out of range");
    assertRefused(write("wire.obj", CORNERS + "l 1 2 3\n"), "only points and lines");

    Path model = gltf(1, List.of("{\"mesh\":0}"));
    Files.delete(folder.resolve("the data.bin"));
    assertRefused(model, "needs the file the%20data.bin, which is missing");
  }

  @Test
  void aModelPastALimitIsRefusedBeforeAnythingIsLoaded() throws IOException {
    Path model = gltf(1, List.of("{\"mesh\":0}"));
    lengthen(folder.resolve("the data.bin"));
    assertRefused(model, "With the data.bin it is larger than the limit of 128 MiB");
    assertRefused(lengthen(folder.resolve("long.fbx")), "It is larger than the limit of 128 MiB");
    assertRefused(
        gltf(1, Collections.nCopies(10_001, "{\"mesh\":0}")),
        "It has 10,001 parts, and the limit is 10,000.");
    assertRefused(
        gltf(1001, Collections.nCopies(2000, "{\"mesh\":0}")),
        "It has 2,002,000 triangles, and the limit is 2,000,000.");
    String[] names = IntStream.range(0, 257).mapToObj(i -> i + ".png").toArray(String[]::new);
    for (String name : names) {
      write("art/" + name, "");
    }
    assertRefused(textured(names), "It has 257 textures, and the limit is 256.");

    assertThat(vertices).isEmpty();
    assertThat(textures).isEmpty();
  }

  @Test
  @Tag("slow")
  void texturesPastTheLimitOfGpuBytesAreFreedAgain() throws IOException {
    Path first = write("art/0.png", "");
    int side = Limits.TEXTURE_SIDE;
    ImageIO.write(
        new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", first.toFile());
    for (int i = 1; i < 5; i++) {
      Files.copy(first, first.resolveSibling(i + ".png"));
    }

    assertRefused(
        textured("0.png", "1.png", "2.png", "3.png", "4.png"), "limit of 1024 MiB on the GPU");
    assertThat(textures).hasSize(4);
  }

  private static void assertRefused(Path model, String cause) {
    assertThatThrownBy(() -> Assets.loadModel(model))
        .isInstanceOf(AssetException.class)
        .hasMessageStartingWith("Cannot load the model " + model + ". ")
        .hasMessageContaining(cause);
  }

  private static Path lengthen(Path file) throws IOException {
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(Limits.MODEL_BYTES + 1);
    }
    return file;
  }

  /** An OBJ model with a triangle and a material for each of the textures' names. */
  private Path textured(String... names) throws IOException {
    StringBuilder materials = new StringBuilder();
    StringBuilder faces = new StringBuilder();
    for (int i = 0; i < names.length; i++) {
      materials.append("newmtl m%s\nmap_Kd %s\n".formatted(i, names[i]));
      faces.append("usemtl m%s\nf 1/1 2/1 3/1\n".formatted(i));
    }
    write("art/a.mtl", materials.toString());
    return write("art/a.obj", "mtllib a.mtl\n" + CORNERS + "vt 0 0\n" + faces);
  }

  /** A glTF model whose one mesh has so many copies of a triangle. */
  private Path gltf(int triangles, List<String> nodes) throws IOException {
    ByteBuffer data = ByteBuffer.allocate(36 * triangles).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < triangles; i++) {
      data.putFloat(36 * i + 12, 1).putFloat(36 * i + 28, 1);
    }
    Files.write(folder.resolve("the data.bin"), data.array());
    return write(
        "a.gltf",
        """
        {"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[%s]}],"nodes":[%s],
         "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
         "accessors":[{"bufferView":0,"componentType":5126,"count":%s,"type":"VEC3"}],
         "bufferViews":[{"buffer":0,"byteLength":%4$s}],
         "buffers":[{"uri":"the%%20data.bin","byteLength":%4$s}]}
        """
            .formatted(
                IntStream.range(0, nodes.size()).mapToObj(String::valueOf).collect(joining(",")),
                String.join(",", nodes),
                3 * triangles,
                data.capacity()));
  }

  private Path image(String name) throws IOException {
    Path file = write(name, "");
    ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
