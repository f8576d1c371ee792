package dev.framelab.probes.sources.watched;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;

/** Runs a program of the test class path in a JVM of its own, under the agent. */
public final class Games {
  public static final Measurement WHOLE =
      new Measurement(0, Measurement.UNTIL_END, false, List.of());

  private Games() {}

  public static ProcessBuilder command(Class<?> main, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  /** The line of the game's source that ends with the mark, such as "Game.java:52". */
  public static String site(Class<?> game, String mark) {
    Path source = Path.of("src/test/java", game.getName().replace('.', '/') + ".java");
    List<String> lines = Assertions.linesOf(source);
    int index =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).endsWith(mark))
            .findFirst()
            .orElseThrow();
    return source.getFileName() + ":" + (index + 1);
  }

  /** Records it until it ends. */
  public static Run record(Class<?> main, String... arguments) throws InterruptedException {
    return record(command(main, arguments));
  }

  public static Run record(ProcessBuilder command) throws InterruptedException {
    try (StreamSource source =
        StreamSource.start(command, WHOLE, line -> System.out.println(line.text()))) {
      source.awaitEnd(Long.MAX_VALUE);
      return source.recording().snapshot();
    }
  }

  /** Returns all that the command printed. It must succeed. */
  public static String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
    // A file and not a pipe, which Wine's server would keep open.
    Path output = Files.createTempFile(Path.of("target"), "output", ".txt");
    Process process = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
    try {
      process.getOutputStream().close();
      int status = process.waitFor();
      String printed = new String(Files.readAllBytes(output), UTF_8);
      assertThat(status).as(printed).isZero();
      return printed;
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(output);
    }
  }
}
