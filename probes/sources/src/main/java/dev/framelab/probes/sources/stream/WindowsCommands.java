package dev.framelab.probes.sources.stream;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Starts a command on Windows as its shell would. Java alone finds no "mvn" or "gradlew". */
final class WindowsCommands {
  /** While it is false, Java quotes every argument so that the program gets it as it is. */
  private static final String LOOSE_QUOTING = "jdk.lang.Process.allowAmbiguousCommands";

  private static final List<String> ENDINGS = List.of(".exe", ".com", ".bat", ".cmd");

  private WindowsCommands() {}

  static synchronized Process start(ProcessBuilder program) throws IOException {
    List<String> command = new ArrayList<>(program.command());
    File folder = requireNonNullElse(program.directory(), new File("")).getAbsoluteFile();
    command.set(0, find(command.get(0), folder, requireNonNullElse(System.getenv("PATH"), "")));
    String before = System.setProperty(LOOSE_QUOTING, "false");
    try {
      return program.command(command).start();
    } finally {
      System.setProperty(LOOSE_QUOTING, requireNonNullElse(before, "true"));
    }
  }

  /** The file that the name stands for, or else the name. */
  static String find(String name, File folder, String path) {
    File given = new File(name);
    List<File> places = new ArrayList<>();
    places.add(given.isAbsolute() ? given : new File(folder, name));
    if (given.getParent() == null) {
      for (String entry : path.replace("\"", "").split(";", -1)) {
        places.add(new File(entry.isEmpty() ? folder.getPath() : entry, name));
      }
    }
    // Maven and Gradle keep a script for other systems, with no ending, beside the one for Windows.
    boolean whole = ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    List<String> endings = whole ? List.of("") : ENDINGS;
    return places.stream()
        .flatMap(place -> endings.stream().map(ending -> place.getPath() + ending))
        .filter(file -> new File(file).isFile())
        .findFirst()
        .orElse(name);
  }
}
