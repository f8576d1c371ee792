package dev.framelab.engine.shaders;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.Shader;
import java.io.File;
import java.util.HashMap;
import java.util.Map;

/** An effect's two shaders, and the files on disk that their last reading touched. */
public final class ShaderFiles {
  private final String effect;
  private final Shader vertex;
  private final Shader fragment;
  private final boolean tinted;
  private final Map<File, Stamp> stamps = new HashMap<>();

  /** Both shaders, ready to compile. */
  public record Texts(ShaderText vertex, ShaderText fragment) {}

  /** A file's time and length. Both are 0 for a missing file, so its arrival is a change too. */
  private record Stamp(long modified, long length) {
    static Stamp of(File file) {
      return new Stamp(file.lastModified(), file.length());
    }
  }

  public ShaderFiles(String effect, Shader vertex, Shader fragment) {
    this(effect, vertex, fragment, false);
  }

  /** In a game with tints, the engine's include files need to know that each draw has one. */
  public ShaderFiles(String effect, Shader vertex, Shader fragment, boolean tinted) {
    this.tinted = tinted;
    this.effect = effect;
    this.vertex = vertex;
    this.fragment = fragment;
  }

  /** Reads both shaders, or throws {@link AssetException}. */
  public Texts read() {
    stamps.clear();
    Texts texts = new Texts(expand(vertex), expand(fragment));
    if (texts.fragment().includes("framelab-material-fragment.glsl")
        && !texts.vertex().includes("framelab-material-vertex.glsl")) {
      throw new AssetException(
          ("Cannot load effect '%s': %s reads texture coordinates and normals, which %s does not"
                  + " give. Use Shader.MATERIAL_VERTEX, or #include <framelab-material-vertex.glsl>.")
              .formatted(effect, fragment.name(), vertex.name()));
    }
    return texts;
  }

  /** Returns false if every file came from a jar, where nobody can edit it. */
  public boolean canChange() {
    return !stamps.isEmpty();
  }

  public boolean changed() {
    return stamps.entrySet().stream().anyMatch(e -> !Stamp.of(e.getKey()).equals(e.getValue()));
  }

  private ShaderText expand(Shader shader) {
    ShaderText text =
        new IncludeExpander(effect, file -> stamps.putIfAbsent(file, Stamp.of(file)))
            .expand(shader);
    return tinted ? text.defining(ShaderText.TINTED) : text;
  }
}
