package dev.framelab.benchmarks.contenders;

import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.Swarm;
import dev.framelab.benchmarks.scene.Tiles;
import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.EngineRun;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.opengl.OpenGl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;

/** The scene as a FrameLab game. */
public final class SwarmGame implements Game {
  private static final int UNTINTED = 0xFFFFFFFF;

  private final ByteBuffer pixels = BufferUtils.createByteBuffer(Swarm.PICTURE_BYTES);
  private final Swarm swarm = new Swarm();
  private final Mesh[] meshes = new Mesh[Swarm.KINDS];
  private final Effect[] effects = new Effect[Swarm.KINDS];
  private final Matrix4f place = new Matrix4f();
  private final boolean textured = Swarm.isTextured();
  private Turns turns;

  /** Runs it with no probes, "batched" or "in-order". */
  public static void main(String[] args) {
    SwarmGame game = new SwarmGame();
    Conductor conductor = args[0].equals("batched") ? Conductor.BATCHING : Conductor.NONE;
    WindowState window = new WindowState();
    window.resize(Swarm.SIDE, Swarm.SIDE);
    Outcome outcome =
        EngineRun.run(
            game,
            game.settings(),
            new RunOptions(false, false, false, Long.MAX_VALUE, frame -> 0, conductor),
            window,
            OpenGl.hosted((width, height) -> game.pixels),
            new EngineListener() {});
    throw new IllegalStateException("The game ended.", outcome.failure());
  }

  @Override
  public Settings settings() {
    Settings settings = Settings.defaults().withCapacity(swarm.count());
    return textured ? settings.withTints() : settings.withTransforms();
  }

  @Override
  public void initialise(Application application) {
    if (textured) {
      loadTextured();
    } else {
      loadPlain();
    }
    turns = new Turns(pixels);
  }

  @Override
  public void submit(Graphics graphics) {
    int time = turns.next();
    for (int i = 0; i < swarm.count(); i++) {
      graphics.submit(
          meshes[swarm.mesh(i)],
          effects[swarm.colour(i)],
          place.translation(swarm.x(i, time), swarm.y(i), swarm.z(i)),
          textured ? Tiles.tint(i) : UNTINTED);
    }
  }

  private void loadPlain() {
    Shader vertex = Shader.resource(SwarmGame.class, "swarm.vert");
    for (int i = 0; i < Swarm.KINDS; i++) {
      meshes[i] = Assets.loadMesh("mesh", MeshData.of(Swarm.positions(i), 0, 1, 2, 0, 2, 3));
      effects[i] =
          Assets.loadEffect(
              "effect", vertex, fragment(i), RenderState.DEPTH_TEST, RenderState.DEPTH_WRITE);
    }
  }

  private void loadTextured() {
    Effect effect =
        Assets.loadEffect(
            "effect",
            Shader.MATERIAL_VERTEX,
            Shader.TEXTURED_FRAGMENT,
            RenderState.DEPTH_TEST,
            RenderState.DEPTH_WRITE);
    for (int i = 0; i < Swarm.KINDS; i++) {
      MeshData quad = MeshData.of(Swarm.positions(i), 0, 1, 2, 0, 2, 3);
      meshes[i] = Assets.loadMesh("mesh", quad.withTextureCoordinates(Tiles.textureCoordinates()));
      IntBuffer rgba = Tiles.pixels(i, 0).order(ByteOrder.BIG_ENDIAN).asIntBuffer();
      int[] argb =
          IntStream.range(0, rgba.limit())
              .map(at -> Integer.rotateRight(rgba.get(at), 8))
              .toArray();
      Texture tile = Assets.loadTexture("tile", TextureData.of(Tiles.SIDE, Tiles.SIDE, argb));
      effects[i] = Assets.loadMaterial("material", MaterialData.of(effect).withTextures(tile));
    }
  }

  private static Shader fragment(int colour) {
    try {
      Path file =
          Files.writeString(Files.createTempFile("swarm", ".frag"), Swarm.fragmentShader(colour));
      file.toFile().deleteOnExit();
      return Shader.file(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
