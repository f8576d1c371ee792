package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.SlowFrame.Cause;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.MachineLoad;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import dev.framelab.probes.run.source.SampledSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A frame starts every 200 ms. Its update takes 4 ms in physics, and its draw 1 ms. */
class SlowFramesTest {
  private static final long MS = 1_000_000;
  private static final int UPDATE = 0;
  private static final int DRAW = 5;

  private final Recording recording =
      new Recording(
          new RunPlan("game", true, new Measurement(0, 1_000, false, List.of())),
          HandOff.outline(List.of()));
  private final List<StackSample> samples = new ArrayList<>();
  private final List<MachineLoad> loads = new ArrayList<>();
  private long number;
  private int othersTake;
  private long gpuMs = -1;

  private static CodeLine line(String method) {
    return method.startsWith("load")
        ? new CodeLine("dev.framelab.engine.Assets", method, "Assets.java", 1)
        : new CodeLine("my.Game", method, "Game.java", method.length());
  }

  private void seen(State state, long endMs, long ms, String... calls) {
    List<CodeLine> stack = Stream.of(calls).map(SlowFramesTest::line).toList();
    samples.add(new StackSample("application", state, (200 * number + endMs) * MS, ms * MS, stack));
  }

  private void running(long fromMs, long toMs, String... calls) {
    for (long at = fromMs + 2; at <= toMs; at += 2) {
      seen(State.RUNNING, at, 2, calls);
    }
  }

  private void frame(long updateMs, long updateOffMs, long drawMs, long drawOffMs) {
    running(0, 4, "step", "physics");
    recording.shown(
        HandOff.frame(
            number,
            200 * MS,
            phase ->
                phase == UPDATE
                    ? 200 * number * MS
                    : phase == DRAW ? (200 * number + 100) * MS : -1,
            phase -> (phase == UPDATE ? updateMs : drawMs) * MS,
            FrameRecord.counters(
                counter ->
                    switch (counter) {
                      case APPLICATION_OFF_CPU_NANOS -> updateOffMs * MS;
                      case RENDER_OFF_CPU_NANOS -> drawOffMs * MS;
                      case GPU_NANOS -> gpuMs * MS;
                      default -> 0;
                    },
                0,
                0),
            Conditions.NORMAL,
            false));
    number++;
    loads.add(new MachineLoad(200 * number * MS, 30, 30 + othersTake));
  }

  private void typical(int frames) {
    IntStream.range(0, frames).forEach(unused -> frame(4, 0, 1, 0));
  }

  private Analysis analysis(Budgets budgets) {
    samples.sort(Comparator.comparingLong(StackSample::end));
    recording.samples().add(samples, loads, 200 * number * MS);
    samples.clear();
    return new Analysis(recording.snapshot(), budgets);
  }

  private SlowFrame slowest() {
    typical(20);
    return analysis(Budgets.NONE).slowFrames().slowest().get(0);
  }

  @Test
  void rareHitchesThatP99HidesAreOneWarningAtTheirLineAndBreakTheHitchBudget() {
    for (int i = 0; i < 3; i++) {
      typical(120);
      running(4, 44, "step", "planWave");
      frame(44, 0, 1, 0);
    }
    Analysis analysis = analysis(new Budgets(30.0, 43.0, null, null));

    assertThat(analysis.findings())
        .extracting(Finding::id, Finding::site, Finding::count, Finding::frame)
        .containsExactly(
            tuple("max-hitch-ms", "Game.planWave(Game.java:8)", 1L, 120L),
            tuple("hitch", "Game.planWave(Game.java:8)", 3L, 120L));
    assertThat(analysis.findings().get(1).message())
        .contains("3 slow frames of 363", "one every 24.2 s", "44.0 ms", "60 samples");
    assertThat(analysis(new Budgets(null, 44.0, null, null)).passed()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "16.7, 3.141592, 3.14",
    "16.7, 16.700001, 16.700001",
    "0.0005, 0.00041, 0.0004",
    "50, 50, 50"
  })
  void aBudgetsFigureIsShortAndOnTheSideOfItsVerdict(double limit, double measured, String text) {
    BudgetCheck check = new BudgetCheck("", "", limit, measured, Finding.Place.NOWHERE, false);

    assertThat(check.measuredText()).isEqualTo(text);
    assertThat(Double.parseDouble(text) <= limit).isEqualTo(check.met());
  }

  @Test
  void timeSplitBetweenTwoMethodsIsBlamedOnTheirCaller() {
    running(4, 24, "step", "plan", "left");
    running(24, 44, "step", "plan", "right");
    frame(44, 0, 1, 0);

    assertThat(slowest().site()).isEqualTo("Game.plan(Game.java:4)");
  }

  @Test
  void aHitchThatTheSamplerMissedIsNotBlamedOnTheSteadyWork() {
    frame(44, 0, 1, 0);

    assertThat(slowest())
        .extracting(SlowFrame::cause, SlowFrame::site)
        .containsExactly(Cause.CODE, null);
  }

  @Test
  void aMethodIsNotBlamedWhereMoreTimeHasNoSampleThanItHas() {
    running(4, 26, "step", "smaller");
    frame(70, 0, 1, 0);

    assertThat(slowest())
        .extracting(SlowFrame::cause, SlowFrame::site)
        .containsExactly(Cause.CODE, null);
  }

  @Test
  void regularHitchesWithNoSampleAtAllAreStillAWarning() {
    SampledSource game = new SampledSource();
    for (int i = 0; i < 3; i++) {
      game.steady(20).unseen(40).show();
    }

    assertThat(game.steady(5).deliver().analysis().findings())
        .extracting(Finding::id, Finding::site, Finding::count)
        .containsExactly(tuple("hitch", "", 3L));
  }

  @ParameterizedTest
  @CsvSource({"1, MACHINE, , LOST", "2, BLOCKED, Game.crunch(Game.java:9), WAITING"})
  void aWaitForOneOfTwoProcessorsIsTheGamesIfItsOwnThreadsHadBoth(
      int workers, Cause cause, String site, Call.Kind box) {
    SampledSource game = new SampledSource().steady(20).compute(4, "Game.physics:20");
    for (int i = 0; i < 15; i++) {
      game.preempted(2, "Game.physics:20").elsewhere("worker-" + i % workers, "Game.crunch:9");
    }
    Analysis analysis = game.show().steady(20).deliver().analysis();

    assertThat(analysis.slowFrames().slowest())
        .extracting(SlowFrame::cause, SlowFrame::site)
        .containsExactly(tuple(cause, site));
    assertThat(CallProfile.of(analysis.run(), analysis.frames().subList(20, 21)).methods())
        .filteredOn(row -> row.work().kind() == box)
        .extracting(row -> row.self().msText())
        .containsExactly("30.00");
  }

  @Test
  void aPauseThatHeldUpBothThreadsIsCountedAsItIsListed() {
    seen(State.COLLECTING, 140, 136, "step", "tidy");
    seen(State.PAUSED, 139, 39);
    frame(140, 136, 41, 40);
    seen(State.PAUSED, 139, 39);
    frame(4, 0, 41, 40);
    typical(20);
    Analysis analysis = analysis(Budgets.NONE);
    SlowFrames slow = analysis.slowFrames();

    assertThat(analysis.frames()).filteredOn(slow::isSlow).hasSize(2);
    assertThat(slow.slowest()).extracting(SlowFrame::frame).containsExactly(0L);
    assertThat(slow.count()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"SLEEPING, nap, BLOCKED", "WAITING, nap, BLOCKED", "WAITING, loadMesh, LOAD"})
  void aMeasuredWaitHasItsCauseAndTheUsersLine(State state, String callee, Cause cause) {
    seen(state, 44, 40, "step", "nap", callee);
    frame(44, 40, 1, 0);

    assertThat(slowest())
        .extracting(SlowFrame::cause, SlowFrame::site)
        .containsExactly(cause, "Game.nap(Game.java:3)");
  }

  @Test
  void aSleepIsOneEvenByAClockThatHasTheThreadRunningForMostOfIt() {
    seen(State.SLEEPING, 29, 25, "step", "nap");
    frame(29, 9, 1, 0);

    assertThat(slowest().cause()).isEqualTo(Cause.BLOCKED);
  }

  @Test
  void theSmallAllocationThatFindsTheHeapFullIsNotBlamedForTheCollection() {
    seen(State.OUT_OF_ROOM, 5, 0, "step", "innocent");
    seen(State.PAUSED, 44, 39);
    frame(44, 40, 1, 0);

    assertThat(slowest())
        .extracting(SlowFrame::cause, SlowFrame::site)
        .containsExactly(Cause.GC, null);
  }

  @Test
  void timeLostToOtherProgramsGivesNoFindingAndBreaksNoBudget() {
    othersTake = 970;
    for (int i = 0; i < 30; i++) {
      running(4, 10, "step", "physics");
      frame(i % 2 == 0 ? 64 : 4, i % 2 == 0 ? 60 : 0, 90, 89);
    }
    Analysis analysis = analysis(new Budgets(10.0, 10.0, null, null));

    assertThat(analysis.findings()).isEmpty();
    assertThat(analysis.slowFrames().slowest())
        .hasSize(30)
        .allMatch(frame -> frame.cause() == Cause.MACHINE && frame.site() == null);
    assertThat(analysis.slowFrames().machineNote()).contains("machine was busy", "30 frames");
  }

  @Test
  void workThatIsOverTheBudgetByItselfIsBlamedOnABusyMachineToo() {
    othersTake = 970;
    running(4, 94, "step", "planWave");
    frame(94, 60, 1, 0);

    assertThat(slowest())
        .extracting(SlowFrame::cause, SlowFrame::ownMs)
        .containsExactly(Cause.CODE, 34.0);
    Analysis strict = analysis(new Budgets(null, 25.0, null, null));
    assertThat(strict.findings())
        .hasSize(2)
        .satisfiesExactly(
            budget ->
                assertThat(budget.message()).contains("less the time lost", "is 34;", "frame 0"),
            hitch ->
                assertThat(hitch.message())
                    .contains("took 94.0 ms, but 60.0 ms of that were lost"));
    Analysis lenient = analysis(new Budgets(null, 50.0, null, null));
    assertThat(lenient.passed()).isTrue();
    assertThat(lenient.slowFrames().machineNote()).startsWith("The machine was busy");
  }

  @ParameterizedTest
  @CsvSource({"0, -1", "970, 28"})
  void slowDrawingIsRenderBoundOnAFreeMachineOrByTheGpusTimer(int others, long gpu) {
    othersTake = others;
    gpuMs = gpu;
    IntStream.range(0, 20).forEach(unused -> frame(4, 0, 30, 29));
    Analysis analysis = analysis(Budgets.NONE);

    assertThat(analysis.findings()).extracting(Finding::id).containsExactly("render-bound");
    assertThat(analysis.slowFrames().slowest()).allMatch(frame -> frame.cause() == Cause.GPU);
  }

  @Test
  void oneLongWaitInTheDriverHasNoKnownCause() {
    frame(4, 0, 50, 49);

    assertThat(slowest().cause()).isEqualTo(Cause.UNKNOWN);
  }

  @Test
  void aFrameWhoseSamplesHaveNotArrivedIsNotJudged() {
    typical(20);
    analysis(Budgets.NONE);
    frame(44, 40, 1, 0);
    Analysis analysis = new Analysis(recording.snapshot(), Budgets.NONE);

    assertThat(analysis.slowFrames().slowest())
        .extracting(SlowFrame::cause)
        .containsExactly(Cause.UNKNOWN);
    assertThat(analysis.findings()).isEmpty();
  }
}
