package dev.framelab.engine.resources;

import dev.framelab.engine.shaders.ShaderFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Hears about assets, on the thread that loaded or misused them. */
public interface AssetListener {
  default AssetWatcher meshLoaded(GpuMesh mesh, int vertexCount, long gpuBytes) {
    return AssetWatcher.NONE;
  }

  default AssetWatcher effectLoaded(GpuEffect effect) {
    return AssetWatcher.NONE;
  }

  default AssetWatcher textureLoaded(GpuTexture texture) {
    return AssetWatcher.NONE;
  }

  /** An asset that holds others, such as a material, was loaded and has taken its references. */
  default AssetWatcher holderLoaded(GpuAsset holder) {
    return AssetWatcher.NONE;
  }

  /** The calling thread starts, or has finished, the engine's own part of a load or a deletion. */
  default void loading(boolean starts) {}

  /** A model's load starts, or has ended. In between, native code may crash or hang on the file. */
  default void loadingModel(Path file, boolean starts) {}

  /** The effect now runs these shaders: after its load, and after each reload that worked. */
  default void effectCompiled(GpuEffect effect, ShaderFiles.Texts shaders) {}

  /** A saved shader was compiled again. The error is null if that worked. */
  default void effectReloaded(GpuEffect effect, @Nullable String error) {}

  /** A fault occurred for the first time. Its repeats only raise its count. */
  default void faultOccurred(FaultLog.Entry fault) {}
}
