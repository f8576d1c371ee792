package dev.framelab.engine.models;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of model file, which are told apart by the ends of their names. */
public enum ModelFormat {
  OBJ(".obj"),
  GLTF(".gltf", ".glb"),
  FBX(".fbx");

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes an immutable list.
  private final List<String> extensions;

  ModelFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  public static Optional<ModelFormat> of(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> format.extensions.stream().anyMatch(name::endsWith))
        .findFirst();
  }

  /** Those of every format, each with its dot. */
  public static List<String> extensions() {
    return Stream.of(values()).flatMap(format -> format.extensions.stream()).toList();
  }
}
