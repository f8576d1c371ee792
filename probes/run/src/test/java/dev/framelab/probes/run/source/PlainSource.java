package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import java.util.List;
import java.util.Set;

/**
 * A program that is nothing like the engine: one thread, nested spans, counts with no holders, no
 * pairs and no picture. A frame takes 16 ms, of which the thread works for 9:
 *
 * <pre>
 * ms  0  1  2     5    7      8  10      16
 *     | tick                     | idle  |
 *        | physics     | lock |
 *           | collide |
 * </pre>
 */
public final class PlainSource implements Source {
  public static final SpanKind TICK =
      new SpanKind("tick", "tick", 0, "#6cb6f5", "One turn of the game.", "");
  public static final SpanKind PHYSICS =
      new SpanKind("physics", "physics", 0, "#4fd0b0", "Moving bodies.", "");
  public static final SpanKind COLLIDE =
      new SpanKind("collide", "collide", 0, "#f2d264", "Finding contacts.", "");
  public static final SpanKind LOCK =
      new SpanKind("lock", "lock", 0, "", "For the sound mixer.", "");
  public static final SpanKind IDLE =
      new SpanKind("idle", "idle", 0, "", "Until the next frame.", "");

  private final Recording run;
  private long number;

  /** It is measured for so many frames, with no warm-up. */
  public PlainSource(int frames) {
    run =
        new Recording(
            new RunPlan("plain", null, new Measurement(0, frames, false, List.of())),
            Outline.of(
                Set.of(Capability.REFERENCES, Capability.LIVE),
                List.of("main"),
                List.of(TICK, PHYSICS, COLLIDE, LOCK, IDLE)));
    run.loaded(new LoadedAsset(0, "rock", "texture", "", null, "game.cpp:12", 0, "main"), 0);
    run.loaded(new LoadedAsset(1, "hum", "sound", "", null, "", 0, "main"), 0);
    run.counted(1, new Count(0, 1, 1));
  }

  /** The whole run, to its end. */
  public static PlainSource finished(int frames) {
    PlainSource source = new PlainSource(frames);
    source.play(frames);
    source.close();
    return source;
  }

  /** The rock's count is 1 for ten frames, then 2 for ten, and so on. */
  public void play(int frames) {
    for (int left = frames; left > 0; left--) {
      int references = 1 + (int) (number / 10 % 2);
      if (number % 10 == 0) {
        run.counted(0, new Count(number, references, references));
      }
      // As a scope ends, the innermost first.
      List<Span> spans =
          List.of(
              span(COLLIDE, 2, 5),
              span(PHYSICS, 1, 7),
              span(LOCK, 7, 8),
              span(TICK, 0, 10),
              span(IDLE, 10, 16));
      run.shown(FrameRecord.of(number, at(0), at(16), spans));
      number++;
    }
  }

  @Override
  public Recording recording() {
    return run;
  }

  /** The sound is leaked. */
  @Override
  public void close() {
    run.survived(1, 1);
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, null));
  }

  private Span span(SpanKind kind, long fromMs, long toMs) {
    return new Span(kind, at(fromMs), at(toMs));
  }

  private long at(long ms) {
    return (16 * number + ms) * 1_000_000;
  }
}
