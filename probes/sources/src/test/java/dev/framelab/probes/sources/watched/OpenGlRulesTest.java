package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.lwjglgames.Borderline;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FaultSeen;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class OpenGlRulesTest {
  private static Run run;

  @BeforeAll
  static void record() throws InterruptedException {
    run = Games.record(Borderline.class);
  }

  @Test
  void onlyWhatOpenGlForbidsIsMisuse() {
    assertThat(run.faults())
        .extracting(FaultSeen::fault, FaultSeen::site, FaultSeen::count)
        .containsExactly(
            tuple("deleted-twice", site("twice"), 1L),
            tuple("used-after-deletion", site("stale texture"), 1L),
            tuple("used-after-deletion", site("stale program"), 1L),
            tuple("used-after-deletion", site("refused"), 1L));
  }

  @Test
  void aBindMakesAnObjectOutsideTheCoreProfile() {
    assertThat(madeAt("self-named").made()).isEqualTo(2);
    assertThat(madeAt("stale texture").alive()).isEqualTo(1);
    assertThat(madeAt("refused").made()).isZero();
  }

  @Test
  void aDeletedObjectIsNoLongerBound() {
    assertThat(run.pairsOf(run.newestFrame()).orElseThrow()).startsWith(PairList.NO_BUFFER);
  }

  @Test
  void compilesAndRealWaitsAreStalls() {
    assertThat(run.gpu().stalls())
        .extracting(
            GpuPast.Stall::frame, GpuPast.Stall::why, GpuPast.Stall::function, GpuPast.Stall::calls)
        .containsExactly(
            tuple(0L, GpuPast.Why.COMPILING, "glCompileShader", 2L),
            tuple(0L, GpuPast.Why.COMPILING, "glLinkProgram", 1L),
            tuple(2L, GpuPast.Why.WAITING, "glFinish", 1L),
            tuple(2L, GpuPast.Why.WAITING, "glReadPixels", 1L));
    assertThat(run.gpu().stallsIn(2))
        .extracting(GpuPast.Stall::site)
        .containsExactly(site("finish"), site("read"));
  }

  @Test
  void otherThreadsCountAndOnlySharedObjectsOutliveTheirContext() {
    FrameRecord frame = run.frame(3).orElseThrow();
    assertThat(frame.get(Counter.TRIANGLES)).isEqualTo(2);
    assertThat(frame.get(Counter.UPLOADED_BYTES)).isEqualTo(100);
    assertThat(madeAt("shared").bytes()).isEqualTo(100);
    assertThat(List.of("shared", "private", "mine", "left behind"))
        .map(OpenGlRulesTest::madeAt)
        .extracting(GpuPast.Level::made, GpuPast.Level::alive)
        .containsExactly(tuple(1L, 1L), tuple(1L, 0L), tuple(1L, 1L), tuple(1L, 0L));
  }

  @Test
  void aFloodIsCountedWholeThoughOnlySomeOfItHasALine() {
    assertThat(madeAt("flood").made()).isEqualTo(5_050);
    assertThat(
            run.gpu().lines().stream()
                .filter(line -> line.kind().equals("sampler"))
                .mapToLong(line -> line.at(Long.MAX_VALUE).made())
                .sum())
        .isEqualTo(2L * Borderline.FLOOD);
    assertThat(madeAt("amid the flood").made()).isEqualTo(2);
    assertThat(run.notes()).anyMatch(note -> note.contains("only some have a line"));
  }

  private static GpuPast.Level madeAt(String mark) {
    return run.gpu().lines().stream()
        .filter(line -> line.site().equals(site(mark)))
        .map(line -> line.at(Long.MAX_VALUE))
        .reduce(GpuPast.Level.NONE, GpuPast.Level::plus);
  }

  private static String site(String mark) {
    return Games.site(Borderline.class, "// " + mark);
  }
}
