package dev.framelab.benchmarks.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;

/** Times one of the macros of {@code framelab.h}: zone, retain or pair. */
public final class Macros {
  private final Path program;

  public Macros() throws IOException, InterruptedException {
    program = Gcc.build("macros");
  }

  /** Fails unless the live reader got every event, since a dropped one is cheaper. */
  public double watchedNanos(String macro) throws InterruptedException {
    AtomicReference<String> printed = new AtomicReference<>();
    ProcessBuilder command = new ProcessBuilder(program.toString(), macro);
    try (StreamSource source =
        StreamSource.start(command, null, line -> printed.set(line.text()))) {
      if (!source.awaitEnd(60_000)) {
        throw new IllegalStateException("The program did not end.");
      }
      Bursts result = Bursts.parse(printed.get());
      Run run = source.recording().snapshot();
      long read =
          switch (macro) {
            case "zone" -> zones(run);
            case "pair" -> pairs(run);
            // The program's last two releases are not timed.
            default -> calls(run) - 2;
          };
      if (read != result.events()) {
        throw new IllegalStateException(
            "Of %s events (%s), %s were read.".formatted(result.events(), macro, read));
      }
      return result.nanos();
    }
  }

  public double unwatchedNanos(String macro) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(program.toString(), macro).start();
    try (BufferedReader printed = process.inputReader(UTF_8)) {
      return Bursts.parse(printed.readLine()).nanos();
    } finally {
      process.waitFor();
    }
  }

  static long pairs(Run run) {
    return run.history().stream().mapToLong(frame -> frame.get(Counter.PAIRS)).sum();
  }

  static long calls(Run run) {
    return run.assets().stream()
        .mapToLong(asset -> asset.use().retains() + asset.use().releases())
        .sum();
  }

  private static long zones(Run run) {
    return run.marks().frames().stream()
        .filter(frame -> frame.totals() > 0)
        .mapToLong(frame -> frame.total(0).calls())
        .sum();
  }
}
