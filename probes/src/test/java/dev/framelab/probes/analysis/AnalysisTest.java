package dev.framelab.probes.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.capture.LogLines;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.capture.ScriptedRun;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.Notice;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static ScriptedRun measuring(int warmup, int frames) {
    return new ScriptedRun(new Launch.Measurement(warmup, frames, false, List.of()), "mesh");
  }

  @Test
  void peaksAndAllocationCoverOnlyTheMeasuredFramesAndAllocationIsAMean() {
    ScriptedRun run = measuring(1, 4);
    run.frame(0, 9, 1000);
    IntStream.of(1, 0, 0, 0).forEach(bytes -> run.frame(0, 2 + bytes, bytes));
    Analysis analysis = run.analysis(Budgets.NONE);
    assertThat(analysis.assets().get(0).peak()).isEqualTo(3);
    assertThat(analysis.allocation().orElseThrow().applicationPerFrame()).isEqualTo(0.25);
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
    assertThat(run.analysis(new Budgets(4.0, 1L, null)).passed()).isTrue();
    assertThat(run.analysis(new Budgets(3.9, 0L, null)).findings())
        .extracting(Finding::id)
        .containsExactly("max-frame-ms", "max-pairs");
  }

  @Test
  void whatWasNotMeasuredIsUnavailableAndMeetsNoBudget() {
    ScriptedRun run = measuring(0, 1);
    run.frame(0, 1, -1);
    Analysis analysis = run.analysis(new Budgets(null, null, 1_000_000L));
    assertThat(analysis.allocation()).isEmpty();
    assertThat(analysis.assets().get(0).finalReferences()).isNull();
    assertThat(analysis.timing().get(Measure.LOAD)).isEmpty();
    assertThat(analysis.passed()).isFalse();
  }

  @Test
  void theLanesShowTheNextFramesSubmitWhileThisOneWaits() {
    ScriptedRun run = measuring(0, 3);
    IntStream.range(0, 3).forEach(i -> run.frame(0, 1, 0));
    Lanes lanes = Lanes.of(run.analysis(Budgets.NONE).frames(), 1, false);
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
      run.capture.accept(new Notice.Line(Notice.Source.OUT, "line"));
    }
    Analysis analysis = run.analysis(Budgets.NONE);
    assertThat(analysis.frames()).hasSize(RunPlan.LIVE_FRAMES);
    assertThat(analysis.assets()).hasSize(1_002);
    assertThat(analysis.assets().get(0).history().counts()).hasSizeLessThan(RunPlan.LIVE_FRAMES);
    assertThat(analysis.assets().get(0).peak()).isEqualTo(3);
    assertThat(run.capture.log().tail().lines()).hasSize(LogLines.KEPT);
  }
}
