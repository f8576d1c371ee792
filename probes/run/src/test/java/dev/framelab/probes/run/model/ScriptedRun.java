package dev.framelab.probes.run.model;

import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Measure;
import java.nio.IntBuffer;
import java.util.List;

/**
 * Fills a recording with made-up frames, as the engine's source would. Asset 0 is a mesh and 1 an
 * effect.
 */
public final class ScriptedRun {
  /** Of each of the hand-off's phases. */
  private static final long[] START_MS = {0, 1, 14, -1, 16, 16, -1, 20, 32, -1};

  private static final long[] LENGTH_MS = {1, 13, 2, 0, 0, 4, 0, 12, 0, 0};

  public final Recording recording;
  private long number;

  public ScriptedRun(Measurement measurement, String name) {
    recording = new Recording(new RunPlan(name, true, measurement), HandOff.outline(List.of("H")));
    Machine machine = new Machine("os", 2, "jvm", List.of(name), List.of(), "api", name, "none");
    recording.started(
        new Program(
            name,
            1,
            false,
            List.of(new Program.Toggle(name, "H")),
            List.of("H"),
            208,
            8,
            machine,
            null));
    load(0, name, "mesh");
    load(1, "effect", "effect");
  }

  public void load(int id, String name, String kind) {
    recording.loaded(new LoadedAsset(id, name, kind, "", null, "Game.java:1", 0, "application"), 0);
  }

  /** A frame of 16 ms: update 1, submit 2, draw 4, and waits. One asset has this count. */
  public void frame(int asset, int references, long applicationBytes) {
    recording.pictured(number, 1, 1, IntBuffer.allocate(1), List.of("H"));
    recording.submitted(new PairList(number, new int[] {0, 1}));
    recording.counted(
        asset,
        new Count(number, references, Math.min(1, references), references > 1 ? 1 : 0, references));
    recording.shown(
        HandOff.frame(
            number,
            16_000_000,
            phase -> START_MS[phase] < 0 ? -1 : (16 * number + START_MS[phase]) * 1_000_000,
            phase -> LENGTH_MS[phase] * 1_000_000,
            FrameRecord.counters(
                counter ->
                    switch (counter) {
                      case KEYS_READ, PAIRS, DRAW_CALLS, BINDS -> 1;
                      case GPU_NANOS, KEY_DELAY_NANOS -> -1;
                      default -> 0;
                    },
                applicationBytes,
                0),
            Conditions.NORMAL,
            false));
    number++;
  }

  public Analysis analysis(Budgets budgets) {
    return new Analysis(recording.snapshot(), budgets);
  }

  public static Measure measure(Analysis run, String id) {
    return run.measures().stream()
        .filter(measure -> measure.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
