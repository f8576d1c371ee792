package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The process of a {@link Guard}. Its class path has this module alone. */
public final class GuardMain {
  static final String END = "end ";
  static final String REMOVE = "remove ";

  private GuardMain() {}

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
