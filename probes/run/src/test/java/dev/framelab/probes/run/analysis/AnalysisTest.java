package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.steering.FrameStructures;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.ScriptedRun;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.source.PlainSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static ScriptedRun measuring(int warmup, int frames) {
    return new ScriptedRun(new Measurement(warmup, frames, false, List.of()), "mesh");
  }

  @Test
  void peaksAndAllocationCoverOnlyTheMeasuredFramesAndAllocationIsAMean() {
    ScriptedRun run = measuring(1, 4);
    run.frame(0, 9, 1000);
    IntStream.of(1, 0, 0, 0).forEach(bytes -> run.frame(0, 2 + bytes, bytes));
    Analysis analysis = run.analysis(Budgets.NONE);
    assertThat(analysis.assets().get(0).peak()).isEqualTo(3);
    assertThat(analysis.allocation().orElseThrow().byThread().get(0)).isEqualTo(0.25);
  }

  @Test
  void aCountThatLastChangedInTheWarmUpIsStillThePeak() {
    ScriptedRun run = measuring(600, 2);
    run.frame(0, 3, 0);
    IntStream.range(0, 601).forEach(i -> run.frame(1, 1, 0));
    assertThat(run.analysis(Budgets.NONE).assets().get(0).peak()).isEqualTo(3);
  }

  @Test
  void theFrameThatWasJustDrawnIsAAndBInTurn() {
    ScriptedRun run = measuring(0, 2);
    run.frame(0, 4, 0);
    assertThat(run.analysis(Budgets.NONE).assets().get(0).holders()).isEqualTo("game, A, B×2");
    run.frame(0, 4, 0);
    assertThat(run.analysis(Budgets.NONE).assets().get(0).holders()).isEqualTo("game, A×2, B");
  }

  @Test
  void theTimeBudgetJudgesBusyTimeAndIsMetAtItsLimit() {
    ScriptedRun run = measuring(0, 1);
    run.frame(0, 1, 0);
    assertThat(run.analysis(new Budgets(4.0, null, 1L, null)).passed()).isTrue();
    assertThat(run.analysis(new Budgets(3.9, null, 0L, null)).findings())
        .extracting(Finding::id)
        .containsExactly("max-frame-ms", "max-pairs");
  }

  @Test
  void whatWasNotMeasuredIsUnavailableAndMeetsNoBudget() {
    ScriptedRun run = measuring(0, 1);
    run.frame(0, 1, -1);
    Analysis analysis = run.analysis(new Budgets(null, null, null, 1_000_000L));
    assertThat(analysis.allocation()).isEmpty();
    assertThat(analysis.assets().get(0).finalReferences()).isNull();
    assertThat(analysis.timing().get(ScriptedRun.measure(analysis, "load"))).isEmpty();
    assertThat(analysis.passed()).isFalse();
  }

  @Test
  void theLanesShowTheNextFramesSubmitWhileThisOneWaits() {
    ScriptedRun run = measuring(0, 3);
    IntStream.range(0, 3).forEach(i -> run.frame(0, 1, 0));
    Analysis analysis = run.analysis(Budgets.NONE);
    Lanes lanes = Lanes.of(analysis.run(), analysis.frames(), 1, false);
    assertThat(lanes.milliseconds()).isEqualTo(16);
    assertThat(lanes.bars())
        .extracting(Lanes.Bar::label, Lanes.Bar::from, Lanes.Bar::to)
        .contains(
            tuple("draw A", 0.0, 0.25),
            tuple("60 Hz wait", 0.25, 1.0),
            tuple("submit B", 0.875, 1.0));
  }

  @Test
  void aLiveRunKeepsBoundedHistoryOfFramesCountsAssetsAndLines() {
    ScriptedRun run = new ScriptedRun(null, "mesh");
    for (int i = 0; i < 2 * RunPlan.LIVE_FRAMES; i++) {
      run.load(2 + i, "temporary", "mesh");
      run.frame(2 + i, 0, 0);
      run.frame(0, i == 100 ? 50 : 1 + i % 3, 0);
      run.recording.logged(new LogLine(i, LogLine.Origin.OUT, "line"));
    }
    Analysis analysis = run.analysis(Budgets.NONE);
    assertThat(analysis.frames()).hasSize(RunPlan.LIVE_FRAMES);
    assertThat(analysis.assets()).hasSize(1_002);
    assertThat(analysis.assets().get(0).history().counts()).hasSizeLessThan(RunPlan.LIVE_FRAMES);
    assertThat(analysis.assets().get(0).peak()).isEqualTo(3);
    assertThat(analysis.run().log()).hasSize(Recording.LINES_KEPT);
  }

  @Test
  void aFaultThatNoRuleKnowsIsAnErrorUnderItsOwnId() {
    ScriptedRun run = measuring(0, 1);
    run.frame(0, 1, 0);
    run.recording.faulted(
        new FaultSeen(0, "wrong-thread", "mesh", 0, "It was drawn too soon.", "G.java:4", 0, 2));

    assertThat(run.analysis(Budgets.NONE).findings())
        .extracting(Finding::id, Finding::isError, Finding::message)
        .containsExactly(
            tuple(
                "wrong-thread",
                true,
                "It was drawn too soon. First at G.java:4 in frame 0; 2 times in all."));
  }

  @Test
  void aPastFrameHasTheNextOneFilledIfThatWasSubmittedInTime() {
    ScriptedRun run = measuring(0, 2);
    IntStream.range(0, 2).forEach(i -> run.frame(0, 1, 0));
    Analysis analysis = run.analysis(Budgets.NONE);

    assertThat(analysis.frames())
        .map(analysis::structuresAt)
        .extracting(s -> s.filling().progress(), s -> s.drawing().pairs())
        .containsExactly(
            tuple(FrameStructures.Progress.FILLED, List.of(0, 1)),
            tuple(FrameStructures.Progress.EMPTY, List.of(0, 1)));
  }

  @Test
  void aRunWithNoSwapIsJudgedByItsOwnThreadAndHasNoFigureThatItDidNotMeasure() {
    Analysis analysis =
        new Analysis(
            PlainSource.finished(30).recording().snapshot(), new Budgets(8.5, null, 100L, null));

    assertThat(analysis.measures())
        .extracting(Measure::id)
        .containsExactly("frame", "mainBusy", "tick", "physics", "collide", "lock", "idle");
    assertThat(analysis.timing().busierP99()).contains(9.0);
    assertThat(analysis.pairs()).isEmpty();
    assertThat(analysis.allocation()).isEmpty();
    assertThat(analysis.assets())
        .extracting(AssetRow::peak, AssetRow::holders)
        .containsExactly(tuple(2, ""), tuple(1, ""));
    assertThat(analysis.findings())
        .extracting(Finding::id)
        .containsExactly("leak", "max-frame-ms", "max-pairs", "thread-bound");
    assertThat(analysis.findings().get(3).message())
        .startsWith("The main thread is over the budget of 8.5 ms: 9.0 ms");
  }

  @Test
  void nestedWorkTakesARowOfItsOwn() {
    Analysis analysis = PlainSource.finished(3).analysis();

    Lanes lanes = Lanes.of(analysis.run(), analysis.frames(), 1, false);

    assertThat(lanes.rows()).containsExactly(3);
    assertThat(lanes.bars())
        .extracting(Lanes.Bar::label, Lanes.Bar::row)
        .containsExactly(
            tuple("tick", 0),
            tuple("physics", 1),
            tuple("collide", 2),
            tuple("lock", 1),
            tuple("idle", 0));
  }

  @Test
  void spansThatASourceMeetsLaterGetIdsOfTheirOwnWhateverTheirNames() {
    Recording run = PlainSource.finished(1).recording();
    List<SpanKind> spans = new ArrayList<>(run.snapshot().outline().spans());
    Stream.of("frame", "=tick").forEach(name -> spans.add(new SpanKind(name, name, 1, "", "", "")));

    run.extend(Outline.of(Set.of(), List.of("main", "main"), spans));

    assertThat(new Analysis(run.snapshot(), Budgets.NONE).measures())
        .extracting(Measure::id)
        .endsWith("mainBusy2", "frameSpan", "tick2");
  }

  @Test
  void neitherThreadIsCalledTheBusierInATie() {
    Recording tied = new ScriptedRun(null, "mesh").recording;
    List<Span> spans =
        List.of(
            new Span(HandOff.PHASES.get(0), 0, 50_000_000),
            new Span(HandOff.PHASES.get(5), 0, 50_000_000));
    for (int number = 200; number < 210; number++) {
      tied.shown(FrameRecord.of(number, 0, 50_000_000, spans));
    }

    assertThat(new Analysis(tied.snapshot(), Budgets.NONE).findings()).isEmpty();
  }
}
