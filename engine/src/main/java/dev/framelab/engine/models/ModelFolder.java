package dev.framelab.engine.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the files that a model names. Exporters write such names as they were on the artist's
 * machine: with backslashes, with a drive, or in another letter case than the file has.
 */
final class ModelFolder {
  private final Path model;
  private final Path folder;

  /** The path must be absolute. */
  ModelFolder(Path model) {
    this.model = model;
    this.folder = requireNonNull(model.getParent());
  }

  Path model() {
    return model;
  }

  String name() {
    return String.valueOf(model.getFileName());
  }

  /** The model's name without its extension. */
  String stem() {
    return name().substring(0, name().lastIndexOf('.'));
  }

  /** glTF writes a name as a URI, in which a space is %20. Not every exporter keeps to that. */
  Optional<Path> find(String written) {
    return search(written).or(() -> unescaped(written).flatMap(this::search));
  }

  private Optional<Path> search(String written) {
    String path = written.strip().replace("\"", "").replace('\\', '/');
    List<String> steps = Stream.of(path.split("/")).filter(step -> !step.isEmpty()).toList();
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    List<List<String>> places = new ArrayList<>();
    // For C:/art/maps/wood.png, these include maps/wood.png and then wood.png.
    for (int first = 0; first < steps.size(); first++) {
      places.add(steps.subList(first, steps.size()));
    }
    String file = steps.get(steps.size() - 1);
    places.add(List.of("textures", file));
    places.add(List.of(stem() + ".fbm", file));
    places.add(List.of("..", "textures", file));
    // Two slashes would name another computer, for which Windows may wait a long time.
    return step(folder, path.replaceFirst("^/+", "/"))
        .filter(Files::isRegularFile)
        .or(() -> places.stream().flatMap(place -> follow(place).stream()).findFirst())
        .flatMap(ModelFolder::real);
  }

  private Optional<Path> follow(List<String> steps) {
    Optional<Path> at = Optional.of(folder);
    for (String name : steps) {
      at = at.flatMap(parent -> inAnyCase(parent, name));
    }
    return at.filter(Files::isRegularFile);
  }

  private static Optional<Path> inAnyCase(Path parent, String name) {
    Optional<Path> exact = step(parent, name);
    if (exact.isPresent()) {
      return exact;
    }
    try (Stream<Path> entries = Files.list(parent)) {
      return entries
          .filter(entry -> composed(entry.getFileName()).equalsIgnoreCase(composed(name)))
          .sorted()
          .findFirst();
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  /** macOS may store an accent apart from its letter. */
  private static String composed(Object name) {
    return Normalizer.normalize(String.valueOf(name), Normalizer.Form.NFC);
  }

  private static Optional<Path> step(Path parent, String name) {
    try {
      return Optional.of(parent.resolve(name)).filter(Files::exists);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Gives a file one name, however it was reached, so that it is loaded once. */
  private static Optional<Path> real(Path file) {
    try {
      return Optional.of(file.toRealPath());
    } catch (IOException e) {
      return Optional.of(file);
    }
  }

  private static Optional<String> unescaped(String written) {
    try {
      return Optional.of(URLDecoder.decode(written.replace("+", "%2B"), UTF_8))
          .filter(plain -> !plain.equals(written));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
