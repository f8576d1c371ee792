package dev.framelab.engine.assets;

import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the text of a GLSL 3.30 shader is. Naming it reads nothing; {@code Assets.loadEffect} does.
 * A shader may {@code #include "file"} from beside itself, and {@code #include <framelab.glsl>} for
 * the engine's constants. One that takes its inputs and outputs from {@code <framelab-vertex.glsl>}
 * or {@code <framelab-fragment.glsl>} also runs on Direct3D. Immutable, so any thread may use it.
 */
public final class Shader {
  /** Transforms each position by the draw's and the camera's matrices, and passes on its colour. */
  public static final Shader STANDARD_VERTEX = resource(Shader.class, "standard.vert");

  /** Draws the vertices' colours. */
  public static final Shader STANDARD_FRAGMENT = resource(Shader.class, "standard.frag");

  /** Does what {@link #STANDARD_VERTEX} does, and passes on texture coordinates and normals too. */
  public static final Shader MATERIAL_VERTEX = resource(Shader.class, "material.vert");

  /** Draws a material's first texture, times its colour and the vertices' colours. */
  public static final Shader TEXTURED_FRAGMENT = resource(Shader.class, "textured.frag");

  /**
   * Draws what {@link #TEXTURED_FRAGMENT} does, lit from one direction. A material's first three
   * values point towards the light. If they are all 0, the light shines over the camera's shoulder.
   */
  public static final Shader LIT_FRAGMENT = resource(Shader.class, "lit.frag");

  private final String name;
  private final @Nullable URL location;

  private Shader(String name, @Nullable URL location) {
    this.name = name;
    this.location = location;
  }

  /**
   * {@return a shader in a file}
   *
   * @param path absolute, or relative to the working folder
   */
  public static Shader file(Path path) {
    try {
      return new Shader(path.toString(), path.toAbsolutePath().normalize().toUri().toURL());
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /**
   * {@return a shader beside a class: on the class path, or next to a game's single source file}
   *
   * @param neighbour a class in the shader's package
   * @param name the shader's file name, as for {@link Class#getResource}
   */
  public static Shader resource(Class<?> neighbour, String name) {
    return new Shader(name, neighbour.getResource(name));
  }

  /** {@return the path or resource name as it was given} */
  public String name() {
    return name;
  }

  /** {@return where to read it, or nothing for a resource that does not exist} */
  public Optional<URL> location() {
    return Optional.ofNullable(location);
  }
}
