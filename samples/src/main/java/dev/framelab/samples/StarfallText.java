package dev.framelab.samples;

import dev.framelab.engine.assets.Font;
import dev.framelab.engine.game.Alignment;
import dev.framelab.engine.game.Graphics;
import dev.framelab.samples.StarfallRules.Stage;
import org.joml.Vector2fc;

/** The words and numbers of {@link Starfall}. */
final class StarfallText {
  /** Each character takes a slot: three for each blast's points, and the fullest screen's words. */
  static final int MOST_CHARACTERS = 3 * StarfallRules.MOST_BLASTS + 120;

  private static final int WHITE = 0xFFFFFFFF;
  private static final int GOLD = 0xFFFFE066;
  private static final int PALE = 0xFFC9CCF2;

  // Java makes a literal's String when its line first runs, which could be in the middle of a game.
  // A constant's is made with its class.
  private static final String TITLE = "STARFALL";
  private static final String HOW = "Click to burst a rocket in the sky.";
  private static final String WHY = "Chain the meteors, and save the town.";
  private static final String START = "Click to play";
  private static final String GAME_OVER = "GAME OVER";
  private static final String AGAIN = "Click to play again";
  private static final String SCORE = "Score ";
  private static final String LIVES = "Lives ";
  private static final String BEST = "Best ";
  private static final String PLUS = "+";

  /** One builder serves every number, where {@code "Score " + score} would make garbage. */
  private final StringBuilder line = new StringBuilder(32);

  private final Font font;
  private final StarfallRules rules;
  private final Vector2fc corner;

  /** The corner is the place in the field that the picture's top right shows. It may change. */
  StarfallText(Font font, StarfallRules rules, Vector2fc corner) {
    this.font = font;
    this.rules = rules;
    this.corner = corner;
  }

  void submit(Graphics graphics) {
    if (rules.stage() == Stage.TITLE) {
      centre(graphics, TITLE, 0, 0.42f, 0.3f, GOLD);
      centre(graphics, HOW, 0, 0.18f, 0.09f, PALE);
      centre(graphics, WHY, 0, 0.07f, 0.09f, PALE);
      centre(graphics, START, 0, -0.14f, 0.12f, blink(graphics));
      return;
    }
    for (int i = 0; i < rules.blasts.size(); i++) {
      Actor blast = rules.blasts.get(i);
      if (blast.chain > 0) {
        CharSequence points = label(PLUS, StarfallRules.points(blast.chain));
        int colour = Starfall.tint(0xFFFFFF, 3 * (1 - blast.progress()));
        centre(graphics, points, blast.position.x, blast.position.y, 0.09f, colour);
      }
    }
    float height = 0.11f / corner.y();
    float top = 1 - 0.7f * height;
    graphics.submitText(
        font, label(SCORE, rules.score()), -0.95f, top, height, WHITE, Alignment.LEFT);
    graphics.submitText(
        font, label(LIVES, rules.lives()), 0.95f, top, height, WHITE, Alignment.RIGHT);
    if (rules.stage() == Stage.GAME_OVER) {
      centre(graphics, GAME_OVER, 0, 0.36f, 0.26f, GOLD);
      centre(graphics, label(BEST, rules.best()), 0, 0.12f, 0.12f, PALE);
      if (rules.shock() == 0) {
        centre(graphics, AGAIN, 0, -0.14f, 0.12f, blink(graphics));
      }
    }
  }

  private CharSequence label(String words, int number) {
    line.setLength(0);
    return line.append(words).append(number);
  }

  /** Text is placed in the picture, and not in the field, so this converts. */
  private void centre(
      Graphics graphics, CharSequence text, float x, float y, float height, int argb) {
    graphics.submitText(
        font, text, x / corner.x(), y / corner.y(), height / corner.y(), argb, Alignment.CENTRE);
  }

  private static int blink(Graphics graphics) {
    return Starfall.tint(
        0xFFFFFF, 0.75f + 0.35f * (float) Math.cos(4 * graphics.simulationSeconds()));
  }
}
