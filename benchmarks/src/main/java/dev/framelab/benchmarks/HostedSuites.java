package dev.framelab.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Allocation;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.Timing;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.probes.sources.engine.Measuring;
import dev.framelab.samples.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Figures that the probes themselves report. */
final class HostedSuites {
  private static final int SIDE = 64;
  private static final int WORK_MS = 12;

  private HostedSuites() {}

  static String machine() throws InterruptedException {
    Machine machine = requireNonNull(measure("empty", 1, false, 0, 1).run().program()).machine();
    return "%s, %s processors, %s, %s on %s"
        .formatted(
            machine.os(), machine.processors(), machine.jvm(), machine.api(), machine.renderer());
  }

  static void allocation() throws InterruptedException {
    Markdown.head(
        "Objects", "Drawing", "Frames", "Application, bytes a frame", "Render, bytes a frame");
    for (int objects : List.of(100, 1_000, 10_000, 100_000)) {
      for (boolean batched : List.of(false, true)) {
        int frames = 1_000_000 / objects;
        Allocation bytes =
            measure("crowd", objects, batched, Math.min(120, frames), frames)
                .allocation()
                .orElseThrow();
        Markdown.row(
            Figures.count(objects),
            batched ? "batched" : "in order",
            Figures.count(frames),
            "" + bytes.byThread().get(HandOff.APPLICATION),
            "" + bytes.byThread().get(HandOff.RENDER));
      }
    }
  }

  /** Turns the window's dials on one running engine. */
  static void overlap() throws IOException, InterruptedException {
    List<Dials> settings = List.of(Dials.NORMAL, work(false), work(true));
    Map<Dials, List<Timing>> timings = new HashMap<>();
    try (EngineSource engine =
        new EngineSource(setup("rectangle-triangle", 1, null, Dials.NORMAL), line -> {})) {
      turn(engine, Dials.NORMAL, 2_000);
      double[][] ms =
          Rounds.run(
              settings,
              15,
              dials -> {
                Timing timing = turn(engine, dials, 30);
                timings.computeIfAbsent(dials, unused -> new ArrayList<>()).add(timing);
                return timing.get(Measure.FRAME).orElseThrow().p50();
              });
      Markdown.head("Added work", "Frame, ms", "Update, ms", "Draw, ms");
      for (int i = 0; i < ms.length; i++) {
        List<Timing> rounds = requireNonNull(timings.get(settings.get(i)));
        Markdown.row(
            List.of("None", "12 ms each, overlapped", "12 ms each, in series").get(i),
            Estimate.of(ms[i]).text(2),
            median(rounds, "update"),
            median(rounds, "draw"));
      }
    }
  }

  private static String median(List<Timing> rounds, String phase) {
    return Estimate.of(
            rounds.stream()
                .flatMap(timing -> timing.measures().entrySet().stream())
                .filter(times -> times.getKey().id().equals(phase))
                .mapToDouble(times -> times.getValue().p50())
                .toArray())
        .text(2);
  }

  private static Timing turn(EngineSource engine, Dials dials, int frames)
      throws InterruptedException {
    engine.obey(new Command.Turn(dials));
    while (!engine.awaitEnd(500)) {
      Analysis analysis = engine.analysis();
      if (analysis.timedFrames().size() >= frames) {
        return analysis.timing();
      }
    }
    throw new IllegalStateException("The engine ended: " + engine.recording().snapshot().ended());
  }

  private static Dials work(boolean inSeries) {
    return new Dials(1, WORK_MS, WORK_MS, inSeries, false, false, false);
  }

  private static Analysis measure(
      String sample, int objects, boolean batched, int warmup, int frames)
      throws InterruptedException {
    Measurement length = new Measurement(warmup, frames, true, List.of());
    EngineSetup setup = setup(sample, objects, length, Dials.NORMAL.withBatched(batched));
    return new Analysis(Measuring.run(setup, line -> {}).snapshot(), Budgets.NONE);
  }

  private static EngineSetup setup(
      String sample, int objects, @Nullable Measurement length, Dials dials) {
    GameSpec game =
        new GameSpec(
            sample,
            Sample.named(sample).orElseThrow().game().getName(),
            List.of(),
            List.of("-D" + Sample.OBJECTS_PROPERTY + "=" + objects));
    return EngineSetup.unattended(
        game,
        new RunPlan(sample, false, length),
        GraphicsApi.OPENGL,
        dials,
        false,
        new Command.Resize(SIDE, SIDE));
  }
}
