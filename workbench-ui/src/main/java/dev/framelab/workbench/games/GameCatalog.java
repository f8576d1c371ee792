package dev.framelab.workbench.games;

import static java.util.stream.Collectors.joining;

import dev.framelab.engine.models.ModelFormat;
import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.samples.ModelViewer;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.handoff.Lab;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what the user typed or picked into a game that the engine's JVM can run. */
public record GameCatalog(
    List<String> classPath, List<String> jvmArguments, @Nullable Integer objects) {
  public static final String DEFAULT = Sample.ALL.get(0).name();

  private static final String MODEL_OPTION = "-D" + ModelViewer.FILE_PROPERTY + "=";

  /** Throws {@link BadInputException} if it can tell already that there is no such game. */
  public GameSpec resolve(String game) {
    List<String> arguments = new ArrayList<>(jvmArguments);
    if (objects != null) {
      arguments.add("-D" + Sample.OBJECTS_PROPERTY + "=" + objects);
    }
    classPath.forEach(GameCatalog::requireEntry);
    if (isFile(game)) {
      File file = new File(game);
      if (!file.isFile()) {
        throw new BadInputException("There is no file " + file.getAbsolutePath() + ".");
      }
      if (ModelFormat.of(game).isEmpty()) {
        return new GameSpec(file.getName(), file.getAbsolutePath(), classPath, arguments);
      }
      arguments.add(MODEL_OPTION + file.toPath().toUri().toASCIIString());
      return new GameSpec(file.getName(), ModelViewer.class.getName(), classPath, arguments);
    }
    Optional<Sample> sample = Sample.named(game);
    // A class may differ from a sample by its capital alone, as Crowd does.
    if (sample.isPresent() && (classPath.isEmpty() || sample.get().name().equals(game))) {
      return new GameSpec(sample.get().name(), sample.get().game().getName(), classPath, arguments);
    }
    if (classPath.isEmpty()) {
      throw new BadInputException(
          "There is no sample '%s'. The samples are %s. For your own game, give its .java file, or its class with --classpath. A model must be an .obj, .gltf, .glb or .fbx file. To see a capture, use framelab open."
              .formatted(
                  game,
                  Stream.concat(
                          Sample.ALL.stream().map(Sample::name), Lab.ALL.stream().map(Lab::name))
                      .collect(joining(", "))));
    }
    return new GameSpec(game, game, classPath, arguments);
  }

  /** Whether the text names the file of a game or of a model, and not a sample or a class. */
  public static boolean isFile(String game) {
    return GameSpec.isFile(game) || ModelFormat.of(game).isPresent();
  }

  /** The model's file, if the game is the viewer. */
  public static Optional<Path> modelOf(GameSpec spec) {
    return spec.jvmArguments().stream()
        .filter(argument -> argument.startsWith(MODEL_OPTION + "file:"))
        .reduce((earlier, later) -> later)
        .map(argument -> Path.of(URI.create(argument.substring(MODEL_OPTION.length()))));
  }

  public static boolean isSample(GameSpec spec) {
    return Sample.ALL.stream().anyMatch(sample -> sample.game().getName().equals(spec.game()));
  }

  /** The same, with more entries, separated as on the command line. */
  public GameCatalog withClassPath(String entries) {
    Stream<String> more =
        Stream.of(entries.split(File.pathSeparator)).filter(entry -> !entry.isBlank());
    return new GameCatalog(Stream.concat(classPath.stream(), more).toList(), jvmArguments, objects);
  }

  private static void requireEntry(String entry) {
    File file = new File(entry.replaceFirst("\\*$", "."));
    if (!file.exists()) {
      throw new BadInputException("The class path entry " + entry + " does not exist.");
    }
  }
}
