package dev.framelab.engine.resources;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.shaders.ShaderFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes and destroys one run's assets. It owns none, and lists only those that hold others. The
 * render thread opens and closes it; any thread may load.
 */
public final class AssetSystem implements AutoCloseable {
  private static final AtomicReference<@Nullable AssetSystem> CURRENT = new AtomicReference<>();

  private final RenderTasks tasks = new RenderTasks();
  private final AtomicInteger alive = new AtomicInteger();
  private final Set<GpuAsset> holders = ConcurrentHashMap.newKeySet();
  private final AssetDevice device;
  private final AssetListener listener;
  private final FaultLog faults;
  private final boolean tinted;
  private final @Nullable ShaderReloader reloader;

  public AssetSystem(
      AssetDevice device, AssetListener listener, Settings settings, boolean reloadShaders) {
    this.tinted = settings.tints();
    this.device = device;
    this.listener = listener;
    this.faults = new FaultLog(listener, settings.capacity());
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

  // These four do not call load, since making its lambda would count as the game's own garbage.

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

  public Texture loadTexture(String name, TextureData data) {
    listener.loading(true);
    try {
      return makeTexture(name, data);
    } finally {
      listener.loading(false);
    }
  }

  public Material loadMaterial(String name, MaterialData data) {
    listener.loading(true);
    try {
      PackedMaterial packed = PackedMaterial.of(name, data);
      return makeHolder(name, packed.held(), () -> device.createMaterial(this, name, packed));
    } finally {
      listener.loading(false);
    }
  }

  /** Runs a model's loader, which loads the parts and then adopts the model. */
  public Model loadModel(Path file, Supplier<Model> loader) {
    listener.loadingModel(file, true);
    try {
      return load(loader);
    } finally {
      listener.loadingModel(file, false);
    }
  }

  /**
   * Makes a new bundle one of this run's assets, with a reference to each asset that it holds. Call
   * it within the {@link #load} that made those.
   */
  public <T extends Bundle> T adopt(T bundle) {
    return makeHolder(bundle.name(), bundle.held(), () -> bundle);
  }

  /**
   * Runs the engine's own part of a load. A bundle makes its parts, is adopted and releases them
   * within one such call, so that a listener does not take those for the game's own calls.
   */
  public <T> T load(Supplier<T> make) {
    listener.loading(true);
    try {
      return make.get();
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
    ShaderFiles files = new ShaderFiles(name, vertex, fragment, tinted);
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

  private Texture makeTexture(String name, TextureData data) {
    try (PackedTexture packed = PackedTexture.of(name, data)) {
      GpuTexture texture = create(name, () -> device.createTexture(this, name, packed));
      texture.setWatcher(listener.textureLoaded(texture));
      return texture;
    }
  }

  /** The holder gets a reference to all of the parts or, if the load fails, to none. */
  private <T extends GpuAsset> T makeHolder(
      String name, List<GpuAsset> parts, Supplier<T> onRenderThread) {
    List<GpuAsset> taken = new ArrayList<>();
    try {
      for (GpuAsset part : parts) {
        if (!part.retainForHolder()) {
          String state = part.references() == 0 ? "has been destroyed" : "has too many references";
          throw new AssetException("Cannot load '%s': %s %s.".formatted(name, part, state));
        }
        taken.add(part);
      }
      T holder = create(name, onRenderThread);
      holder.setWatcher(listener.holderLoaded(holder));
      taken.clear();
      if (!parts.isEmpty()) {
        holders.add(holder);
      }
      return holder;
    } finally {
      taken.forEach(GpuAsset::releaseForHolder);
    }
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

  /** After the frames have let go: the living assets that only other assets keep alive. */
  public int aliveThroughHolders() {
    return (int)
        holders.stream()
            .flatMap(holder -> holder.held().stream())
            .distinct()
            .filter(asset -> ReferenceCounted.heldByGame(asset.counts()) == 0)
            .count();
  }

  void destroy(GpuAsset asset) {
    alive.decrementAndGet();
    listener.loading(true);
    // After shutdown the task is refused. Nothing leaks, as GPU objects die with their context.
    tasks.post(asset::deleteGpuObjects);
    List<GpuAsset> held = asset.held();
    listener.loading(false);
    if (!held.isEmpty()) {
      holders.remove(asset);
    }
    // An asset can hold only older ones, so there is no cycle, and this always ends.
    for (int i = 0; i < held.size(); i++) {
      held.get(i).releaseForHolder();
    }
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
