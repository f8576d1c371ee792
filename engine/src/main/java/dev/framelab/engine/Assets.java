package dev.framelab.engine;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.models.ModelLoader;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.text.GpuFont;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The factories for assets. Any thread may call them, from the start of {@code Game.initialise} to
 * the end of {@code Game.cleanUp}; the caller waits while the render thread makes the GPU objects.
 * A new asset has one reference, which the caller must release.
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
   * Reads an image, makes its mipmaps and copies them to the GPU.
   *
   * @param name what the workbench and error messages call the texture
   * @param data the image; the texture keeps no copy
   * @return a texture with one reference
   * @throws AssetException if the image is missing, broken or too large, or no engine is running
   */
  public static Texture loadTexture(String name, TextureData data) {
    return AssetSystem.current(name).loadTexture(name, data);
  }

  /**
   * Makes a material, which takes a reference of its own to its effect and to each texture.
   *
   * @param name what the workbench and error messages call the material
   * @param data the effect, the textures and the constants
   * @return a material with one reference
   * @throws AssetException if the effect or a texture has been destroyed, or no engine is running
   */
  public static Material loadMaterial(String name, MaterialData data) {
    return AssetSystem.current(name).loadMaterial(name, data);
  }

  /**
   * Loads the engine's own font, for {@code Graphics.submitText}.
   *
   * @return a font with one reference
   * @throws AssetException if no engine is running
   */
  public static Font loadFont() {
    return GpuFont.load(AssetSystem.current(GpuFont.NAME));
  }

  /**
   * Reads an OBJ, glTF or FBX file, and loads its meshes, materials and textures. This needs the
   * library lwjgl-assimp. A texture or an .mtl file that is missing does not stop the load: it is
   * logged as {@code model-incomplete}, and its surfaces get a plain colour.
   *
   * @param file an .obj, .gltf, .glb or .fbx file; absolute, or relative to the working folder
   * @return a model with one reference, named after the file
   * @throws AssetException if the file is missing, broken or too large, if Assimp is missing, or if
   *     no engine is running
   */
  public static Model loadModel(Path file) {
    return ModelLoader.load(file);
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
