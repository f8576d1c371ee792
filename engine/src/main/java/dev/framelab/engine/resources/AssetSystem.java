package dev.framelab.engine.resources;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.shaders.ShaderFiles;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes and destroys one run's assets. It owns none, and keeps no list of them. The render thread
 * opens and closes it; any thread may load.
 */
public final class AssetSystem implements AutoCloseable {
  private static final AtomicReference<@Nullable AssetSystem> CURRENT = new AtomicReference<>();

  private final RenderTasks tasks = new RenderTasks();
  private final AtomicInteger alive = new AtomicInteger();
  private final AssetDevice device;
  private final AssetListener listener;
  private final FaultLog faults;
  private final @Nullable ShaderReloader reloader;

  public AssetSystem(
      AssetDevice device, AssetListener listener, int capacity, boolean reloadShaders) {
    this.device = device;
    this.listener = listener;
    this.faults = new FaultLog(listener, capacity);
    this.reloader = reloadShaders ? new ShaderReloader(tasks, listener) : null;
    if (!CURRENT.compareAndSet(null, this)) {
      throw new IllegalStateException("Another game is already running in this JVM.");
    }
  }

  /** Returns the running engine's system. The asset's name is for the error if none is running. */
  public static AssetSystem current(String name) {
    AssetSystem system = CURRENT.get();
    if (system == null) {
      throw notRunning(name);
    }
    return system;
  }

  public Mesh loadMesh(String name, MeshData data) {
    listener.loading(true);
    try {
      return makeMesh(name, data);
    } finally {
      listener.loading(false);
    }
  }

  public Effect loadEffect(String name, Shader vertex, Shader fragment, RenderState... states) {
    listener.loading(true);
    try {
      return makeEffect(name, vertex, fragment, List.of(states));
    } finally {
      listener.loading(false);
    }
  }

  private Mesh makeMesh(String name, MeshData data) {
    record Created(GpuMesh mesh, long gpuBytes) {}
    PackedMesh packed = PackedMesh.of(name, data);
    Created created =
        create(
            name,
            () -> {
              GpuMesh mesh = device.createMesh(this, name, packed);
              return new Created(mesh, mesh.gpuBytes());
            });
    GpuMesh mesh = created.mesh();
    mesh.setWatcher(listener.meshLoaded(mesh, packed.vertexCount(), created.gpuBytes()));
    return mesh;
  }

  private Effect makeEffect(String name, Shader vertex, Shader fragment, List<RenderState> states) {
    int bits = states.stream().mapToInt(RenderState::bit).reduce(0, (a, b) -> a | b);
    ShaderFiles files = new ShaderFiles(name, vertex, fragment);
    ShaderFiles.Texts texts = files.read();
    GpuEffect effect =
        create(name, () -> device.createEffect(this, name, texts.vertex(), texts.fragment(), bits));
    effect.setWatcher(listener.effectLoaded(effect));
    listener.effectCompiled(effect, texts);
    if (reloader != null) {
      reloader.watch(effect, files);
    }
    return effect;
  }

  public RenderTasks tasks() {
    return tasks;
  }

  public FaultLog faults() {
    return faults;
  }

  /** Assets that were loaded and have not been destroyed. */
  public int alive() {
    return alive.get();
  }

  void destroy(GpuAsset asset) {
    alive.decrementAndGet();
    listener.loading(true);
    // After shutdown the task is refused. Nothing leaks, as GPU objects die with their context.
    tasks.post(asset::deleteGpuObjects);
    listener.loading(false);
  }

  @Override
  public void close() {
    CURRENT.set(null);
    tasks.close();
    if (reloader != null) {
      reloader.stop();
    }
  }

  private <T> T create(String name, Supplier<T> onRenderThread) {
    requireNonNull(name, "An asset needs a name.");
    T created = tasks.call(onRenderThread);
    if (created == null) {
      throw notRunning(name);
    }
    alive.incrementAndGet();
    return created;
  }

  private static AssetException notRunning(String name) {
    return new AssetException(
        "Cannot load '%s': the engine has shut down, or has not started.".formatted(name)
            + " Load in the game's hooks, not in its constructor or fields.");
  }
}
