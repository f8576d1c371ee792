package dev.framelab.benchmarks;

import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One timed event, and one zone, under JMH. Each turn is a JVM of its own. */
final class EventSuite {
  private EventSuite() {}

  static void run() throws IOException, InterruptedException {
    double[][] nanos =
        Rounds.run(
            List.of("probe", "flightRecorder", "clock"),
            15,
            method -> fork("EventBenchmark." + method));
    Markdown.head("Probe, ns", "JFR, ns", "Ratio", "One clock read, ns", "Clock ÷ JFR");
    Markdown.row(
        Estimate.of(nanos[0]).text(1),
        Estimate.of(nanos[1]).text(1),
        Estimate.ofRatios(nanos[0], nanos[1]).text(2),
        Estimate.of(nanos[2]).text(1),
        Estimate.ofRatios(nanos[2], nanos[1]).text(2));
  }

  static void zones() throws IOException, InterruptedException {
    List<String> names =
        List.of(
            "Two clock readings",
            "Control: the same again",
            "A zone on the application thread",
            "A zone on another thread",
            "A zone with no watcher");
    List<String> methods = List.of("clocks", "clocks", "application", "otherThread", "unwatched");
    double[][] nanos = Rounds.run(methods, 11, method -> fork("ZoneBenchmark." + method));
    Markdown.head("What", "ns", "÷ two clock readings");
    for (int i = 0; i < nanos.length; i++) {
      Markdown.row(
          names.get(i),
          Estimate.of(nanos[i]).text(1),
          Estimate.ofRatios(nanos[i], nanos[0]).text(2));
    }
  }

  private static double fork(String benchmark) throws IOException {
    try {
      return new Runner(
              new OptionsBuilder()
                  .include(benchmark)
                  .verbosity(VerboseMode.SILENT)
                  .shouldFailOnError(true)
                  .build())
          .runSingle()
          .getPrimaryResult()
          .getScore();
    } catch (RunnerException e) {
      throw new IOException(e);
    }
  }
}
