package dev.framelab.workbench.rendering;

import static dev.framelab.workbench.rendering.Film.assertNear;
import static dev.framelab.workbench.rendering.Film.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.engine.input.Key;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.samples.CameraAndPlayer;
import dev.framelab.samples.Crowd;
import dev.framelab.samples.EffectSwap;
import dev.framelab.samples.Empty;
import dev.framelab.samples.HouseAndMoon;
import dev.framelab.samples.LitScene;
import dev.framelab.samples.PixelHero;
import dev.framelab.samples.PulsingBackground;
import dev.framelab.samples.RectangleTriangle;
import dev.framelab.samples.Starfall;
import dev.framelab.samples.TwoSlots;
import dev.framelab.workbench.rendering.Film.Patch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplePixelsTest {
  private static final int WHITE = 0xFFFFFF;
  private static final int NAVY = 0x000040;
  private static final int SCARF = 0xE5405E;
  private static final int EYES = 0x6FF7E0;
  private static final int METEOR = 0xFFB347;
  private static final int WINDOWS = 0xFFDD77;
  private static final int SKY = 0x33527A;

  private static boolean isBlue(int rgb) {
    return (rgb & 255) > (rgb >> 16) + 40;
  }

  private static boolean isWarm(int rgb) {
    return (rgb >> 16) > (rgb & 255) + 40;
  }

  @Test
  void rectangleTriangleIsWhiteShapesOnNavyTheRightWayUp() {
    Picture picture = Film.frame(new RectangleTriangle(), 0);
    assertThat(
            List.of(
                at(picture, -0.78, 0.28),
                at(picture, -0.22, -0.28),
                at(picture, 0.5, 0.25),
                at(picture, 0.25, -0.28)))
        .containsOnly(WHITE);
    assertThat(
            List.of(
                at(picture, -0.82, 0),
                at(picture, 0, 0),
                at(picture, -0.5, 0.32),
                at(picture, 0.25, 0.28)))
        .containsOnly(NAVY);
  }

  @Test
  void hLeavesBackgroundWhereTheRectangleWas() {
    Picture picture = Film.frame(new RectangleTriangle(), 0, Key.H);
    assertThat(List.of(at(picture, -0.5, 0), at(picture, 0.5, 0))).containsExactly(NAVY, WHITE);
  }

  @Test
  void aColoursOnlyTheTriangleAndTheColourChangesWithTime() {
    List<Picture> pictures =
        Film.frames(new RectangleTriangle(), frame -> frame % 30 == 0, 61, Key.A);
    assertThat(pictures)
        .extracting(p -> at(p, 0.5, 0))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .doesNotContain(WHITE, NAVY);
    assertThat(pictures).allMatch(p -> at(p, -0.5, 0) == WHITE && at(p, 0, 0) == NAVY);
  }

  @Test
  void emptyIsOpaqueBlack() {
    assertThat(IntStream.of(Film.frame(new Empty(), 0).argb()).distinct())
        .containsExactly(0xFF000000);
  }

  @Test
  void effectSwapDrawsOneOnSpaceAndExchangesOnCtrl() {
    Picture plain = Film.frame(new EffectSwap(), 0);
    assertThat(isWarm(at(plain, -0.48, 0)) && isBlue(at(plain, 0.45, 0))).isTrue();
    Picture exchanged = Film.frame(new EffectSwap(), 0, Key.CTRL);
    assertThat(isBlue(at(exchanged, -0.48, 0)) && isWarm(at(exchanged, 0.45, 0))).isTrue();
    Picture one = Film.frame(new EffectSwap(), 0, Key.SPACE);
    assertThat(List.of(at(one, -0.48, 0), at(one, 0.45, 0)))
        .containsExactly(at(plain, -0.48, 0), at(plain, 0, 0.9));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 17, 50})
  void theBackgroundPulsesByItsFormula(int frame) {
    double t = frame / 60.0;
    long red = Math.round(255 * (0.15 + 0.1 * Math.cos(9 * t)));
    long green = Math.round(255 * (0.15 + 0.1 * Math.sin(2 * t)));
    long blue = Math.round(255 * (0.25 - 0.2 * Math.cos(5 * t)));
    assertNear(
        at(Film.frame(new PulsingBackground(), frame), -0.9, 0.9),
        (int) (red << 16 | green << 8 | blue));
  }

  @Test
  void pulsingBackgroundHidesItsRectangleOnF1AndChangesTheBoatOnF2() {
    Picture plain = Film.frame(new PulsingBackground(), 0);
    assertThat(at(plain, 0.4, 0.6) >> 16).isGreaterThan(230);
    assertThat(isWarm(at(plain, 0, -0.45))).isTrue();
    assertThat(at(Film.frame(new PulsingBackground(), 0, Key.F1), 0.4, 0.6))
        .isEqualTo(at(plain, -0.9, 0.9));
    Picture changed = Film.frame(new PulsingBackground(), 0, Key.F2);
    assertThat(isBlue(at(changed, 0, -0.45))).isTrue();
    assertThat(at(changed, 0.4, 0.6)).isEqualTo(at(plain, 0.4, 0.6));
  }

  @Test
  void twoSlotsClearsAFlagOnHAndSharesAnEffectOnA() {
    Picture plain = Film.frame(new TwoSlots(), 0);
    assertThat(isWarm(at(plain, -0.3, 0.25)) && isBlue(at(plain, 0.5, -0.45))).isTrue();
    Picture hidden = Film.frame(new TwoSlots(), 0, Key.H);
    assertThat(List.of(at(hidden, -0.3, 0.25), at(hidden, 0.5, -0.45)))
        .containsExactly(at(plain, 0.9, 0.9), at(plain, 0.5, -0.45));
    assertThat(isWarm(at(Film.frame(new TwoSlots(), 0, Key.A), 0.5, -0.45))).isTrue();
  }

  @Test
  void theHouseFadesFromPurpleToPinkUnderAWhiteCrescent() {
    List<Picture> pictures =
        Film.frames(new HouseAndMoon(), frame -> frame == 63 || frame == 188, 189);
    assertNear(at(pictures.get(0), 0.2, -0.5), 0x8C40D9);
    assertNear(at(pictures.get(1), 0.2, -0.5), 0xFF8CBF);
    assertNear(at(pictures.get(1), 0.2, 0.1), 0xB06184);
    assertThat(at(pictures.get(0), -0.72, 0.56)).isEqualTo(WHITE);
    assertNear(at(pictures.get(0), -0.55, 0.62), 0x0A0F3D);
  }

  @Test
  void pixelHeroFreezesOnCAndLosesItsStarOnH() {
    Picture plain = Film.frame(new PixelHero(), 0);
    assertThat(at(plain, 0, -0.125)).isEqualTo(SCARF);
    assertThat(isWarm(at(plain, 0.68, 0.56))).isTrue();
    Picture icy = Film.frame(new PixelHero(), 0, Key.C);
    assertThat(isBlue(at(icy, 0, -0.125))).isTrue();
    assertThat(at(icy, 0.68, 0.56)).isEqualTo(at(plain, 0.68, 0.56));
    assertNear(at(Film.frame(new PixelHero(), 0, Key.H), 0.68, 0.56), SKY);
  }

  /** In 12 frames at 1.5 units a second, 4 units from a 45° camera, a thing moves 23 pixels. */
  @ParameterizedTest
  @CsvSource({"LEFT, -23, 0", "RIGHT, 23, 0", "UP, 0, 23", "DOWN, 0, -23", "A, 23, 0", "D, -23, 0"})
  void arrowsMoveThePlayerAndAAndDTheCamera(Key key, double right, double up) {
    List<Patch> eyes =
        Film.frames(new CameraAndPlayer(), f -> f % 12 == 0, 13, key).stream()
            .map(p -> Patch.of(p, EYES))
            .toList();
    assertThat(eyes.get(1).x() - eyes.get(0).x()).isCloseTo(right, within(1.5));
    assertThat(eyes.get(1).y() - eyes.get(0).y()).isCloseTo(up, within(1.5));
  }

  /** From 4 units to 3.25 or 4.75, so the area changes by (4 / 3.25)² or (4 / 4.75)². */
  @ParameterizedTest
  @CsvSource({"W, 1.51", "S, 0.71"})
  void wAndSMoveTheCameraInAndOut(Key key, double growth) {
    List<Patch> copper =
        Film.frames(new CameraAndPlayer(), f -> f % 30 == 0, 31, key).stream()
            .map(p -> Patch.of(p, 0xF28C38))
            .toList();
    assertThat((double) copper.get(1).pixels() / copper.get(0).pixels())
        .isCloseTo(growth, within(0.1));
  }

  @Test
  void spaceChangesThePlayersMeshCItsEffectAndHHidesTheStar() {
    Picture plain = Film.frame(new CameraAndPlayer(), 0);
    assertThat(at(plain, 0, -0.045)).isEqualTo(SCARF);
    assertThat(isWarm(at(plain, 0.55, 0.51))).isTrue();
    assertThat(at(Film.frame(new CameraAndPlayer(), 0, Key.SPACE), 0, -0.06)).isEqualTo(0xFFF4DC);
    assertThat(isBlue(at(Film.frame(new CameraAndPlayer(), 0, Key.C), 0, -0.045))).isTrue();
    assertNear(at(Film.frame(new CameraAndPlayer(), 0, Key.H), 0.55, 0.51), SKY);
  }

  @Test
  void thePlayerMovesInEveryFrameUntilPTurnsPredictionOff() {
    List<Picture> smooth = Film.frames(new CameraAndPlayer(), f -> true, 16, Key.RIGHT);
    List<Picture> jerky = Film.frames(new CameraAndPlayer(), f -> true, 16, Key.RIGHT, Key.P);
    for (int frame = 1; frame < 16; frame++) {
      double x = Patch.of(smooth.get(frame), EYES).x();
      assertThat(x - Patch.of(smooth.get(frame - 1), EYES).x()).isCloseTo(1.93, within(1.0));
      assertThat(Patch.of(jerky.get(frame), EYES).x())
          .isEqualTo(Patch.of(smooth.get(frame - frame % 4), EYES).x());
    }
  }

  @Test
  void theLitSceneHasTexturesTintsAndALightAtTheUpperLeft() {
    Picture picture = Film.frame(new LitScene(), 0);
    assertThat(isBlue(at(picture, -0.9, 0.95))).as("the sky").isTrue();
    assertThat(isWarm(at(picture, -0.62, -0.3))).as("a crate").isTrue();
    int lit = at(picture, 0.43, -0.48);
    int shaded = at(picture, 0.55, -0.6);
    assertThat(isBlue(lit) && isBlue(shaded)).as("a tinted ball").isTrue();
    assertThat(lit & 255).isGreaterThan((shaded & 255) + 60);
  }

  @Test
  void theFloorIsSharperUnderNAndShowsItsMipmapsUnderM() {
    Picture linear = Film.frame(new LitScene(), 0);
    Picture nearest = Film.frame(new LitScene(), 0, Key.N);
    assertThat(coloursInTheBottomRows(nearest)).isLessThan(coloursInTheBottomRows(linear) / 4);
    Picture levels = Film.frame(new LitScene(), 0, Key.M);
    assertThat(isWarm(at(levels, 0, -0.97))).as("level 0, close by").isTrue();
    assertThat(isBlue(at(levels, 0.97, 0.08))).as("a small level, far away").isTrue();
  }

  private static long coloursInTheBottomRows(Picture picture) {
    return IntStream.of(picture.argb()).skip(Film.SIDE * (Film.SIDE - 10)).distinct().count();
  }

  @Test
  void starfallMovesBehindItsTitleUntilAPressStartsTheGame() {
    int gold = 0xFFE066;
    List<Picture> title = Film.frames(new Starfall(), frame -> frame % 10 == 0, 11);
    assertThat(Patch.of(title.get(0), gold).pixels()).isGreaterThan(300);
    assertThat(Patch.of(title.get(1), METEOR).y()).isLessThan(Patch.of(title.get(0), METEOR).y());

    Picture playing = Film.frame(new Starfall(), 3, Key.SPACE);
    assertThat(Patch.of(playing, gold).pixels()).isZero();
    assertThat(Patch.of(playing, WINDOWS).pixels()).isPositive();
  }

  @Test
  void starfallLeftAloneEndsWithTheTownDark() {
    Picture over = Film.frame(new Starfall(), 1100, Key.SPACE);
    assertThat(Patch.of(over, WINDOWS).pixels()).isZero();
    assertThat(Patch.of(over, 0xFFE066).pixels()).as("GAME OVER").isGreaterThan(200);
  }

  @Test
  void theCrowdMovesAndHasAboutAsMuchOfEachColour() {
    List<Picture> pictures = Film.frames(new Crowd(), frame -> frame % 5 == 0, 6);
    assertThat(pictures.get(0).argb()).isNotEqualTo(pictures.get(1).argb());
    for (int colour : new int[] {0xFF6666, 0xFFCC33, 0x33CC99, 0x9966FF}) {
      assertThat(Patch.of(pictures.get(0), colour).pixels()).isBetween(3_500, 5_000);
    }
  }
}
