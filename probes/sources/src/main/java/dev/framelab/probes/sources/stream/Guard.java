package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.common.files.MissingToolException;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A small process that outlives FrameLab by a moment. If FrameLab is killed, nothing in it can tidy
 * up. The guard then sees its input close, ends the command and removes the files.
 */
public final class Guard implements AutoCloseable {
  private static final String END = "end ";
  private static final String REMOVE = "remove ";

  private final Process process;

  private Guard(Process process) {
    this.process = process;
  }

  static Guard start() {
    try {
      Path classes =
          Path.of(Guard.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      ProcessBuilder command =
          new ProcessBuilder(
              Path.of(System.getProperty("java.home"), "bin", "java").toString(),
              "-Xint",
              "-Xmx16m",
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-cp",
              classes.toString(),
              Guard.class.getName());
      command
          .environment()
          .keySet()
          .removeAll(List.of(JavaAgent.VARIABLE, "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
      return new Guard(
          command
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectErrorStream(true)
              .start());
    } catch (IOException | URISyntaxException e) {
      throw new MissingToolException("Cannot start a second JVM: " + e.getMessage());
    }
  }

  /** Has it end that process and all that it started. Any thread may call it. */
  void end(ProcessHandle command) {
    tell(END + command.pid());
  }

  /** Has it remove that file, or that folder with the files in it. Any thread may call it. */
  void remove(Path path) {
    tell(REMOVE + path.toUri());
  }

  /** FrameLab has tidied up by itself. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private synchronized void tell(String order) {
    try {
      process.getOutputStream().write((order + "\n").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      // It has been killed. FrameLab still tidies up after a run that ends in any other way.
    }
  }

  /** The guard's own process. */
  public static void main(String[] arguments) throws IOException {
    List<ProcessHandle> commands = new ArrayList<>();
    List<File> files = new ArrayList<>();
    BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String order = orders.readLine(); order != null; order = orders.readLine()) {
      if (order.startsWith(END)) {
        // A handle knows its process's start, so it cannot end a later one with the same id.
        ProcessHandle.of(Long.parseLong(order.substring(END.length()))).ifPresent(commands::add);
      } else {
        files.add(Path.of(URI.create(order.substring(REMOVE.length()))).toFile());
      }
    }
    commands.forEach(ProcessTree::end);
    for (File file : files) {
      Stream.ofNullable(file.listFiles()).flatMap(Stream::of).forEach(File::delete);
      file.delete();
    }
  }
}
