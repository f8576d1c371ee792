package dev.framelab.workbench.session;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * A command that starts the user's program.
 *
 * @param name what to call it until the program has said who it is
 * @param folder its working folder
 * @param inTerminal whether it has FrameLab's own input and outputs
 */
public record Launch(String name, List<String> command, Path folder, boolean inTerminal) {
  private static final String SYSTEM = System.getProperty("os.name", "");
  private static final boolean WINDOWS = SYSTEM.startsWith("Windows");

  /** A command from FrameLab's own command line, which runs in FrameLab's working folder. */
  static Launch of(List<String> command) {
    return new Launch(
        new File(command.get(0)).getName(), command, Path.of("").toAbsolutePath(), true);
  }

  /** The system's shell reads the line, so that it means what it would mean in a terminal. */
  public static Launch typed(String line, Path folder) {
    return new Launch(
        "The command",
        WINDOWS ? List.of("cmd", "/s", "/c", '"' + line + '"') : List.of("sh", "-c", line),
        folder,
        false);
  }

  /** The line that runs a jar from its own folder. */
  public static String lineFor(Path jar) {
    // GLFW needs the first thread on macOS.
    String java = SYSTEM.startsWith("Mac") ? "java -XstartOnFirstThread" : "java";
    return java + " -jar " + quoted(String.valueOf(jar.getFileName()));
  }

  private static String quoted(String word) {
    if (word.matches("[\\w.+-]+")) {
      return word;
    }
    return WINDOWS ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }

  ProcessBuilder process() {
    ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
    return inTerminal ? process.inheritIO() : process;
  }
}
