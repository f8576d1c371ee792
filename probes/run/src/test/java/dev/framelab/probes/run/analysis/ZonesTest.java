package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.MarkLedger;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.ScriptedRun;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ZonesTest {
  private static final long MS = 1_000_000;

  // The kinds of zone.
  private static final int UPDATE = 0;
  private static final int TINY = 1;
  private static final int JOB = 2;
  private static final int PART = 3;

  private final ScriptedRun run = new ScriptedRun(new Measurement(0, 200, true, List.of()), "g");
  private final MarkLedger marks = run.recording.marks();
  private long frame;

  @BeforeEach
  void name() {
    marks.named(
        new Marks.Names(
            List.of("application", "loader"),
            List.of(
                new Marks.Kind("update", 0),
                new Marks.Kind("tiny", 0),
                new Marks.Kind("job", 1),
                new Marks.Kind("part", 1)),
            List.of("enemies")));
  }

  @Test
  void zonesHaveTheirOwnStatisticsAndChangeNoPhaseBusyTimeOrBudget() {
    for (long i = 1; i <= 200; i++) {
      FrameMarks.Total update = new FrameMarks.Total(UPDATE, 2, i * 1_000);
      frame(new FrameZones.Builder(), update, new FrameMarks.Total(JOB, 1, 900 * MS));
    }

    Analysis analysis = run.analysis(new Budgets(5.0, 5.0, null, null));
    MarkFigures figures = MarkFigures.of(analysis);

    assertThat(figures.zones())
        .extracting(z -> z.name(), z -> z.thread(), z -> z.calls(), z -> z.ms())
        .containsExactly(
            tuple("job", "loader", 200L, new Percentiles(900, 900, 900)),
            tuple("update", "application", 400L, new Percentiles(0.1, 0.198, 0.2)));
    assertThat(figures.counters())
        .containsExactly(new MarkFigures.CounterRow(0, "enemies", -5, 194, 194));
    assertThat(analysis.timing().get(ScriptedRun.measure(analysis, "update")))
        .contains(new Percentiles(1, 1, 1));
    assertThat(analysis.findings()).isEmpty();
  }

  @Test
  void aZoneLiesBelowItsPhaseAndAroundThoseThatClosedInEarlierFrames() {
    frame(new FrameZones.Builder());
    frame(
        new FrameZones.Builder()
            .add(UPDATE, 16 * MS + 10, 17 * MS - 10, 0)
            .add(PART, 18 * MS, 22 * MS, MS));
    for (int i = 0; i < 5; i++) {
      frame(new FrameZones.Builder());
    }
    frame(new FrameZones.Builder().add(JOB, 0, 120 * MS, 0));
    Analysis analysis = run.analysis(Budgets.NONE);

    for (boolean widened : List.of(false, true)) {
      Lanes lanes = Lanes.of(analysis.run(), analysis.frames().subList(0, 3), 1, widened);

      assertThat(lanes.lanes())
          .extracting(Outline.Track::name)
          .containsExactly("application", "render", "loader", "counters");
      assertThat(lanes.bars())
          .extracting(Lanes.Bar::description, lanes::rowOf)
          .contains(
              tuple("update, frame 1: 1.000 ms", 0),
              tuple("Zone update, frame 1: 1.000 ms", 1),
              tuple("Zone job, frame 7: 120.000 ms", 3),
              tuple("Zone part, frame 1: 3.000 ms", 4),
              tuple("enemies = -4, frame 1", 5));
    }
  }

  @Test
  void tenThousandZonesAFrameMakeFewBarsAndOnlyTheOldestSinglesGo() {
    for (int i = 0; i < 120; i++) {
      FrameZones.Builder zones = new FrameZones.Builder();
      for (long at = 16 * MS * i; at < 16 * MS * i + MS; at += 100) {
        zones.add(TINY, at, at + 50, 0);
      }
      frame(zones, new FrameMarks.Total(TINY, 10_000, MS / 2));
    }
    Analysis analysis = run.analysis(Budgets.NONE);

    Lanes newest = Lanes.of(analysis.run(), analysis.newestFrames(4), 2, true);
    Lanes oldest = Lanes.of(analysis.run(), analysis.frames().subList(0, 4), 2, false);

    assertThat(analysis.run().marks().singles()).hasSize(MarkLedger.MAX_SINGLES / 10_000);
    assertThat(MarkFigures.of(analysis).zones().get(0).calls()).isEqualTo(1_200_000);
    assertThat(newest.bars())
        .filteredOn(bar -> ZoneSpans.isZone(bar.span().kind()))
        .extracting(Lanes.Bar::description)
        .containsExactlyInAnyOrder(
            "Zone tiny ×10,000, frame 117: 0.500 ms", "Zone tiny ×10,000, frame 118: 0.500 ms");
    assertThat(newest.note()).isEmpty();
    assertThat(oldest.note()).contains("no longer have their single zones");
  }

  @Test
  void aMisuseIsAWarningThatSurvivesACapture() throws IOException {
    frame(new FrameZones.Builder());
    marks.misused(0, new Marks.Misuse("a", ZoneMisuse.OPEN_AT_OUTER_CLOSE, "loader", "", 3, 1));
    marks.misused(1, new Marks.Misuse("b", ZoneMisuse.NOT_OPEN, "application", "G.java:9", 4, 7));

    Analysis read = Runs.read(Runs.bytes(run.analysis(Budgets.NONE))).analysis();

    assertThat(read.findings())
        .extracting(Finding::id, Finding::frame, Finding::count, Finding::site)
        .containsExactly(
            tuple("zone-left-open", 3L, 1L, ""), tuple("zone-closed-twice", 4L, 7L, "G.java:9"));
    assertThat(read.findings().get(0).message()).contains("\"a\"", "loader");
    assertThat(read.passed()).isTrue();
  }

  private void frame(FrameZones.Builder zones, FrameMarks.Total... totals) {
    double[] counters = {frame - 5.0};
    marks.add(
        new FrameMarks(frame, List.of(totals), counters, FrameMarks.Dropped.NONE),
        zones.build(frame));
    run.frame(0, 1, 0);
    frame++;
  }
}
