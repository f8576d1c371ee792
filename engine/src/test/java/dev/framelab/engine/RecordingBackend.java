package dev.framelab.engine;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.EngineRun;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.Look;
import dev.framelab.engine.resources.PackedMaterial;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.resources.PackedTexture;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongUnaryOperator;

/** A back end that draws nothing, and writes down each call and the thread that made it. */
public final class RecordingBackend implements Backend, Screen {
  public final List<String> calls = new CopyOnWriteArrayList<>();
  public final List<float[]> frameConstants = new CopyOnWriteArrayList<>();
  public final List<float[]> transforms = new CopyOnWriteArrayList<>();
  public final List<Integer> tints = new CopyOnWriteArrayList<>();
  public final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  public volatile Runnable onPresent = () -> {};
  public Conductor conductor = Conductor.NONE;
  private DrawFormat format = DrawFormat.MATRIX;
  private int objects;

  public static Mesh triangle(String name) {
    return Assets.loadMesh(name, MeshData.of(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, 0, 1, 2));
  }

  public static Effect plain(String name) {
    return Assets.loadEffect(name, Shader.STANDARD_VERTEX, Shader.STANDARD_FRAGMENT);
  }

  public Outcome run(Game game, long frames) {
    return run(game, frames, frame -> 0, new WindowState());
  }

  public Outcome run(Game game, long frames, LongUnaryOperator keys, WindowState window) {
    format = DrawFormat.of(game.settings());
    RunOptions options = new RunOptions(false, true, false, frames, keys, conductor);
    return EngineRun.run(
        game, game.settings(), options, window, (s, w, v) -> this, new EngineListener() {});
  }

  @Override
  public GpuMesh createMesh(AssetSystem system, String name, PackedMesh data) {
    created(name);
    return new GpuMesh(system, name, data.indexCount()) {
      @Override
      protected long gpuBytes() {
        return data.bytes().remaining();
      }

      @Override
      protected void deleteGpuObjects() {
        deleted(name);
      }
    };
  }

  @Override
  public GpuEffect createEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int state) {
    created(name);
    return new GpuEffect(system, name, state) {
      @Override
      public boolean canInstance() {
        return !name.startsWith("single");
      }

      @Override
      protected void recompile(ShaderText vertex, ShaderText fragment) {
        note("recompile " + name);
      }

      @Override
      protected void deleteGpuObjects() {
        deleted(name);
      }
    };
  }

  @Override
  public GpuTexture createTexture(AssetSystem system, String name, PackedTexture data) {
    created(name);
    return new GpuTexture(system, name, data) {
      @Override
      protected void deleteGpuObjects() {
        deleted(name);
      }
    };
  }

  @Override
  public GpuMaterial createMaterial(AssetSystem system, String name, PackedMaterial data) {
    created(name);
    return new GpuMaterial(system, name, data) {
      @Override
      protected void deleteGpuObjects() {
        deleted(name);
      }
    };
  }

  @Override
  public Description describe() {
    return new Description("none", "recording", "none", GpuMesh.class, GpuEffect.class, 0, 0);
  }

  @Override
  public Screen screen() {
    return this;
  }

  @Override
  public void clear(float red, float green, float blue) {
    note("clear " + red + " " + green + " " + blue);
  }

  @Override
  public void uploadFrameConstants(float[] constants) {
    frameConstants.add(constants.clone());
    note("constants");
  }

  @Override
  public void uploadDrawConstants(float[] matrices, int offset, int tint) {
    tints.add(tint);
    transforms.add(Arrays.copyOfRange(matrices, offset, offset + 16));
  }

  @Override
  public void bind(Look look, boolean instanced) {
    note("bind " + look.name());
  }

  @Override
  public void draw(GpuMesh mesh) {
    note("draw " + mesh.name());
  }

  @Override
  public void drawInstances(GpuMesh mesh, FloatBuffer matrices) {
    note("draw " + mesh.name() + " x" + matrices.remaining() / format.floats());
    while (matrices.hasRemaining()) {
      float[] matrix = new float[format.floats()];
      matrices.get(matrix);
      transforms.add(matrix);
    }
  }

  @Override
  public void present() {
    note("present");
    onPresent.run();
  }

  @Override
  public int close() {
    return objects;
  }

  private void created(String name) {
    objects++;
    note("create " + name);
  }

  private void deleted(String name) {
    objects--;
    note("delete " + name);
  }

  private void note(String call) {
    threads.add(Thread.currentThread());
    calls.add(call);
  }
}
