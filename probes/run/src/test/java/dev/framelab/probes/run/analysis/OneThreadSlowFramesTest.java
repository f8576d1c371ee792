package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.SlowFrame.Cause;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.model.Spans;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import dev.framelab.probes.run.source.JavaSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A game with its own loop. In every frame it draws for 40 ms in the driver, and sleeps for 30. */
class OneThreadSlowFramesTest {
  private static final long MS = 1_000_000;
  private static final int HITCH = 10;
  private static final SpanKind FRAME = new SpanKind("frame", "frame", 0, "#6cb6f5", "", "");

  private final Recording run =
      new Recording(
          new RunPlan("game", null, new Measurement(0, 1_000, false, List.of())),
          new Outline(
              Set.of(Capability.SAMPLES),
              "Timing",
              "",
              List.of(new Outline.Track("main", "main", "")),
              List.of(FRAME),
              List.of(),
              Origin.JAVA));
  private final List<StackSample> samples = new ArrayList<>();
  private long now;
  private long offCpu;

  @Test
  void theUsualSleepAndDrawingAreNotBlamedForAHitchInCode() {
    SlowFrame slow = withHitch(() -> sampled(State.RUNNING, 38, game("plan")));

    assertThat(slow.cause()).isEqualTo(Cause.CODE);
    assertThat(slow.site()).startsWith("Game.plan(");
  }

  @Test
  void anExtraSleepIsFoundBesideTheUsualOne() {
    SlowFrame slow = withHitch(() -> sleep(38, "save"));

    assertThat(slow.cause()).isEqualTo(Cause.BLOCKED);
    assertThat(slow.site()).startsWith("Game.save(");
  }

  @Test
  void workInAnOpenGlCallIsTheDriversAndHasTheGamesLine() {
    SlowFrame slow = withHitch(() -> sampled(State.NATIVE, 60, game("show"), gl("nglTexImage2D")));

    assertThat(slow.cause()).isEqualTo(Cause.GPU);
    assertThat(slow.description()).startsWith("uploading to the GPU in Game.show(");
  }

  @Test
  void aWaitInAnOpenGlCallIsNotAWaitForAFile() {
    SlowFrame slow =
        withHitch(
            () -> {
              sampled(State.NATIVE, 60, game("pick"), gl("glDrawArrays"));
              offCpu += 60 * MS;
            });

    assertThat(slow.description())
        .startsWith(
            "waiting in the graphics driver, for the GPU or for a processor, in Game.pick(");
  }

  @Test
  void aTimedStallNamesItsLineEvenWithoutSamples() {
    JavaSource game = new JavaSource().play(20);
    game.stall(GpuPast.Why.COMPILING, 50, "Game.java:61").play(20).close();

    SlowFrame slow =
        new Analysis(game.recording().snapshot(), Budgets.NONE).slowFrames().slowest().get(0);

    assertThat(slow.cause()).isEqualTo(Cause.GPU);
    assertThat(slow.description()).isEqualTo("compiling a shader in Game.java:61");
  }

  private SlowFrame withHitch(Runnable hitch) {
    for (int number = 0; number < 30; number++) {
      long start = now;
      offCpu = 0;
      sampled(State.NATIVE, 40, game("draw"), gl("glDrawElements"));
      if (number == HITCH) {
        hitch.run();
      }
      sleep(30, "limit");
      long[] counters =
          FrameRecord.counters(one -> one == Counter.APPLICATION_OFF_CPU_NANOS ? offCpu : 0);
      Spans spans = new Spans(List.of(new Span(FRAME, start, now)));
      run.shown(
          new FrameRecord(
              number, start, now, now - start, spans, counters, Conditions.NORMAL, false));
    }
    run.samples().add(samples, List.of(), now);
    Analysis analysis = new Analysis(run.snapshot(), Budgets.NONE);
    return analysis.slowFrames().of(analysis.run().frame(HITCH).orElseThrow()).orElseThrow();
  }

  private void sampled(State state, int ms, CodeLine... stack) {
    for (int i = 0; i < ms / 2; i++) {
      now += 2 * MS;
      samples.add(new StackSample("main", state, now, 2 * MS, List.of(stack)));
    }
  }

  private void sleep(int ms, String method) {
    now += ms * MS;
    offCpu += ms * MS;
    samples.add(new StackSample("main", State.SLEEPING, now, ms * MS, List.of(game(method))));
  }

  private static CodeLine game(String method) {
    return new CodeLine("my.Game", method, "Game.java", method.length());
  }

  private static CodeLine gl(String function) {
    return new CodeLine("org.lwjgl.opengl.GL11C", function, "GL11C.java", 0);
  }
}
