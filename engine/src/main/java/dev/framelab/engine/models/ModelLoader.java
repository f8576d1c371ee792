package dev.framelab.engine.models;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.logging.Journal;
import dev.framelab.engine.resources.AssetSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.Version;

/**
 * The way into this package. Nothing else in the engine names a class that uses Assimp, so a game
 * that loads no model runs without that library.
 */
public final class ModelLoader {
  private ModelLoader() {}

  /** Loads a model, or throws an {@link AssetException} that names the file and the cause. */
  public static Model load(Path path) {
    AssetSystem system = AssetSystem.current(path.toString());
    Path file = path.toAbsolutePath();
    return system.loadModel(
        file,
        () -> {
          try {
            return read(system, file);
          } catch (AssetException e) {
            throw new AssetException("Cannot load the model " + file + ". " + e.getMessage());
          }
        });
  }

  private static Model read(AssetSystem system, Path file) {
    ModelFormat format =
        ModelFormat.of(file.toString())
            .orElseThrow(
                () -> new AssetException("Its name does not end in .obj, .gltf, .glb or .fbx."));
    if (!Files.isRegularFile(file)) {
      throw new AssetException("There is no such file.");
    }
    requireAssimp();
    Journal.info("Loading the model " + file + ".");
    ModelFolder folder = new ModelFolder(file);
    try (AssimpScene scene = AssimpScene.read(folder, format);
        ModelBuilder builder = new ModelBuilder(system, folder, format, scene)) {
      return builder.build();
    }
  }

  private static void requireAssimp() {
    try {
      Class.forName("org.lwjgl.assimp.Assimp");
    } catch (ClassNotFoundException | LinkageError e) {
      throw new AssetException(
          ("Models need Assimp, which is missing or cannot start (%s). Add org.lwjgl:lwjgl-assimp:%s.%s.%s to the game's"
                  + " dependencies twice: once as it is, and once with this machine's classifier, such as natives-windows."
                  + " A game with a module-info.java also needs 'requires org.lwjgl.assimp'.")
              .formatted(
                  e, Version.VERSION_MAJOR, Version.VERSION_MINOR, Version.VERSION_REVISION));
    }
  }
}
