package dev.framelab.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.framelab.benchmarks.rounds.Estimate;
import dev.framelab.benchmarks.rounds.Rounds;
import dev.framelab.probes.analysis.Allocation;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.host.GameSpec;
import dev.framelab.probes.host.Measuring;
import dev.framelab.probes.markup.Figures;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Dials;
import dev.framelab.probes.wire.HostKeys;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import dev.framelab.samples.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Figures that the probes themselves report. */
final class HostedSuites {
  private static final int SIDE = 64;
  private static final int WORK_MS = 12;

  private HostedSuites() {}

  static String machine() throws InterruptedException {
    Notice.Machine machine =
        requireNonNull(measure("empty", 1, false, 0, 1).run().started()).machine();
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
            "" + bytes.applicationPerFrame(),
            "" + bytes.renderPerFrame());
      }
    }
  }

  /** Turns the window's dials on one running engine. */
  static void overlap() throws IOException, InterruptedException {
    List<Dials> settings = List.of(Dials.NORMAL, work(false), work(true));
    Map<Dials, List<Timing>> timings = new HashMap<>();
    try (EngineProcess engine =
        new EngineProcess(
            spec("rectangle-triangle", 1),
            new RunPlan("overlap", false, null),
            SIDE,
            SIDE,
            Launch.Start.PLAIN,
            () -> HostKeys.NONE,
            line -> {})) {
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
            median(rounds, Measure.UPDATE),
            median(rounds, Measure.DRAW));
      }
    }
  }

  private static String median(List<Timing> rounds, Measure measure) {
    return Estimate.of(
            rounds.stream()
                .mapToDouble(timing -> timing.get(measure).orElseThrow().p50())
                .toArray())
        .text(2);
  }

  private static Timing turn(EngineProcess engine, Dials dials, int frames)
      throws InterruptedException {
    engine.send(new Command.Turn(dials));
    while (!engine.awaitEnd(500)) {
      Analysis analysis = new Analysis(engine.capture().snapshot(), Budgets.NONE);
      if (analysis.timedFrames().size() >= frames) {
        return analysis.timing();
      }
    }
    throw new IllegalStateException("The engine ended: " + engine.capture().snapshot().ended());
  }

  private static Dials work(boolean inSeries) {
    return new Dials(1, WORK_MS, WORK_MS, inSeries, false, false, false);
  }

  private static Analysis measure(
      String sample, int objects, boolean batched, int warmup, int frames)
      throws InterruptedException {
    RunPlan plan =
        new RunPlan(sample, false, new Launch.Measurement(warmup, frames, true, List.of()));
    Capture capture =
        Measuring.run(
            spec(sample, objects),
            plan,
            SIDE,
            SIDE,
            Launch.Start.PLAIN.withBatched(batched),
            line -> {});
    return new Analysis(capture.snapshot(), Budgets.NONE);
  }

  private static GameSpec spec(String sample, int objects) {
    return new GameSpec(
        sample,
        Sample.named(sample).orElseThrow().game().getName(),
        List.of(),
        List.of("-D" + Sample.OBJECTS_PROPERTY + "=" + objects));
  }
}
