package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.Assets;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Alignment;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.loop.Conductor;
import dev.framelab.engine.loop.EngineListener;
import dev.framelab.engine.loop.EngineRun;
import dev.framelab.engine.loop.Outcome;
import dev.framelab.engine.loop.RunOptions;
import dev.framelab.engine.opengl.OpenGl;
import dev.framelab.engine.scene.Camera;
import dev.framelab.probes.run.model.Picture;
import java.awt.Rectangle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextPixelsTest {
  private static final int WHITE = 0xFFFFFFFF;
  private static final Settings TINTED = Settings.defaults().withTints();

  /** A line of 24 pixels, in which a dot is 2 pixels and a character 12. */
  private static final float HEIGHT = 24f / (Film.SIDE / 2f);

  private static final class Writer implements Game {
    private final Settings settings;
    private final BiConsumer<Graphics, Font> write;
    private Font font;

    Writer(Settings settings, BiConsumer<Graphics, Font> write) {
      this.settings = settings;
      this.write = write;
    }

    @Override
    public Settings settings() {
      return settings;
    }

    @Override
    public void initialise(Application application) {
      font = Assets.loadFont();
    }

    @Override
    public void submit(Graphics graphics) {
      write.accept(graphics, font);
    }

    @Override
    public void cleanUp() {
      if (font.references() > 0) {
        font.release();
      }
    }
  }

  private static Picture picture(BiConsumer<Graphics, Font> write) {
    return Film.frame(new Writer(TINTED, write), 0);
  }

  private static BiConsumer<Graphics, Font> line(String text, Alignment alignment) {
    return (graphics, font) -> graphics.submitText(font, text, 0, 0, HEIGHT, WHITE, alignment);
  }

  private static RunOptions oneFrame(Conductor conductor) {
    return new RunOptions(false, true, false, 1, frame -> 0, conductor);
  }

  /** Returns the box around the pixels that are more than half covered. */
  private static Rectangle ink(Picture picture) {
    return IntStream.range(0, picture.width() * picture.height())
        .filter(i -> (picture.argb()[i] & 255) > 127)
        .mapToObj(i -> new Rectangle(i % picture.width(), i / picture.width(), 1, 1))
        .reduce(Rectangle::union)
        .orElseThrow();
  }

  private static List<Integer> cut(Picture picture, int left, int top, int width, int height) {
    return IntStream.range(0, width * height)
        .mapToObj(i -> picture.rgb(left + i % width, top + i / width))
        .toList();
  }

  @Test
  void aLetterIsUprightSharpAndInItsColour() {
    Picture picture =
        picture(
            (graphics, font) ->
                graphics.submitText(font, "F", 0, 0, HEIGHT, 0xFF40C0FF, Alignment.LEFT));
    assertThat(cut(picture, 127, 121, 10, 1)).as("the top bar").contains(0x40C0FF).startsWith(0);
    assertThat(cut(picture, 126, 131, 14, 1))
        .as("the stem, with no blur beside it")
        .containsExactly(0, 0, 0x40C0FF, 0x40C0FF, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    assertThat(List.of(picture.rgb(135, 121), picture.rgb(135, 134))).containsExactly(0x40C0FF, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "HEH, LEFT,   128, 121, 34, 14",
    "HEH, CENTRE, 111, 121, 34, 14",
    "HEH, RIGHT,   94, 121, 34, 14",
    "nun, LEFT,   128, 125, 34, 10",
    "p q, LEFT,   128, 125, 34, 14"
  })
  void aLineIsWhereItWasPut(String text, Alignment alignment, int x, int y, int width, int height) {
    assertThat(ink(picture(line(text, alignment)))).isEqualTo(new Rectangle(x, y, width, height));
  }

  @ParameterizedTest
  @CsvSource({"640, 96", "96, 640"})
  void noShapeOfPictureStretchesIt(int width, int height) {
    Game game =
        new Writer(
            TINTED,
            (graphics, font) ->
                graphics.submitText(font, "HEH", 0, 0, 48f / height, WHITE, Alignment.CENTRE));
    ByteBuffer pixels =
        ByteBuffer.allocateDirect(width * height * 4).order(ByteOrder.LITTLE_ENDIAN);
    WindowState window = new WindowState();
    window.resize(width, height);
    EngineRun.run(
        game,
        TINTED,
        oneFrame(Conductor.NONE),
        window,
        OpenGl.hosted((across, up) -> pixels),
        new EngineListener() {});
    assertThat(ink(Picture.flipped(width, height, pixels.asIntBuffer(), new int[width * height])))
        .isEqualTo(new Rectangle(width / 2 - 17, height / 2 - 7, 34, 14));
  }

  @Test
  void everyPrintableCharacterHasAGlyphOfItsOwnAndAnyOtherIsOneBox() {
    Picture picture =
        picture(
            (graphics, font) -> {
              for (int i = 0; i < 95; i++) {
                String text = Character.toString(' ' + i);
                int row = i / 16;
                float y = 1 - (row + 0.5f) * HEIGHT;
                graphics.submitText(font, text, i % 16 / 8f - 1, y, HEIGHT, WHITE, Alignment.LEFT);
              }
              graphics.submitText(
                  font, "é\n😀", -1, 1 - 6.5f * HEIGHT, HEIGHT, WHITE, Alignment.LEFT);
            });
    List<Integer> box = cut(picture, 0, 6 * 24, 11, 24);
    List<List<Integer>> glyphs =
        IntStream.range(0, 95)
            .mapToObj(i -> cut(picture, i % 16 * 16, i / 16 * 24, 11, 24))
            .toList();
    assertThat(glyphs).doesNotHaveDuplicates().doesNotContain(box);
    assertThat(IntStream.of(12, 24, 36).mapToObj(x -> cut(picture, x, 6 * 24, 11, 24)))
        .containsExactly(box, box, glyphs.get(0));
  }

  @Test
  void atAnAwkwardSizeAndPlaceALetterIsTheSameEachTime() {
    Picture picture =
        picture(
            (graphics, font) ->
                graphics.submitText(font, "mmmmm", -0.997f, 0.013f, 0.137f, WHITE, Alignment.LEFT));
    List<Integer> first = cut(picture, 9, 116, 9, 20);
    assertThat(first).anyMatch(rgb -> rgb == 0xFFFFFF);
    for (int x = 18; x < 45; x += 9) {
      List<Integer> next = cut(picture, x, 116, 9, 20);
      IntStream.range(0, first.size()).forEach(i -> Film.assertNear(next.get(i), first.get(i)));
    }
  }

  @Test
  void neitherACameraNorBatchingChangesItAndASpaceTakesNoSlot() {
    Camera camera = new Camera(30, 1, 10);
    camera.body().position().set(3, 4, -5);
    BiConsumer<Graphics, Font> text = line("Score 12", Alignment.CENTRE);
    Game game = new Writer(TINTED, text.andThen((graphics, font) -> graphics.submitCamera(camera)));
    List<Picture> batched = new ArrayList<>();
    List<Integer> slots = new ArrayList<>();
    Film.run(
        GraphicsApi.OPENGL,
        game,
        oneFrame(Conductor.BATCHING),
        (backend, frame, picture) -> {
          batched.add(picture.get());
          slots.add(frame.count());
        });
    assertThat(batched.get(0).argb()).isEqualTo(picture(text).argb());
    assertThat(slots).containsExactly(7);
  }

  @Test
  void aFontMayBeReleasedOnceItsTextIsSubmittedAndThenDrawsNoMore() {
    BiConsumer<Graphics, Font> text = line("HEH", Alignment.LEFT);
    Picture picture =
        picture(
            text.andThen((graphics, font) -> font.release()).andThen(line("W", Alignment.RIGHT)));
    assertThat(picture.argb()).isEqualTo(picture(text).argb());
  }

  @ParameterizedTest
  @CsvSource({"false, 0.1, Add withTints()", "true, -1, a height of 0 or more", "true, NaN, NaN"})
  void aMistakeIsNamedAndLeaksNothing(boolean tints, float height, String message) {
    Game game =
        new Writer(
            tints ? TINTED : Settings.defaults().withTransforms(),
            (graphics, font) ->
                graphics.submitText(font, "a", 0, 0, height, WHITE, Alignment.LEFT));
    Outcome outcome = Film.run(game, oneFrame(Conductor.NONE), picture -> {});
    assertThat(outcome.failure()).hasMessageContaining(message);
    assertThat(outcome.assetsLeft()).isZero();
  }
}
