package dev.framelab.benchmarks.cpp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds the programs in {@code benchmarks/src/main/cpp}, optimised. */
public final class Gcc {
  private Gcc() {}

  public static Path build(String name, String... more) throws IOException, InterruptedException {
    Path program = Path.of("benchmarks/target", name).toAbsolutePath();
    List<String> command =
        new ArrayList<>(List.of("g++", "-std=c++17", "-O2", "-Wall", "-Wextra", "-pthread"));
    command.addAll(List.of("-Iprobes/native/src/main/cpp", "-o", program.toString()));
    command.add("benchmarks/src/main/cpp/" + name + ".cpp");
    command.addAll(List.of(more));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("Could not build " + name + ".cpp.");
    }
    return program;
  }
}
