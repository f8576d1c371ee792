package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Machine;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.Spans;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A made-up game on the engine, with samples. A test says what each frame's update does, in order,
 * and then shows the frame, which the render thread draws in 2 ms. A sample stands for 2 ms. A call
 * is written as "Game.physics:20", and is under the engine's loop and "Game.input:10".
 */
public final class SampledSource implements Source {
  private static final long MS = 1_000_000;
  private static final List<CodeLine> UPDATE =
      lines("java.lang.Thread.run:1", "dev.framelab.engine.loop.ApplicationLoop.update:1");
  private static final List<CodeLine> DRAW =
      lines(
          "dev.framelab.probes.recorder.EngineMain.main:1",
          "dev.framelab.engine.loop.RenderLoop.draw:1",
          "dev.framelab.engine.frame.Frame.draw:30");

  private final Recording run =
      new Recording(
          new RunPlan("sampled", true, new Measurement(0, 20_000, false, List.of())),
          HandOff.outline(List.of()));
  private final List<StackSample> onTheirWay = new ArrayList<>();
  private long number;
  private long frameStart;
  private long now;
  private long offCpu;

  public SampledSource() {
    Machine machine = new Machine("os", 2, "jvm", List.of(), List.of(), "api", "renderer", "none");
    run.started(new Program("sampled", 100, false, List.of(), List.of(), 208, 8, machine, null));
  }

  /** 60 frames of physics. Frame 20 also plans a wave in a method of that name, and 40 sleeps. */
  public static SampledSource withHitches(String planner) {
    SampledSource game = new SampledSource().steady(20);
    game.compute(4, "Game.physics:20").compute(40, planner + ":52", "java.util.HashMap.get:7");
    game.show().steady(19);
    game.compute(4, "Game.physics:20");
    game.measure(State.SLEEPING, 30, "Game.nap:70", "java.lang.Thread.sleep:0");
    return game.show().steady(19).deliver();
  }

  /** So many frames that each spend 4 ms on physics. */
  public SampledSource steady(int frames) {
    for (int i = 0; i < frames; i++) {
      compute(4, "Game.physics:20").show();
    }
    return this;
  }

  public SampledSource compute(int ms, String... calls) {
    List<CodeLine> stack = stack(calls);
    for (long at = now + MS; at < now + ms * MS; at += 2 * MS) {
      onTheirWay.add(new StackSample("application", State.RUNNING, at, 2 * MS, stack));
    }
    return unseen(ms);
  }

  /** Work that no sample catches. */
  public SampledSource unseen(int ms) {
    now += ms * MS;
    return this;
  }

  /** The thread is sampled in those calls, but other programs have the processor. */
  public SampledSource preempted(int ms, String... calls) {
    offCpu += ms * MS;
    return compute(ms, calls);
  }

  public SampledSource measure(State state, int ms, String... calls) {
    offCpu += ms * MS;
    unseen(ms);
    onTheirWay.add(new StackSample("application", state, now, ms * MS, stack(calls)));
    return this;
  }

  /** The collector paused every thread for the last so many milliseconds. */
  public SampledSource wasPaused(int ms) {
    onTheirWay.add(new StackSample("", State.PAUSED, now, ms * MS, List.of()));
    return this;
  }

  /** One sample of another thread of the game. */
  public SampledSource elsewhere(String thread, String call) {
    List<CodeLine> stack = lines("java.lang.Thread.run:1", call);
    onTheirWay.add(new StackSample(thread, State.RUNNING, now, 2 * MS, stack));
    return this;
  }

  /** Ends the frame, after a pause of the collector that is in no phase. */
  public SampledSource show(int pauseMs) {
    Span update = new Span(HandOff.PHASES.get(0), frameStart, now);
    Span draw = new Span(HandOff.PHASES.get(5), now, now + 2 * MS);
    onTheirWay.add(new StackSample("render", State.NATIVE, now + MS, 2 * MS, DRAW));
    unseen(3 + pauseMs);
    if (pauseMs > 0) {
      wasPaused(pauseMs);
    }
    now = Math.max(now, frameStart + 16 * MS);
    long[] counters =
        FrameRecord.counters(
            counter ->
                switch (counter) {
                  case APPLICATION_OFF_CPU_NANOS -> offCpu;
                  case PROBE_NANOS -> 20_000;
                  case GPU_NANOS, KEY_DELAY_NANOS -> -1;
                  default -> 0;
                },
            0,
            0);
    Spans spans = new Spans(List.of(update, draw));
    run.shown(
        new FrameRecord(
            number++,
            draw.start(),
            now,
            now - frameStart,
            spans,
            counters,
            Conditions.NORMAL,
            false));
    frameStart = now;
    offCpu = 0;
    return this;
  }

  public SampledSource show() {
    return show(0);
  }

  /** The samples of all the frames so far arrive. */
  public SampledSource deliver() {
    onTheirWay.sort(Comparator.comparingLong(StackSample::end));
    run.samples().add(onTheirWay, List.of(), now);
    onTheirWay.clear();
    return this;
  }

  @Override
  public Recording recording() {
    return run;
  }

  @Override
  public void close() {
    run.ended(new Ended(Ended.Ending.FINISHED, "", "", true, 0));
  }

  private static List<CodeLine> stack(String... calls) {
    return Stream.of(UPDATE, lines("Game.input:10"), lines(calls)).flatMap(List::stream).toList();
  }

  private static List<CodeLine> lines(String... calls) {
    return Stream.of(calls).map(SampledSource::line).toList();
  }

  private static CodeLine line(String call) {
    int dot = call.lastIndexOf('.');
    int colon = call.lastIndexOf(':');
    String type = call.substring(0, dot);
    return new CodeLine(
        type,
        call.substring(dot + 1, colon),
        type.substring(type.lastIndexOf('.') + 1) + ".java",
        Integer.parseInt(call.substring(colon + 1)));
  }
}
