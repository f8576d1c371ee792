package dev.framelab.probes.run.analysis;

import static dev.framelab.probes.run.source.NativeSource.EFFECT;
import static dev.framelab.probes.run.source.NativeSource.ROCK;
import static dev.framelab.probes.run.source.NativeSource.TREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.run.model.AssetUse;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.model.View;
import dev.framelab.probes.run.source.NativeSource;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeFindingsTest {
  private final NativeSource source = new NativeSource();

  private static Analysis of(Recording run) {
    return new Analysis(run.snapshot(), Budgets.NONE);
  }

  private Finding only() {
    assertThat(source.analysis().findings()).hasSize(1);
    return source.analysis().findings().get(0);
  }

  @Test
  void aCleanRunHasNoFindingsAndKnowsOnlyThePairsThatItDrew() {
    Analysis run =
        new Analysis(
            NativeSource.finished(30).recording().snapshot(), new Budgets(null, null, 2L, null));

    assertThat(run.findings()).isEmpty();
    assertThat(run.pairs()).contains(new PairStats(2, null, null));
    assertThat(run.capacity()).isEmpty();
    assertThat(run.budgetChecks().get(0).measured()).isEqualTo(2);
    assertThat(run.couldFind("over-capacity")).isFalse();
    assertThat(run.couldFind("unheld-pair")).isTrue();
  }

  @Test
  void aProgramThatShowsNoFrameFails() {
    assertThat(NativeSource.finished(0).analysis().findings())
        .extracting(Finding::id, Finding::isError)
        .containsExactly(tuple("game-quit", true));
  }

  @Test
  void aPeakIsUnknownUntilThereIsAFrame() {
    assertThat(source.analysis().assets().get(ROCK).peakText()).isEqualTo("–");
    assertThat(source.play(1).analysis().assets().get(ROCK).peakText()).isEqualTo("2");
  }

  @Test
  void aLiveRunHasNoWarmUpToHideAnEarlyHitchOrPeak() {
    NativeSource live = new NativeSource(null, "rock").play(40).frame(400, 0);
    Analysis run = live.call(TREE, -1, "Game.cpp:7").play(159).analysis();

    assertThat(run.frames()).hasSize(200);
    assertThat(run.findings())
        .extracting(Finding::id, Finding::frame)
        .contains(tuple("hitch", 40L));
    assertThat(run.assets().get(TREE).peak()).isEqualTo(2);
  }

  @Test
  void aRunUntilItsEndKeepsOnlyItsNewestFramesAndKnowsIt() {
    Analysis run = of(NativeSource.bare(new double[RunPlan.UNTIL_END_FRAMES + 5]));

    assertThat(run.frames()).hasSize(RunPlan.UNTIL_END_FRAMES);
    assertThat(run.run().outgrewItsRoom()).isTrue();
    assertThat(of(NativeSource.bare(1, 1)).run().outgrewItsRoom()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"over-release", "use-after-free", "count-overflow", "unheld-pair"})
  void noFindingSpeaksOfJava(String fault) {
    source.play(3).fault(fault, ROCK, "Game.cpp:7", 1);
    source.recording().ended(Ended.abruptly(Ended.Ending.DIED, "Status 3.", ""));

    assertThat(source.analysis().findings())
        .hasSize(2)
        .allSatisfy(
            found ->
                assertThat(found.explanation() + found.remedy())
                    .doesNotContain("engine", "Holder", "Application", "FrameLab does not know"));
  }

  @Test
  void unheldPairsOfManyAssetsAreOneFindingThatHidesNoOther() {
    for (int i = 0; i < 30; i++) {
      source.fault(
          "unheld-pair",
          source.create("m" + i, "mesh", NativeSource.MESH_TYPE),
          "Graphics.cpp:170",
          5);
    }
    source.fault("unheld-pair", ROCK, "Graphics.cpp:170", 5);
    source.fault("unheld-pair", EFFECT, "Graphics.cpp:170", 5);
    source.fault("use-after-free", ROCK, "Graphics.cpp:171", 1).play(5).exitForgetting(EFFECT);

    List<Finding> findings = source.analysis().findings();
    assertThat(findings)
        .extracting(Finding::id, Finding::count)
        .containsExactly(
            tuple("unheld-pair", 160L), tuple("use-after-free", 1L), tuple("leak", 1L));
    assertThat(findings.get(0).message()).endsWith("That count includes 31 other assets.");
    assertThat(findings.get(0).detail()).startsWith("'m0': 5 times").endsWith("and 22 more");
  }

  @Test
  void aForgottenReleaseIsFoundAmongThoseOfTheFrames() {
    source.play(600).exitForgetting(ROCK);

    assertThat(only().message())
        .isEqualTo(
            "When the program ended it still held 1 reference to mesh 'rock', created at cMesh.cpp:20. Of 2 created at that line, 1 was destroyed, and 1 never was. 'rock' was created, then retained 600 times, at Graphics.cpp:101, and released 600 times, at Graphics.cpp:188. Only destroyed ones were released at Game.cpp:90. 'rock' was drawn to the end, in frame 599.");
    assertThat(only().remedy()).contains("Game.cpp:90").doesNotContain("Graphics.cpp");
  }

  @Test
  void soIsOneRetainTooMany() {
    source.play(300).call(TREE, 1, "Game.cpp:61").play(300).exitForgetting();

    assertThat(only().remedy())
        .isEqualTo("Check that each retain at Game.cpp:61 has a release on every path.");
  }

  @Test
  void anAssetThatWasNeverDrawnIsNotToldToBeReleasedByAFrame() {
    int spare = source.create("spare", "mesh", NativeSource.MESH_TYPE);
    source.play(50).exitForgetting(spare);

    assertThat(only().remedy()).contains("Game.cpp:90").doesNotContain("Graphics.cpp");
  }

  @Test
  void aCountThatMayBeOutOfDateIsNotGiven() {
    source.play(9).call(ROCK, 776, "Game.cpp:61").exitForgetting(ROCK, TREE);
    source.recording().used(ROCK, new AssetUse(List.of(), false, null));

    assertThat(only().message() + only().detail() + only().remedy())
        .contains("gives no count", "'rock': alive")
        .doesNotContain("777", "cleanUp", "submitted");
    assertThat(source.analysis().assets())
        .extracting(AssetRow::finalReferences, AssetRow::finalText)
        .containsExactly(tuple(null, "alive"), tuple(1, "1"), tuple(0, "0"));
  }

  @Test
  void aHitchIsBlamedOnItsSpanAndItsDeepestZoneButGivenNoCause() {
    source.play(50).frame(40, 0).play(50).frame(0, 30).play(50).frame(35, 0).close();
    Analysis run = source.analysis();

    assertThat(run.passed()).isTrue();
    assertThat(run.findings())
        .extracting(Finding::id, Finding::site, Finding::frame, Finding::count)
        .containsExactly(tuple("hitch", "Game.cpp:52", 50L, 2L), tuple("hitch", "", 101L, 1L));
    assertThat(run.findings().get(0).message()).contains("'update', in the zone 'plan'");
    assertThat(run.findings().get(1).message()).contains("render thread", "'draw'");
    assertThat(run.findings().get(1).explanation()).contains("waiting for a processor");
    assertThat(run.slowFrames().slowest())
        .hasSize(3)
        .allMatch(frame -> frame.cause() == SlowFrame.Cause.UNKNOWN);
  }

  @Test
  void aSlowFirstDrawIsListedButIsNoHitch() {
    source.frame(0, 200).play(50).close();

    assertThat(source.analysis().slowFrames().count()).isEqualTo(1);
    assertThat(source.analysis().findings()).isEmpty();
  }

  @Test
  void aThreadThatIsAlwaysSlowIsBoundAndHasNoHitches() {
    IntStream.range(0, 20).forEach(unused -> source.frame(30, 0));

    assertThat(only().id()).isEqualTo("application-bound");
    assertThat(source.analysis().slowFrames().slowest().get(0).site()).isEqualTo("Game.cpp:52");
  }

  @Test
  void aBusyTimeThatMayBeVsyncIsNotBoundAndOnlyAFrameThatStandsOutIsSlow() {
    Analysis run = of(NativeSource.bare(20, 20, 20, 20, 20, 60, 20, 20, 20, 20));

    assertThat(run.findings()).extracting(Finding::id).containsExactly("hitch");
    assertThat(run.slowFrames().count()).isEqualTo(1);
    assertThat(run.couldFind("thread-bound")).isFalse();
  }

  @Test
  void anAbsentViewNamesItsMacroUnlessCppCanNeverHaveIt() {
    Analysis run = of(NativeSource.bare(1));
    View heap = new View("Heap", Capability.HEAP);

    assertThat(View.absence(List.of(heap), run.outline())).isEmpty();
    assertThat(View.absence(List.of(heap, View.pairs(run.outline())), run.outline()))
        .startsWith(
            "Not shown: Drawn pairs. This run lacks pairs. Mark each draw with FRAMELAB_PAIR.");
  }
}
