package dev.framelab.benchmarks;

import dev.framelab.benchmarks.contenders.RetainingGame;
import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.probes.sources.engine.Measuring;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What 2,500 retains and as many releases add to a frame under the probes. One paced game takes
 * turns with and without them, and each round is the difference between two turns. The game reads
 * the wall clock itself, since the probes leave their own time out of what they report.
 */
final class RetainsSuite {
  private static final int WARM_UP_ROUNDS = 2;

  private RetainsSuite() {}

  static void run() throws InterruptedException {
    int rounds = Integer.getInteger("rounds", 15);
    Markdown.head(
        "Assets", "In the calls, ms", "On the courier, ms", "Both, ms", "Bytes", "Calls traced");
    for (int assets : List.of(1, 500)) {
      int all = WARM_UP_ROUNDS + rounds;
      List<long[]> turns = new CopyOnWriteArrayList<>();
      Run run = measure(assets, 2 * all * RetainingGame.STRETCH, turns);
      long frames = (long) all * RetainingGame.STRETCH;
      long retains = run.assets().stream().mapToLong(asset -> asset.use().retains()).sum();
      if (retains != frames * RetainingGame.PAIRS) {
        throw new IllegalStateException("The probes counted " + retains + " retains.");
      }
      Markdown.row(
          Figures.count(assets),
          added(turns, turn -> turn[0], 1e6).text(3),
          added(turns, turn -> turn[1], 1e6).text(3),
          added(turns, turn -> turn[0] + turn[1], 1e6).text(3),
          added(turns, turn -> turn[2], 1).text(0),
          Figures.decimal((2.0 * retains - run.omitted().calls()) / frames, 1));
    }
  }

  /** For each frame, by round. */
  private static Estimate added(List<long[]> turns, ToLongFunction<long[]> figure, double unit) {
    return Estimate.of(
        IntStream.range(WARM_UP_ROUNDS, turns.size() / 2)
            .mapToLong(
                i ->
                    figure.applyAsLong(turns.get(2 * i + 1)) - figure.applyAsLong(turns.get(2 * i)))
            .mapToDouble(added -> added / unit / RetainingGame.STRETCH)
            .toArray());
  }

  private static Run measure(int assets, int frames, List<long[]> turns)
      throws InterruptedException {
    List<String> flags = List.of("-D" + RetainingGame.ASSETS + "=" + assets);
    EngineSetup setup =
        EngineSetup.unattended(
            new GameSpec("retains", RetainingGame.class.getName(), List.of(), flags),
            new RunPlan("retains", true, new Measurement(0, frames, true, List.of())),
            GraphicsApi.OPENGL,
            Dials.NORMAL,
            false,
            new Command.Resize(64, 64));
    return Measuring.run(
            setup,
            line -> {
              if (line.text().startsWith(RetainingGame.RESULT)) {
                turns.add(
                    Stream.of(line.text().strip().split(" "))
                        .skip(1)
                        .mapToLong(Long::parseLong)
                        .toArray());
              }
            })
        .snapshot();
  }
}
