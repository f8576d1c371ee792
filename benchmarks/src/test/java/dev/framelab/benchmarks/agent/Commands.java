package dev.framelab.benchmarks.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.lwjgl.Version;

/** Starts the games as their users would, on the libraries that Maven has copied. */
final class Commands {
  /** The version of LWJGL that FrameLab itself is built with. */
  static final String NEWEST = Version.getVersion().replaceFirst("[^\\d.].*", "");

  private static final Path TARGET = Path.of("target").toAbsolutePath();

  private Commands() {}

  static List<String> onClassPath(String lwjgl, Class<?> main, String... arguments)
      throws IOException {
    String path = String.join(File.pathSeparator, classPath(lwjgl));
    return java(List.of("-cp", path, main.getName()), arguments);
  }

  /** The game, JOML and LWJGL are named modules. The game's jar is made in the folder. */
  static List<String> onModulePath(String lwjgl, Path folder, Class<?> main, String... arguments)
      throws IOException {
    String jar = folder.resolve("swarm.jar").toString();
    String own = "dev/framelab/benchmarks/";
    String[] packing = {
      "cf", jar, "-C", "target/classes", own + "scene", "-C", "target/test-classes", own + "games"
    };
    assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, packing))
        .isZero();
    List<String> modules = new ArrayList<>(List.of(jar));
    modules.addAll(libraries("joml.*|" + jarsOf(lwjgl) + "(?<!windows.jar)"));
    return java(
        List.of(
            "--module-path=" + String.join(File.pathSeparator, modules),
            "--add-modules=ALL-MODULE-PATH",
            "--module",
            "swarm/" + main.getName()),
        arguments);
  }

  /** The games, the engines, and that version of LWJGL. */
  static List<String> classPath(String lwjgl) throws IOException {
    List<String> path = new ArrayList<>(libraries("(?!lwjgl).*|" + jarsOf(lwjgl)));
    path.add(TARGET.resolve("classes").toString());
    path.add(TARGET.resolve("test-classes").toString());
    return path;
  }

  private static String jarsOf(String lwjgl) {
    return "lwjgl.*-" + lwjgl + "[-.].*";
  }

  private static List<String> libraries(String names) throws IOException {
    try (Stream<Path> jars = Files.list(TARGET.resolve("game-libraries"))) {
      return jars.filter(jar -> jar.getFileName().toString().matches(names))
          .map(Path::toString)
          .sorted()
          .toList();
    }
  }

  private static List<String> java(List<String> launch, String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    // Without the optimising compiler a game starts sooner, and no allocation is optimised away.
    return Stream.of(List.of(java, "-XX:TieredStopAtLevel=1"), launch, List.of(arguments))
        .flatMap(List::stream)
        .toList();
  }
}
