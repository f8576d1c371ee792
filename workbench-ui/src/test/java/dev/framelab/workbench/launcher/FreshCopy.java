package dev.framelab.workbench.launcher;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * FrameLab as a new user has it: never built, in a path with spaces. Its Maven shares the user's
 * downloads, but neither sees nor changes an engine that the user has installed.
 */
public final class FreshCopy {
  /** Enough for Maven to download its plugins on a slow line. */
  public static final int MINUTES = 15;

  static final List<String> MODULES =
      List.of(
          "engine",
          "samples",
          "probes/common",
          "probes/run",
          "probes/jvm",
          "probes/recorder",
          "probes/agent",
          "probes/native",
          "probes/sources",
          "probes/memory",
          "probes/reports",
          "workbench-ui");

  private final Path root;
  private final Path repository;

  public FreshCopy(Path scratch) throws IOException {
    root = Files.createDirectories(scratch.resolve("My courses/Frame Lab (copy)"));
    for (String name : List.of("framelab", "pom.xml", "probes/pom.xml", ".mvn", "scripts")) {
      copy(name);
    }
    for (String module : MODULES) {
      copy(module + "/pom.xml");
      copy(module + "/src");
    }
    repository = scratch.resolve("repository");
    Path shared = Path.of(requireNonNull(System.getProperty("localRepository"), "Run by Maven."));
    linkAllBut("dev", shared, repository);
  }

  public Path root() {
    return root;
  }

  /** A shell's command line, on this test's JDK, with FrameLab's launcher in {@code $framelab}. */
  public ProcessBuilder shell(Path folder, String line) {
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", "exec " + line);
    Map<String, String> environment = builder.environment();
    String javaHome = System.getProperty("java.home");
    environment.put("framelab", root.resolve("framelab").toString());
    environment.put("FRAMELAB_SETTINGS", folder.resolve("settings").toString());
    environment.put("JAVA_HOME", javaHome);
    environment.put("PATH", javaHome + "/bin:" + System.getenv("PATH"));
    environment.merge("MAVEN_OPTS", "-Dmaven.repo.local=" + repository, (a, b) -> a + " " + b);
    return builder
        .directory(folder.toFile())
        .redirectOutput(folder.resolve("out.txt").toFile())
        .redirectError(folder.resolve("err.txt").toFile());
  }

  /** Runs a command line to its end, with no display. */
  public Cli.Result run(Path folder, String line) throws IOException, InterruptedException {
    ProcessBuilder builder = shell(folder, line);
    builder.environment().remove("DISPLAY");
    Process process = builder.start();
    assertThat(process.waitFor(MINUTES, TimeUnit.MINUTES)).as("%s ended", line).isTrue();
    return Cli.finish(folder, process);
  }

  private void copy(String name) throws IOException {
    Path checkout = Path.of("..");
    Files.createDirectories(root.resolve(name).getParent());
    try (Stream<Path> files = Files.walk(checkout.resolve(name))) {
      for (Path file : files.toList()) {
        Files.copy(
            file, root.resolve(checkout.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }

  private static void linkAllBut(String group, Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> entries = Files.list(from)) {
      for (Path entry : entries.filter(path -> !path.endsWith(group)).toList()) {
        Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
      }
    }
  }
}
