package dev.framelab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.framelab.benchmarks.cpp.Gcc;
import dev.framelab.benchmarks.cpp.LiveReader;
import dev.framelab.benchmarks.cpp.Macros;
import dev.framelab.benchmarks.cpp.Tracy;
import dev.framelab.benchmarks.rounds.Contender;
import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import dev.framelab.probes.common.markup.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What the macros of {@code framelab.h} cost beside Tracy's zone, and how much is read live. */
final class NativeSuite {
  private static final int PAIRS = 10_000;
  private static final int FRAMES = 300;

  private NativeSuite() {}

  @FunctionalInterface
  private interface Timing {
    double nanos() throws IOException, InterruptedException;
  }

  private record Entrant(String name, Timing timing) {}

  /** What {@link LiveReader} prints. */
  private record Reading(
      long frames, long pairs, long calls, long faults, long frameNanos, long readerNanos) {}

  static void run() throws IOException, InterruptedException {
    costs();
    System.out.println();
    live();
  }

  private static void costs() throws IOException, InterruptedException {
    Tracy tracy = new Tracy();
    Macros macros = new Macros();
    List<Entrant> entrants = new ArrayList<>();
    entrants.add(new Entrant("Tracy's zone", tracy::zoneNanos));
    entrants.add(new Entrant("Control: the same again", tracy::zoneNanos));
    List<String> kinds = List.of("zone", "retain", "pair");
    for (String macro : kinds) {
      entrants.add(new Entrant("A " + macro, () -> macros.watchedNanos(macro)));
    }
    for (String macro : kinds) {
      entrants.add(
          new Entrant("A " + macro + " with no watcher", () -> macros.unwatchedNanos(macro)));
    }
    double[][] nanos =
        Rounds.run(entrants, Integer.getInteger("rounds", 9), entrant -> entrant.timing().nanos());
    Markdown.head("What", "ns", "÷ Tracy's zone");
    for (int i = 0; i < nanos.length; i++) {
      Markdown.row(
          entrants.get(i).name(),
          Estimate.of(nanos[i]).text(1),
          i == 0 ? "" : Estimate.ofRatios(nanos[i], nanos[0]).text(2));
    }
  }

  private static void live() throws IOException, InterruptedException {
    Path program = Gcc.build("hand_off");
    Markdown.head(
        "Assets",
        "Frames read",
        "Pairs missed",
        "Retains and releases missed",
        "Frame, ms",
        "Reading a frame, ms");
    for (int assets : List.of(8, 1_000)) {
      List<Reading> runs = new ArrayList<>();
      while (runs.size() < Estimate.FEWEST) {
        runs.add(read(program, assets));
      }
      long pairs = (long) PAIRS * FRAMES;
      Markdown.row(
          Figures.count(assets),
          total(runs, Reading::frames) + " of " + total(runs, run -> FRAMES),
          total(runs, run -> (double) (pairs - run.pairs())),
          total(runs, run -> (double) (4 * pairs + assets - run.calls())),
          median(runs, run -> run.frameNanos() / 1e6),
          median(runs, run -> run.readerNanos() / 1e6 * (5 * PAIRS) / (run.pairs() + run.calls())));
    }
  }

  private static Reading read(Path program, int assets) throws IOException, InterruptedException {
    // The launcher's flags, which make for a slower reader than this JVM's.
    List<String> arguments =
        Stream.of(
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                LiveReader.class.getName(),
                program,
                assets,
                PAIRS,
                FRAMES)
            .map(String::valueOf)
            .toList();
    Process jvm = Contender.java(arguments).redirectOutput(ProcessBuilder.Redirect.PIPE).start();
    String printed = new String(jvm.getInputStream().readAllBytes(), UTF_8).strip();
    if (jvm.waitFor() != 0) {
      throw new IOException("The reader failed.");
    }
    long[] got = Stream.of(printed.split(" ")).mapToLong(Long::parseLong).toArray();
    Reading reading = new Reading(got[0], got[1], got[2], got[3], got[4], got[5]);
    if (reading.faults() > 0) {
      throw new IllegalStateException("The reader found a fault in a program that has none.");
    }
    return reading;
  }

  private static String total(List<Reading> runs, ToDoubleFunction<Reading> figure) {
    return Figures.count(Math.round(runs.stream().mapToDouble(figure).sum()));
  }

  private static String median(List<Reading> runs, ToDoubleFunction<Reading> figure) {
    return Estimate.of(runs.stream().mapToDouble(figure).toArray()).text(2);
  }
}
