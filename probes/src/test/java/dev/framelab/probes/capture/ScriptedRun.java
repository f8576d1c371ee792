package dev.framelab.probes.capture;

import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.game.Control;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.nio.IntBuffer;
import java.util.List;
import org.agrona.concurrent.UnsafeBuffer;

/** Fills a capture with made-up frames, as the wire would. Asset 0 is a mesh and 1 an effect. */
@SuppressWarnings("EnumOrdinal")
public final class ScriptedRun {
  public final Capture capture;
  private final UnsafeBuffer message = new UnsafeBuffer(new byte[FrameMessage.change(1, 1)]);
  private long number;

  public ScriptedRun(Launch.Measurement measurement, String name) {
    capture = new Capture(new RunPlan(name, true, measurement));
    Notice.Machine machine =
        new Notice.Machine("os", 2, "jvm", List.of(name), List.of(), "api", name, "none");
    capture.accept(
        new Notice.Started(
            name, 1, false, List.of(new Control(name, Key.H)), KeyMask.of(Key.H), 208, 8, machine));
    load(0, name, "mesh");
    load(1, "effect", "effect");
  }

  public void load(int id, String name, String kind) {
    capture.accept(
        new Notice.AssetLoaded(id, name, kind, "", null, "Game.java:1", 0, "application"));
  }

  /** A frame of 16 ms: update 1, submit 2, draw 4, and waits. One asset has this count. */
  public void frame(int asset, int references, long applicationBytes) {
    for (Phase phase : Phase.values()) {
      message.putLong(FrameMessage.phaseStart(phase.ordinal()), -1);
    }
    phase(Phase.UPDATE, 0, 1);
    phase(Phase.APPLICATION_WAIT, 1, 13);
    phase(Phase.SUBMIT, 14, 2);
    phase(Phase.SWAP, 16, 0);
    phase(Phase.DRAW, 16, 4);
    phase(Phase.PACE, 20, 12);
    phase(Phase.RELEASE, 32, 0);
    message.putLong(FrameMessage.NUMBER, number++);
    message.putLong(FrameMessage.FRAME_NANOS, 16_000_000);
    message.putLong(FrameMessage.KEYS_READ, KeyMask.of(Key.H));
    message.putLong(FrameMessage.APPLICATION_BYTES, applicationBytes);
    message.putLong(FrameMessage.GPU_NANOS, -1);
    message.putLong(FrameMessage.KEY_DELAY, -1);
    message.putLong(FrameMessage.WIDTH, 1);
    message.putLong(FrameMessage.HEIGHT, 1);
    message.putLong(FrameMessage.PAIR_COUNT, 1);
    message.putLong(FrameMessage.DRAW_CALLS, 1);
    message.putLong(FrameMessage.BINDS, 1);
    message.putInt(FrameMessage.effect(0), 1);
    message.putLong(FrameMessage.CHANGE_COUNT, 1);
    int at = FrameMessage.change(1, 0);
    message.putInt(at + FrameMessage.CHANGE_ID, asset);
    message.putChar(at + FrameMessage.CHANGE_REFERENCES, (char) references);
    message.putChar(at + FrameMessage.CHANGE_GAME, (char) Math.min(1, references));
    message.putChar(at + FrameMessage.CHANGE_DRAWN, (char) (references > 1 ? 1 : 0));
    message.putChar(at + FrameMessage.CHANGE_PEAK, (char) references);
    capture.accept(message, IntBuffer.allocate(1));
  }

  public Analysis analysis(Budgets budgets) {
    return new Analysis(capture.snapshot(), budgets);
  }

  private void phase(Phase phase, long startMs, long ms) {
    message.putLong(FrameMessage.phaseStart(phase.ordinal()), (16 * number + startMs) * 1_000_000);
    message.putLong(FrameMessage.phaseNanos(phase.ordinal()), ms * 1_000_000);
  }
}
