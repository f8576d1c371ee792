package dev.framelab.workbench.games;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.samples.Sample;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what the user typed or picked into a game that the engine's JVM can run. */
public record GameCatalog(
    List<String> classPath, List<String> jvmArguments, @Nullable Integer objects) {
  public static final String DEFAULT = Sample.ALL.get(0).name();

  /** Throws {@link BadInputException} if it can tell already that there is no such game. */
  public GameSpec resolve(String game) {
    List<String> arguments = new ArrayList<>(jvmArguments);
    if (objects != null) {
      arguments.add("-D" + Sample.OBJECTS_PROPERTY + "=" + objects);
    }
    classPath.forEach(GameCatalog::requireEntry);
    if (GameSpec.isFile(game)) {
      File file = new File(game);
      if (!file.isFile()) {
        throw new BadInputException("There is no file " + file.getAbsolutePath() + ".");
      }
      return new GameSpec(file.getName(), file.getAbsolutePath(), classPath, arguments);
    }
    Optional<Sample> sample = Sample.named(game);
    // A class may differ from a sample by its capital alone, as Crowd does.
    if (sample.isPresent() && (classPath.isEmpty() || sample.get().name().equals(game))) {
      return new GameSpec(sample.get().name(), sample.get().game().getName(), classPath, arguments);
    }
    if (classPath.isEmpty()) {
      throw new BadInputException(
          "There is no sample '%s'. The samples are %s. For your own game, give its .java file, or its class with --classpath."
              .formatted(game, Sample.ALL.stream().map(Sample::name).collect(joining(", "))));
    }
    return new GameSpec(game, game, classPath, arguments);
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
