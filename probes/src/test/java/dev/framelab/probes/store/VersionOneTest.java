package dev.framelab.probes.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.engine.input.Key;
import dev.framelab.probes.analysis.Allocation;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.analysis.PairStats;
import dev.framelab.probes.analysis.Percentiles;
import dev.framelab.probes.layout.SizedType;
import dev.framelab.probes.wire.Hold;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A real run of lab-over-release in format 1, with the figures of its live report. Users have such
 * files: if this fails, mend the reader, and never record the file again.
 */
class VersionOneTest {
  static byte[] bytes() throws IOException {
    try (InputStream in = VersionOneTest.class.getResourceAsStream("version-1.flcap")) {
      return in.readAllBytes();
    }
  }

  @Test
  void itOpensWithTheFiguresThatItWasSavedWith() throws IOException {
    SavedCapture capture = Runs.read(bytes());
    Analysis run = capture.analysis();

    assertThat(capture.note()).isEmpty();
    assertThat(run.frames()).hasSize(30).allMatch(frame -> frame.extras().conditions().batched());
    assertThat(run.run().plan().measurement().holds()).containsExactly(new Hold(Key.H, 5, 7));
    assertThat(run.pairs()).isEqualTo(new PairStats(100, 3, 3, 0, 3, 3));
    assertThat(
            Stream.of(Measure.FRAME, Measure.SUBMIT, Measure.DRAW)
                .flatMap(m -> run.timing().get(m).stream()))
        .extracting(Percentiles::p50, Percentiles::max)
        .containsExactly(
            tuple(21.175397, 173.657988), tuple(0.065887, 37.517988), tuple(0.248938, 2.728781));
    assertThat(run.allocation().map(Allocation::applicationPerFrame)).contains(9008 / 30.0);
    assertThat(run.assets())
        .extracting(row -> row.asset().name())
        .containsExactly("ground", "mint", "coin", "player", "gold", "coral");
    assertThat(run.assets())
        .extracting(AssetRow::peak, AssetRow::finalReferences)
        .containsOnly(tuple(3, 0));
    assertThat(run.findings())
        .filteredOn(Finding::isError)
        .extracting(Finding::id, Finding::asset, Finding::site, Finding::frame)
        .containsExactly(tuple("over-release", "coin", "OverReleaseLab.java:46", 20L));
    assertThat(run.budgets().pairs()).isEqualTo(5);
    assertThat(run.size(SizedType.FRAMES).java().bytes()).isEqualTo(2080);
    assertThat(run.size(SizedType.FRAMES).x86().bytes()).isEqualTo(200);
    assertThat(run.cpp().facts().types()).isNotEmpty();
    assertThat(run.run().stillAt(31).orElseThrow().picture().argb()).hasSize(24 * 16);
    assertThat(run.gpuObjectsLeft()).isZero();
  }

  @Test
  void everyKeyThatItCanNameIsStillKnown() throws IOException {
    Fields head = Fields.of(Runs.chunks(bytes()).get(0));
    assertThat(head.get("keyBits").list(Names::key)).hasSize(56).doesNotHaveDuplicates();
  }
}
