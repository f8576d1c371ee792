package dev.framelab.probes.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.PairStats;
import dev.framelab.probes.run.analysis.Percentiles;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.ScriptedRun;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A real run of lab-over-release in each format, with the figures of its live report. Users have
 * such files: if this fails, mend the reader, and never record a file again.
 */
class RecordedFilesTest {

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void itOpensWithTheFiguresThatItWasSavedWith(int version) throws IOException {
    Analysis run = Runs.read(Runs.recorded(version)).analysis();

    assertThat(run.partial()).isFalse();
    assertThat(run.frames()).hasSize(30).allMatch(frame -> frame.conditions().batched());
    assertThat(run.run().plan().measurement().holds())
        .containsExactly(new Measurement.ScriptedKey("H", 5, 7));
    assertThat(run.pairs()).contains(new PairStats(3, 3L, 0L));
    assertThat(run.workload(Counter.BINDS).orElseThrow().peak()).isEqualTo(3);
    assertThat(run.workload(Counter.TRIANGLES)).isEmpty();
    assertThat(run.capacity()).contains(100);
    assertThat(
            Stream.of("frame", "submit", "draw")
                .flatMap(id -> run.timing().get(ScriptedRun.measure(run, id)).stream()))
        .extracting(Percentiles::p50, Percentiles::max)
        .containsExactly(
            tuple(21.175397, 173.657988), tuple(0.065887, 37.517988), tuple(0.248938, 2.728781));
    assertThat(run.allocatedBy("application")).contains(9008 / 30.0);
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
    assertThat(run.javaSize(SizedType.FRAMES).orElseThrow().bytes()).isEqualTo(2080);
    assertThat(run.ownCpp().size(SizedType.FRAMES, Target.X86).orElseThrow().bytes())
        .isEqualTo(200);
    assertThat(run.ownCpp().facts().types()).isNotEmpty();
    assertThat(run.run().pictures().at(31).orElseThrow().picture().argb()).hasSize(24 * 16);
    assertThat(run.gpuObjectsLeft()).isZero();
  }

  @Test
  void bothVersionsHoldTheSameRunDownToEveryField() throws IOException {
    Analysis one = Runs.read(Runs.recorded(1)).analysis();
    Analysis two = Runs.read(Runs.recorded(2)).analysis();

    assertThat(one.run()).usingRecursiveComparison().isEqualTo(two.run());
    assertThat(one.ownCpp()).isEqualTo(two.ownCpp());
    assertThat(one.outline().keys()).hasSize(56).doesNotHaveDuplicates();
  }
}
