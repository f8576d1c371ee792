package dev.framelab.probes.agent.stream;

import java.nio.file.Path;

/** Names the program that a JVM runs. */
final class ProgramName {
  private ProgramName() {}

  static String ofThisJvm() {
    return of(
        System.getProperty("sun.java.command", ""), System.getProperty("java.class.path", ""));
  }

  /**
   * The path of its jar, or the simple name of its main class.
   *
   * @param command the launcher's record of what it ran, with the arguments after a space
   */
  static String of(String command, String classPath) {
    if (!classPath.isEmpty() && (command + " ").startsWith(classPath + " ")) {
      return Path.of(classPath).toAbsolutePath().toString();
    }
    String[] words = command.split(" ", 3);
    if (words[0].startsWith("jdk.compiler/") && words.length > 1) {
      return words[1].replaceFirst("\\.java$", ""); // It was run from its source.
    }
    return words[0].substring(words[0].lastIndexOf('.') + 1);
  }
}
