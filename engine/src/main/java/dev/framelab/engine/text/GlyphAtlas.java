package dev.framelab.engine.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.framelab.engine.assets.TextureData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/**
 * Turns the grids of dots in {@code font.txt} into one image with a tile for each glyph.
 *
 * <p>The image is a distance field. A texel's alpha does not say whether it is ink, but how near it
 * is to the middle of a stroke. Filtering keeps such values right between the texels, so the shader
 * finds a sharp edge at any size.
 */
final class GlyphAtlas {
  static final int COLUMNS = 16;
  static final int ROWS = 6;

  /** A glyph's size in dots. */
  static final int WIDTH = 5;

  static final int HEIGHT = 9;

  /** A tile has a margin of one dot all round, so that filtering never reaches its neighbour. */
  static final int TILE_WIDTH = WIDTH + 2;

  static final int TILE_HEIGHT = HEIGHT + 2;

  /** The distance from a stroke, in dots, at which alpha has fallen to 0. */
  static final float REACH = 1.5f;

  private static final int BOX = COLUMNS * ROWS - 1;
  private static final int TEXELS_A_DOT = 4;

  private final List<String> lines = readGrids();

  private record Stroke(int fromX, int fromY, int toX, int toY) {
    float distanceTo(float x, float y) {
      int alongX = toX - fromX;
      int alongY = toY - fromY;
      int lengthSquared = Math.max(1, alongX * alongX + alongY * alongY);
      float part = ((x - fromX) * alongX + (y - fromY) * alongY) / lengthSquared;
      part = Math.max(0, Math.min(1, part));
      return Vector2f.distance(x, y, fromX + part * alongX, fromY + part * alongY);
    }
  }

  /** Returns the number of a character's tile. They are in ASCII order, and the box is last. */
  static int glyph(int codePoint) {
    return codePoint >= ' ' && codePoint <= '~' ? codePoint - ' ' : BOX;
  }

  TextureData image() {
    int tileWidth = TILE_WIDTH * TEXELS_A_DOT;
    int tileHeight = TILE_HEIGHT * TEXELS_A_DOT;
    int width = COLUMNS * tileWidth;
    int[] argb = new int[width * ROWS * tileHeight];
    for (int glyph = 0; glyph <= BOX; glyph++) {
      List<Stroke> strokes = strokes(glyph);
      int corner = glyph / COLUMNS * tileHeight * width + glyph % COLUMNS * tileWidth;
      for (int y = 0; y < tileHeight; y++) {
        for (int x = 0; x < tileWidth; x++) {
          argb[corner + y * width + x] = alpha(strokes, inDots(x), inDots(y)) << 24 | 0xFFFFFF;
        }
      }
    }
    return TextureData.of(width, ROWS * tileHeight, argb).withWrap(TextureData.Wrap.CLAMP);
  }

  /** Returns how far a texel's centre is past the centre of the glyph's first dot. */
  private static float inDots(int texel) {
    return (texel + 0.5f) / TEXELS_A_DOT - 1.5f;
  }

  private static int alpha(List<Stroke> strokes, float x, float y) {
    float nearest = REACH;
    for (Stroke stroke : strokes) {
      nearest = Math.min(nearest, stroke.distanceTo(x, y));
    }
    return Math.round(255 * (1 - nearest / REACH));
  }

  /** Joins each dot to its neighbours. A diagonal is left out where it would cut a corner. */
  private List<Stroke> strokes(int glyph) {
    List<Stroke> strokes = new ArrayList<>();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        if (!isDot(glyph, x, y)) {
          continue;
        }
        // With no neighbour to its right, a dot gets a stroke of no length, in case it is alone.
        strokes.add(new Stroke(x, y, isDot(glyph, x + 1, y) ? x + 1 : x, y));
        for (int toX = x - 1; toX <= x + 1; toX++) {
          boolean cutsCorner = toX != x && (isDot(glyph, toX, y) || isDot(glyph, x, y + 1));
          if (isDot(glyph, toX, y + 1) && !cutsCorner) {
            strokes.add(new Stroke(x, y, toX, y + 1));
          }
        }
      }
    }
    return strokes;
  }

  private boolean isDot(int glyph, int x, int y) {
    if (x < 0 || x >= WIDTH || y >= HEIGHT) {
      return false;
    }
    return lines.get(glyph / COLUMNS * HEIGHT + y).charAt(glyph % COLUMNS * (WIDTH + 1) + x) == '#';
  }

  private static List<String> readGrids() {
    try (InputStream file = requireNonNull(GlyphAtlas.class.getResourceAsStream("font.txt"))) {
      String text = new String(file.readAllBytes(), US_ASCII);
      return text.lines().filter(line -> line.matches("[.# ]+")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
