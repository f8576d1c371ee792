package dev.framelab.probes.run.analysis;

import static dev.framelab.probes.run.model.GpuPast.Why.COMPILING;
import static dev.framelab.probes.run.model.GpuPast.Why.WAITING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.source.JavaSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

/** What is blamed in a Java game, and what only looks like it. */
class GpuFindingsTest {
  private final JavaSource game = new JavaSource();

  /** Plays 600 frames, in each of which one line has so many textures alive. */
  private static List<String> findingsWith(IntUnaryOperator aliveInFrame) {
    JavaSource game = new JavaSource();
    List<Integer> alive = new ArrayList<>();
    for (int frame = 0; frame < 600; frame++) {
      int wanted = aliveInFrame.applyAsInt(frame);
      while (alive.size() != wanted) {
        if (alive.size() < wanted) {
          alive.add(game.make("texture", "Game.java:52", 64L));
        } else {
          game.delete(alive.remove(0));
        }
      }
      game.play(1);
    }
    game.close();
    return game.analysis().findings().stream().map(Finding::id).toList();
  }

  @Test
  void aPileUpNamesItsLineAndItsGrowthAndFailsNothing() {
    game.leak(300).close();

    assertThat(game.analysis().findings())
        .extracting(Finding::id, Finding::site, Finding::count, Finding::message)
        .containsExactly(
            tuple(
                "objects-pile-up",
                "Game.java:52",
                239L,
                "GPU objects that are made at Game.java:52 pile up. The textures that are alive rose from 61 in frame 60 to 300 in frame 299, 3.8 s later. They hold 307,200 bytes."));
    assertThat(game.analysis().passed()).isTrue();
  }

  @Test
  void aLeakIsFoundIfItIsSlowOrLateOrHiddenInChurn() {
    assertThat(findingsWith(frame -> frame / 50)).containsExactly("objects-pile-up");
    assertThat(findingsWith(frame -> Math.max(0, frame - 430))).containsExactly("objects-pile-up");
    assertThat(findingsWith(frame -> frame / 5 + frame % 7)).containsExactly("objects-pile-up");
  }

  @Test
  void aLeakIsStillFoundAfterTheGameHasGoneBackToItsMenu() {
    game.leak(300).drawing(20).play(300);

    assertThat(game.analysis().findings()).extracting(Finding::id).contains("objects-pile-up");
  }

  @Test
  void loadsPoolsCachesAndChurnAreNoPileUp() {
    Random random = new Random(15);

    assertThat(findingsWith(frame -> Math.min(frame, 100))).as("a load at the start").isEmpty();
    assertThat(findingsWith(frame -> Math.min(Math.max(0, frame - 530), 60)))
        .as("a level's load")
        .isEmpty();
    assertThat(findingsWith(frame -> Math.min(frame, 480))).as("a pool that fills").isEmpty();
    assertThat(findingsWith(frame -> frame % 200)).as("a cache that is emptied").isEmpty();
    assertThat(findingsWith(frame -> random.nextInt(20, 60))).as("churn").isEmpty();
  }

  @Test
  void objectsThatWentUnseenLeaveAPileUpUnjudged() {
    game.leak(300).recording().gpu().missedSome();

    assertThat(game.analysis().findings()).isEmpty();
    assertThat(game.analysis().couldFind("objects-pile-up")).isFalse();
    assertThat(game.analysis().gpuObjects().orElseThrow().caution()).contains("unseen");
  }

  @Test
  void onlyStallsInTheMiddleOfPlayAreBlamedEvenBesideALeak() {
    game.play(40).stall(COMPILING, 2, "Start.java:1").play(20);
    game.drawing(12).play(60).stall(COMPILING, 2, "LoadingScreen.java:2").play(60);
    game.drawing(2_000)
        .leak(70)
        .stall(COMPILING, 2, "Boss.java:3")
        .stall(COMPILING, 1, "Boss.java:4")
        .stall(WAITING, 1, "Hud.java:4");
    game.leak(20).stall(WAITING, 4, "Hud.java:4").leak(100);
    for (int i = 0; i < 20; i++) {
      game.make("buffer", "Level.java:5", 64L);
    }
    game.stall(COMPILING, 2, "Level.java:6").leak(100).stall(WAITING, 2, "Screenshot.java:7");
    game.leak(1).close();

    assertThat(game.analysis().findings())
        .extracting(Finding::id, Finding::site, Finding::frame, Finding::count)
        .containsExactly(
            tuple("objects-pile-up", "Game.java:52", 470L, 290L),
            tuple("waited-in-play", "Hud.java:4", 270L, 2L),
            tuple("compiled-in-play", "Boss.java:3", 250L, 1L));
    assertThat(game.analysis().findings().get(2).message())
        .endsWith("Boss.java:3 and glLinkProgram at Boss.java:4. That took 3.0 ms in frame 250.");
  }

  @Test
  void aRunThatIsTooShortCannotSayThatThereIsNone() {
    game.play(50).close();

    assertThat(List.of("objects-pile-up", "compiled-in-play", "waited-in-play", "leak"))
        .noneMatch(game.analysis()::couldFind);
    assertThat(game.analysis().couldFind("deleted-twice")).isTrue();
  }

  @Test
  void theGamesStartIsNoHitchAndALiveRunWarmsUp() {
    game.stall(COMPILING, 900, "Game.java:21").play(200).close();

    assertThat(game.analysis().findings()).isEmpty();
    assertThat(game.analysis().timing().busiestMax()).contains(4.0);
    assertThat(new JavaSource(null, "Game").play(100).analysis().warmingUp()).isTrue();
  }

  @Test
  void aVeryLongHistoryLosesItsOldestFramesAndGuessesNothingOfThem() {
    game.play(1_000);
    for (int frame = 0; frame < 1_000; frame++) {
      for (int line = 0; line < 400; line++) {
        GpuPast.Level level = new GpuPast.Level(frame, frame + 1, 1, 0, 0, 0);
        game.recording().gpu().counted("query", "Churn.java:" + line, level);
      }
    }
    GpuObjects objects = game.analysis().gpuObjects().orElseThrow();

    assertThat(objects.frames()).hasSizeBetween(500, 750);
    assertThat(objects.totalAt(100).aliveText()).isEqualTo("–");
    assertThat(objects.total().madeText()).isEqualTo("400,004");
  }

  @Test
  void aLookBackHasTheObjectsOfThatFrame() {
    game.play(10).delete(JavaSource.TEXTURE).leak(10).close();
    GpuObjects then = game.analysis().at(5).gpuObjects().orElseThrow();
    GpuObjects now = game.analysis().gpuObjects().orElseThrow();

    assertThat(then.byLine()).hasSize(4);
    assertThat(then.total().bytesText()).isEqualTo("266,240");
    assertThat(now.byKind())
        .extracting(
            GpuObjects.Group::kind, GpuObjects.Group::aliveText, GpuObjects.Group::bytesText)
        .containsExactly(
            tuple("texture", "10", "10,240"),
            tuple("buffer", "1", "4,096"),
            tuple("program", "1", "–"),
            tuple("vertex array", "1", "–"));
    assertThat(now.series(now.total(), 2, GpuPast.Level::alive)).containsExactly(4, 13);
  }
}
