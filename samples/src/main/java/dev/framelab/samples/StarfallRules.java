package dev.framelab.samples;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import java.util.Random;

/**
 * What happens in {@link Starfall}. It reads no keys and draws nothing, so a test can play it. The
 * field is the square from −1 to 1.
 */
final class StarfallRules {
  static final int LIVES = 5;
  static final int ROCKETS = 3;
  static final int MOST_METEORS = 32;
  static final int MOST_BLASTS = 24;
  static final int MOST_SPARKS = 96;
  static final float GROUND = -0.84f;
  static final float TOWER_TOP = -0.62f;

  private static final float ROCKET_SPEED = 3.2f;
  private static final float RELOAD_SECONDS = 0.8f;
  private static final float BLAST_RADIUS = 0.16f;
  private static final float METEOR_RADIUS = 0.025f;
  private static final int LONGEST_CHAIN = 9;

  /** After a hit, the rest of that shower does no harm, and a hasty click starts no new game. */
  private static final float GRACE_SECONDS = 1.5f;

  enum Stage {
    /** The computer plays behind the title. */
    TITLE,
    PLAYING,
    GAME_OVER
  }

  final Pool meteors;
  final Pool rockets;
  final Pool blasts;
  final Pool sparks;

  // The seed is fixed, so the same input at the same steps always gives the same game.
  private final Random random = new Random(3);
  private Stage stage = Stage.TITLE;
  private int lives = LIVES;
  private int score;
  private int best;
  private float ammunition = ROCKETS;
  private float secondsPlayed;
  private float untilShower;
  private float grace;

  StarfallRules(Mesh comet, Mesh ring, Mesh glow, Effect effect) {
    meteors = new Pool(MOST_METEORS, comet, effect);
    rockets = new Pool(ROCKETS, comet, effect);
    blasts = new Pool(MOST_BLASTS, ring, effect);
    sparks = new Pool(MOST_SPARKS, glow, effect);
  }

  /** The game's one button: it fires at a place, or starts a game. */
  void press(float x, float y) {
    if (stage == Stage.PLAYING) {
      fire(x, y);
    } else if (grace == 0) {
      start();
    }
  }

  void step(float seconds) {
    meteors.step(seconds);
    rockets.step(seconds);
    blasts.step(seconds);
    sparks.step(seconds);
    ammunition = Math.min(ROCKETS, ammunition + seconds / RELOAD_SECONDS);
    grace = Math.max(0, grace - seconds);
    secondsPlayed = stage == Stage.PLAYING ? secondsPlayed + seconds : 0;
    untilShower -= seconds;
    if (untilShower <= 0) {
      spawnShower();
    }
    if (stage == Stage.TITLE) {
      playByItself();
    }
    burstRockets();
    collideMeteors();
  }

  private void start() {
    meteors.clear();
    rockets.clear();
    blasts.clear();
    stage = Stage.PLAYING;
    lives = LIVES;
    score = 0;
    ammunition = ROCKETS;
    untilShower = 0;
  }

  private void fire(float x, float y) {
    if (ammunition >= 1) {
      ammunition--;
      rockets.spawn(0, TOWER_TOP).flyTo(x, Math.max(y, GROUND), ROCKET_SPEED);
    }
  }

  private void playByItself() {
    for (int i = 0; i < meteors.size() && ammunition == ROCKETS; i++) {
      Actor meteor = meteors.get(i);
      if (meteor.position.y < 0) {
        float lead = meteor.position.distance(0, TOWER_TOP, 0) / ROCKET_SPEED;
        fire(
            meteor.position.x + meteor.velocity.x * lead,
            meteor.position.y + meteor.velocity.y * lead);
      }
    }
  }

  /** Showers come sooner, larger and faster as the game goes on. */
  private void spawnShower() {
    untilShower = Math.max(0.8f, 2.2f - secondsPlayed / 50);
    int count = random.nextInt(2, Math.min(8, 5 + (int) secondsPlayed / 20));
    float speed = (0.3f + secondsPlayed / 250) * random.nextFloat(0.85f, 1.15f);
    float from = random.nextFloat(-0.7f, 0.7f);
    float to = random.nextFloat(-0.7f, 0.7f);
    float aside = 0;
    for (int i = 0; i < count; i++) {
      meteors.spawn(from + aside, 1.05f + 0.1f * i).flyTo(to + aside, GROUND, speed);
      aside = Math.max(-0.27f, Math.min(0.27f, aside + random.nextFloat(-0.17f, 0.17f)));
    }
  }

  private void burstRockets() {
    for (int i = 0; i < rockets.size(); i++) {
      if (rockets.get(i).isOver()) {
        spawnBlast(rockets.get(i), 0);
      }
    }
  }

  private void collideMeteors() {
    for (int i = meteors.size() - 1; i >= 0; i--) {
      Actor meteor = meteors.get(i);
      int chain = chainThatReaches(meteor);
      if (chain > 0) {
        spawnBlast(meteor, chain);
        spawnSparks(meteor);
        meteors.destroy(i);
        if (stage == Stage.PLAYING) {
          score += points(chain);
          best = Math.max(best, score);
        }
      } else if (meteor.isOver()) {
        spawnSparks(meteor);
        hitTown();
      }
    }
  }

  /** Returns the meteor's place in the longest chain of blasts that touches it, or 0. */
  private int chainThatReaches(Actor meteor) {
    int chain = 0;
    for (int i = 0; i < blasts.size(); i++) {
      Actor blast = blasts.get(i);
      if (blast.position.distance(meteor.position) < radius(blast) + METEOR_RADIUS) {
        chain = Math.max(chain, blast.chain + 1);
      }
    }
    return Math.min(chain, LONGEST_CHAIN);
  }

  private void hitTown() {
    if (stage == Stage.PLAYING && grace == 0) {
      grace = GRACE_SECONDS;
      lives--;
      stage = lives == 0 ? Stage.GAME_OVER : Stage.PLAYING;
    }
  }

  private void spawnBlast(Actor source, int chain) {
    Actor blast = blasts.spawn(source.position.x, source.position.y);
    blast.lifetime = 0.9f;
    blast.chain = chain;
  }

  private void spawnSparks(Actor source) {
    for (int i = 0; i < 8; i++) {
      Actor spark = sparks.spawn(source.position.x, source.position.y);
      spark.lifetime = random.nextFloat(0.5f, 1);
      spark.velocity.set(random.nextFloat(-0.45f, 0.45f), random.nextFloat(-0.1f, 0.7f), 0);
      spark.object.body().acceleration().y = -1.2f;
    }
  }

  /** A blast swells quickly, and then holds its size. */
  static float radius(Actor blast) {
    return BLAST_RADIUS * (1 - (float) Math.pow(1 - blast.progress(), 5));
  }

  static int points(int chain) {
    return 10 * chain;
  }

  Stage stage() {
    return stage;
  }

  int lives() {
    return lives;
  }

  int score() {
    return score;
  }

  int best() {
    return best;
  }

  /** The rockets that are ready. The fraction is how far the next one has been loaded. */
  float ammunition() {
    return ammunition;
  }

  /** Is 1 when the town has just been hit, and falls to 0. */
  float shock() {
    return grace / GRACE_SECONDS;
  }
}
