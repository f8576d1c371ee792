package dev.framelab.engine;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.resources.AssetSystem;
import org.jspecify.annotations.Nullable;

/**
 * The factories for meshes and effects. Any thread may call them, from the start of {@code
 * Game.initialise} to the end of {@code Game.cleanUp}; the caller waits while the render thread
 * makes the GPU objects. A new asset has one reference, which the caller must release.
 */
public final class Assets {
  private Assets() {}

  /**
   * Copies vertices and indices to the GPU.
   *
   * @param name what the workbench and error messages call the mesh
   * @param data the triangles; the mesh keeps no copy
   * @return a mesh with one reference
   * @throws AssetException if the data is not valid, or no engine is running
   */
  public static Mesh loadMesh(String name, MeshData data) {
    return AssetSystem.current(name).loadMesh(name, data);
  }

  /**
   * Compiles and links two shaders.
   *
   * @param name what the workbench and error messages call the effect
   * @param vertex the vertex shader
   * @param fragment the fragment shader
   * @param states the render states to turn on; the rest are off
   * @return an effect with one reference
   * @throws AssetException if a shader is missing or broken, or no engine is running
   */
  public static Effect loadEffect(
      String name, Shader vertex, Shader fragment, RenderState... states) {
    return AssetSystem.current(name).loadEffect(name, vertex, fragment, states);
  }

  /**
   * Releases one reference to each asset. It skips nulls, so that {@code Game.cleanUp} also works
   * when {@code Game.initialise} failed half-way.
   *
   * @param assets the assets to release
   */
  public static void release(@Nullable Asset... assets) {
    for (Asset asset : assets) {
      if (asset != null) {
        asset.release();
      }
    }
  }
}
