package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.StackSample.State;
import dev.framelab.probes.run.source.SampledSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallProfileTest {
  private final SampledSource game = new SampledSource();

  private CallProfile all() {
    return CallProfile.ofRun(game.deliver().analysis());
  }

  private static CallProfile frame(SampledSource source, long number) {
    Run run = source.analysis().run();
    return CallProfile.of(run, List.of(run.frame(number).orElseThrow()));
  }

  /** What the frame that is being scripted did beyond those before it. */
  private List<String> beyondTypical() {
    Analysis run = game.show().deliver().analysis();
    return changes(frame(game, run.run().newestFrame()).beyond(CallProfile.ofTypical(run)));
  }

  private static List<String> changes(List<Change> changes) {
    return changes.stream()
        .map(
            c ->
                "%s %s to %s%s"
                    .formatted(c.label(), c.before().msText(), text(c.after()), at(c.line())))
        .toList();
  }

  private static List<String> tree(CallProfile profile) {
    List<String> lines = new ArrayList<>();
    profile.root().children().forEach(thread -> list(thread, "", lines));
    return lines;
  }

  private static void list(CallNode node, String indent, List<String> lines) {
    lines.add(indent + node.call().label() + " " + node.total().msText());
    node.children().forEach(child -> list(child, indent + " ", lines));
  }

  private static List<String> methods(CallProfile profile) {
    return profile.methods().stream()
        .map(
            m ->
                "%s %s, %s%s"
                    .formatted(m.work().label(), text(m.self()), text(m.total()), at(m.line())))
        .toList();
  }

  private static String text(Cost cost) {
    return cost.msText() + " (" + cost.samplesText() + ")";
  }

  private static String at(CodeLine line) {
    return Optional.ofNullable(line).map(known -> " at " + known.line()).orElse("");
  }

  @Test
  void theTreeIsThreadThenPhaseThenTheGamesCallsInMillisecondsAFrame() {
    game.steady(1).compute(8, "Game.physics:20").elsewhere("loader", "Level.parse:5").show();

    assertThat(tree(all()))
        .containsExactly(
            "application thread 6.00",
            " update 6.00",
            "  Game.input 6.00",
            "   Game.physics 6.00",
            "render thread 2.00",
            " draw 2.00",
            "  Frame.draw 2.00",
            "loader thread 1.00",
            " Level.parse 1.00");
  }

  @Test
  void recursionIsCountedOnceAndEachMethodHasItsHottestLine() {
    game.compute(6, "Game.walk:31", "Game.walk:31", "Game.walk:33");
    game.compute(2, "Game.walk:31", "Game.walk:32", "java.lang.Math.max:9").show();

    assertThat(methods(all()))
        .contains(
            "Game.walk 6.00 (3), 8.00 (4) at 33",
            "Math.max 2.00 (1), 2.00 (1) at 9",
            "Game.input – (0), 8.00 (4) at 10");
  }

  @Test
  void samplesThatSawMostOfAPhaseAreScaledToItsMeasuredTime() {
    game.compute(12, "Game.a:1").compute(4, "Game.b:2").unseen(4).show();

    assertThat(methods(all()))
        .contains("Game.a 15.00 (6), 15.00 (6) at 1", "Game.b 5.00 (2), 5.00 (2) at 2");
  }

  @Test
  void aHitchThatTheSamplerMissedIsNotSharedOutAmongOtherMethods() {
    game.steady(49).compute(4, "Game.physics:20").unseen(50);

    assertThat(beyondTypical())
        .containsExactly("update: mostly not sampled 4.00 to 54.00 (measured)");
    assertThat(methods(all()))
        .contains(
            "Game.physics 4.00 (100), 4.00 (100) at 20",
            "update: not sampled 1.00 (measured), 1.00 (measured)");
  }

  @Test
  void aPauseInsideAMeasuredStateIsNotCountedTwice() {
    game.measure(State.COLLECTING, 30, "Game.tidy:60").wasPaused(28);
    game.measure(State.SLEEPING, 10, "Game.nap:70").unseen(5).wasPaused(8).show(7);
    CallProfile profile = all();

    assertThat(tree(profile))
        .containsExactly(
            "application thread 45.00",
            " update 45.00",
            "  Game.input 40.00",
            "   Game.nap 10.00",
            "    sleeping 10.00",
            "   Game.tidy 30.00",
            "    collecting garbage 30.00",
            "  GC pause 5.00",
            "render thread 2.00",
            " draw 2.00",
            "  Frame.draw 2.00",
            "between phases 7.00",
            " GC pause 7.00");
    assertThat(profile.methods().stream().mapToDouble(method -> method.self().ms()).sum())
        .isCloseTo(54, within(1e-9));
  }

  @Test
  void timeLostToOtherProgramsIsNeverAMethods() {
    game.steady(30).compute(4, "Game.physics:20").preempted(40, "Game.physics:20");

    assertThat(beyondTypical())
        .containsExactly("lost to other programs (application thread) – to 40.00 (measured)");
    assertThat(methods(frame(game, 30))).contains("Game.physics 4.00 (22), 4.00 (22) at 20");
  }

  @Test
  void theDifferenceNamesTheUsersMethodsLargestFirstAndNoStraySample() {
    game.steady(30).compute(6, "Game.physics:20").compute(2, "Game.stray:3");
    game.measure(State.WAITING, 12, "Game.save:80", "java.lang.Object.wait:0");
    game.compute(30, "Game.plan:52", "java.util.HashMap.get:7");

    assertThat(beyondTypical())
        .containsExactly(
            "Game.plan – to 30.00 (15) at 52", "Game.save: waiting – to 12.00 (measured) at 80");
  }

  @Test
  void manyCalleesWithOneSampleEachAreNewsOfTheirCaller() {
    game.steady(30).compute(4, "Game.physics:20");
    IntStream.range(0, 12).forEach(i -> game.compute(2, "Game.plan:52", "Game.step" + i + ":1"));

    assertThat(beyondTypical()).containsExactly("Game.plan – to 24.00 (12) at 52");
  }

  @Test
  void aTypicalFrameThatNoSampleCaughtIsNoNews() {
    game.steady(30).unseen(4);

    assertThat(beyondTypical()).isEmpty();
  }

  @Test
  void framesWithoutSamplesSaySoAndAreNotCountedAsZero() {
    game.steady(10).deliver().steady(5);
    game.recording().samples().began(40_000_000);
    CallProfile profile = CallProfile.ofRun(game.analysis());

    assertThat(profile.gap())
        .contains(
            "samples of 5 frames have not arrived", "no samples of 3 frames", "other 7 frames");
    assertThat(methods(profile)).contains("Game.physics 4.00 (14), 4.00 (14) at 20");
    assertThat(CallProfile.newestWatched(game.analysis().run(), 48_000_000))
        .extracting(frame -> frame.number())
        .containsExactly(7L, 8L, 9L);
    assertThat(frame(game, 12).gap()).startsWith("The samples of this frame have not arrived");
    assertThat(frame(game, 12).methods()).isEmpty();
    assertThat(frame(game, 12).beyond(profile)).isEmpty();

    game.close();
    assertThat(frame(game, 12).gap()).startsWith("There are no samples of this frame");
  }

  @Test
  void twoRunsDifferOnlyBeyondTheLuckOfSampling() {
    SampledSource old = new SampledSource().steady(99);
    old.compute(60, "Game.gone:9").compute(4, "Game.physics:20").show().deliver();
    for (int i = 0; i < 100; i++) {
      game.compute(i < 24 ? 6 : 4, "Game.physics:20").compute(i < 3 ? 2 : 0, "Game.rare:1");
      game.compute(2, "Game.added:40", "java.lang.Math.sin:1").preempted(2, "Game.added:40").show();
    }

    assertThat(all().changesSince(CallProfile.ofRun(old.analysis())))
        .extracting(change -> change.label() + (change.ms() > 0 ? " up" : " down"))
        .containsExactly("Game.added up", "Game.gone down");
  }

  @Test
  void aFlameGraphIsBoundedAndZoomingBringsOutTheNarrowBoxes() {
    IntStream.range(0, 3_000)
        .forEach(i -> game.compute(2, "Game.all" + i / 100 + ":1", "Game.m" + i + ":1"));
    game.compute(2_000, Collections.nCopies(5_000, "Game.deep:1").toArray(String[]::new)).show();
    CallProfile profile = all();
    FlameGraph whole = FlameGraph.of(profile.root(), List.of());

    assertThat(whole.rows()).isEqualTo(FlameGraph.MOST_ROWS);
    assertThat(whole.boxes()).hasSizeLessThan(200);
    assertThat(profile.beyond(profile)).isEmpty();

    FlameGraph zoomed = FlameGraph.of(profile.root(), whole.at(3, 0).orElseThrow().path());
    assertThat(zoomed.at(3, 0.99).orElseThrow().label(60))
        .isEqualTo("Game.all0  200.00 ms (100 samples)");
    assertThat(zoomed.boxes())
        .filteredOn(box -> box.row() == 4)
        .hasSize(100)
        .allSatisfy(box -> assertThat(box.width()).isCloseTo(0.01, within(1e-9)));
  }
}
