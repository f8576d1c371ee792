package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.HeapLedger;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.ScriptedRun;
import dev.framelab.probes.run.model.Tallies;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapTest {
  private static final int FRAMES = 1_000;

  private final ScriptedRun run =
      new ScriptedRun(new Measurement(0, FRAMES, false, List.of()), "game");
  private final HeapLedger heap = run.recording.heap();

  private Analysis analysis(Budgets budgets) {
    for (int i = 0; i < FRAMES; i++) {
      run.frame(0, 1, 100);
    }
    return run.analysis(budgets);
  }

  private static HeapPast.Stretch stretch(long first, long frames, int line, long bytes) {
    CodeLine place = new CodeLine("Game", "step", "Game.java", line);
    HeapPast.Tally tally = new HeapPast.Tally(place, "byte[]", bytes, frames);
    return new HeapPast.Stretch(
        first, first + frames - 1, frames, 100 * frames, bytes, List.of(tally));
  }

  /** Each check is its second and its megabytes. */
  @ParameterizedTest
  @CsvSource({
    "a steady leak, 1:20 2:30 3:40 4:50, true",
    "a leak in steps, 1:20 4:50 5:50 7:80 8:80 10:110 11:110, true",
    "a level with a check in its middle, 1:20 2:50 3:80 5:80, false",
    "growth that has stopped, 1:20 2:30 3:40 4:50 6:50, false",
    "a cache that is emptied, 1:20 2:30 3:40 4:20 5:30 6:40, false",
    "what the JVM adds by itself, 1:20 2:21 3:21 4:22 5:23, false"
  })
  void onlyRepeatedRisesOfWhatIsKeptAreGrowth(String what, String checks, boolean warned) {
    for (String check : checks.split(" ", -1)) {
      String[] parts = check.split(":", -1);
      long time = Long.parseLong(parts[0]) * 1_000_000_000;
      heap.checked(new HeapPast.Reading(time, Long.parseLong(parts[1]) << 20, 0));
      // Old garbage makes the game's own collections leave more each time, in every case.
      heap.collected(new HeapPast.Reading(time + 1, time / 10, 0));
    }
    assertThat(analysis(Budgets.NONE).findings())
        .as(what)
        .filteredOn(finding -> finding.id().equals("heap-growth"))
        .hasSize(warned ? 1 : 0)
        .allMatch(finding -> finding.message().contains("10.0 MB a second"));
  }

  @Test
  void aTracedRunNamesItsLinesAndItsTimesAreNotJudged() {
    heap.trace();
    heap.traced(stretch(0, 600, 7, 60_000), 0);
    heap.traced(stretch(600, 200, 9, 20_000), 0);
    Analysis analysis = analysis(new Budgets(0.001, null, null, null));
    assertThat(AllocationSites.of(analysis).sites())
        .extracting(AllocationSites.Site::bytesPerFrame)
        .containsExactly(75.0, 25.0);
    assertThat(AllocationSites.of(analysis).note()).contains("800 of 1,000 measured frames");
    assertThat(analysis.findings())
        .extracting(Finding::id)
        .containsExactly("max-frame-ms", "frame-allocation");
    assertThat(analysis.budgetChecks().get(0).measured()).isNull();
    assertThat(analysis.findings().get(1).site()).isEqualTo("Game.step(Game.java:7)");
    assertThat(analysis.couldFind("hitch")).isFalse();
  }

  @Test
  void aTraceThatIsSlightlyShortSaysByHowMuch() {
    heap.trace();
    heap.traced(stretch(0, FRAMES, 7, 98_500), 0);
    assertThat(AllocationSites.of(analysis(Budgets.NONE)).note()).contains("1.50 B a frame off");
  }

  @Test
  void aLongRunStaysWithinItsBoundsAndLosesNoByte() {
    heap.trace();
    for (int frame = 0; frame < FRAMES; frame++) {
      heap.traced(stretch(frame, 1, frame + 1, 100), 0);
    }
    for (int i = 0; i < 3 * HeapLedger.MAX_COLLECTIONS; i++) {
      heap.collected(new HeapPast.Reading(i, i, 0));
    }
    assertThat(heap.snapshot().stretches()).hasSizeLessThanOrEqualTo(100);
    assertThat(heap.snapshot().collections()).hasSizeLessThanOrEqualTo(HeapLedger.MAX_COLLECTIONS);
    List<AllocationSites.Site> sites = AllocationSites.of(analysis(Budgets.NONE)).sites();
    assertThat(sites).hasSize(Tallies.MOST);
    assertThat(sites.stream().mapToLong(s -> Math.round(s.bytesPerFrame() * FRAMES)).sum())
        .isEqualTo(100L * FRAMES);
  }
}
