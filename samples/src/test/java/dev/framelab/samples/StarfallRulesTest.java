package dev.framelab.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.samples.StarfallRules.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StarfallRulesTest {
  private static final float STEP = 1f / 60;
  private static final Unused UNUSED = new Unused("unused", 1);

  private final StarfallRules rules = newRules();

  /** The rules only pass their assets on to the objects. */
  private record Unused(String name, int references) implements Mesh, Effect {
    @Override
    public void retain() {}

    @Override
    public void release() {}
  }

  private static StarfallRules newRules() {
    return new StarfallRules(UNUSED, UNUSED, UNUSED, UNUSED);
  }

  private void play(float seconds) {
    for (int i = 0; i < Math.round(seconds / STEP); i++) {
      rules.step(STEP);
    }
  }

  @Test
  void theTitlePlaysByItselfForNoScoreAndNoLives() {
    int blasts = 0;
    for (int second = 0; second < 120; second++) {
      play(1);
      blasts += rules.blasts.size();
    }
    assertThat(blasts).isGreaterThan(60);
    assertThat(List.of(rules.stage(), rules.score(), rules.lives()))
        .containsExactly(Stage.TITLE, 0, 5);
  }

  @Test
  void aRocketBurstsWhereItWasAimedAndEachMeteorOfAChainIsWorthMore() {
    rules.press(0, 0);
    for (float x : new float[] {0.4f, 0.55f, 0.7f, -0.5f}) {
      rules.meteors.spawn(x, 0).lifetime = 100;
    }
    rules.press(0.3f, 0);
    play(1.5f);
    assertThat(rules.score()).isEqualTo(10 + 20 + 30);
  }

  @Test
  void onlyThreeRocketsAreReadyAndTheyReload() {
    for (int i = 0; i < 10; i++) {
      rules.press(0, 0.9f);
    }
    assertThat(List.of(rules.rockets.size(), (int) rules.ammunition())).containsExactly(3, 0);
    play(1);
    assertThat(List.of(rules.rockets.size(), (int) rules.ammunition())).containsExactly(0, 1);
  }

  @Test
  void aRocketAimedAtItsOwnTowerBurstsThere() {
    rules.press(0, 0);
    rules.press(0, StarfallRules.TOWER_TOP);
    play(0.1f);
    assertThat(rules.blasts.size()).isOne();
    assertThat(rules.blasts.get(0).position.y).isEqualTo(StarfallRules.TOWER_TOP);
  }

  @Test
  void meteorsThatLandTogetherCostOneLife() {
    rules.press(0, 0);
    rules.meteors.spawn(0, -0.7f).flyTo(0, StarfallRules.GROUND, 1);
    rules.meteors.spawn(0, -0.5f).flyTo(0, StarfallRules.GROUND, 1);
    play(2);
    assertThat(rules.lives()).isEqualTo(4);
  }

  @Test
  void theLastLifeEndsTheGameAndAfterAMomentAPressStartsAnother() {
    rules.press(0, 0);
    rules.meteors.spawn(0, 0).lifetime = 100;
    rules.press(0, 0);
    for (int i = 0; i < 3600 && rules.stage() == Stage.PLAYING; i++) {
      rules.step(STEP);
    }
    rules.press(0, 0);
    assertThat(List.of(rules.stage(), rules.lives(), rules.score()))
        .containsExactly(Stage.GAME_OVER, 0, 10);
    play(1.6f);
    rules.press(0, 0);
    assertThat(List.of(rules.stage(), rules.lives(), rules.score(), rules.best()))
        .containsExactly(Stage.PLAYING, 5, 0, 10);
  }

  @Test
  void theSameClicksGiveTheSameGames() {
    assertThat(scoresUnderRandomClicks())
        .isEqualTo(scoresUnderRandomClicks())
        .anyMatch(score -> score > 100);
  }

  private static List<Integer> scoresUnderRandomClicks() {
    StarfallRules rules = newRules();
    Random random = new Random(1);
    List<Integer> scores = new ArrayList<>();
    for (int click = 0; click < 1000; click++) {
      rules.press(random.nextFloat(-1, 1), random.nextFloat(-1, 1));
      for (int steps = random.nextInt(40); steps > 0; steps--) {
        rules.step(STEP);
      }
      scores.add(rules.score());
    }
    return scores;
  }

  @Test
  void aFullPoolReusesItsLastActorAndADestroyedOneComesBackClean() {
    Pool pool = new Pool(2, UNUSED, UNUSED);
    Actor first = pool.spawn(1, 0);
    first.flyTo(5, 5, 1);
    Actor second = pool.spawn(2, 0);
    assertThat(pool.spawn(3, 0)).isSameAs(second);
    pool.destroy(0);
    assertThat(List.of(pool.get(0), pool.spawn(4, 0))).containsExactly(second, first);
    assertThat(List.of(first.velocity.length(), first.lifetime)).containsOnly(0f);
  }
}
