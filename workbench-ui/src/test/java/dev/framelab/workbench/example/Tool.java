package dev.framelab.workbench.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** What a compiler or another short program did. */
record Tool(int status, String output) {
  static Tool run(ProcessBuilder command) {
    try {
      Process process = command.redirectErrorStream(true).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Tool(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Fails unless the command succeeds, and returns what it printed. */
  static String output(List<String> command) {
    Tool tool = run(new ProcessBuilder(command));
    assertThat(tool.status).as("%s%n%s", String.join(" ", command), tool.output).isZero();
    return tool.output;
  }
}
