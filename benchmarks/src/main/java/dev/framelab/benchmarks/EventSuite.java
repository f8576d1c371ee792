package dev.framelab.benchmarks;

import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One timed event, under JMH. Each turn is a JVM of its own. */
final class EventSuite {
  private EventSuite() {}

  static void run() throws IOException, InterruptedException {
    double[][] nanos =
        Rounds.run(List.of("probe", "flightRecorder", "clock"), 15, EventSuite::fork);
    Markdown.head("Probe, ns", "JFR, ns", "Ratio", "One clock read, ns", "Clock ÷ JFR");
    Markdown.row(
        Estimate.of(nanos[0]).text(1),
        Estimate.of(nanos[1]).text(1),
        Estimate.ofRatios(nanos[0], nanos[1]).text(2),
        Estimate.of(nanos[2]).text(1),
        Estimate.ofRatios(nanos[2], nanos[1]).text(2));
  }

  private static double fork(String method) throws IOException {
    try {
      return new Runner(
              new OptionsBuilder()
                  .include("EventBenchmark." + method)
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
