package dev.framelab.engine.text;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Alignment;
import dev.framelab.engine.game.Graphics;
import org.joml.Matrix4f;

/**
 * Lays out a line of text as ordinary tinted pairs, one for each character but a space. A pair's
 * transform takes the font's tile straight to the picture, and its z says which glyph to show.
 */
public final class TextLine {
  /** Sizes in the font's dots. */
  static final int CAPITAL_HEIGHT = 7;

  private static final int ADVANCE = GlyphAtlas.WIDTH + 1;
  private static final int LINE_HEIGHT = 2 * ADVANCE;

  private TextLine() {}

  /** Does the work of {@link Graphics#submitText}. The matrix is only room to work in. */
  public static void submit(
      Graphics graphics,
      WindowState.Size picture,
      Matrix4f transform,
      GpuFont font,
      CharSequence text,
      float x,
      float y,
      float height,
      int colour,
      Alignment alignment) {
    if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(height) && height >= 0)) {
      throw new IllegalArgumentException(
          "Text needs a finite place and a height of 0 or more, but got (%s, %s) and %s."
              .formatted(x, y, height));
    }
    // All is worked out in whole pixels, so that every character meets them in the same way.
    // Otherwise one letter would be sharp and the next one blurred.
    float pixelsAcross = picture.width() / 2f;
    float pixelsUp = picture.height() / 2f;
    float advance = Math.round(height * pixelsUp * ADVANCE / LINE_HEIGHT);
    float dot = advance / ADVANCE;
    float width = Character.codePointCount(text, 0, text.length()) * advance - dot;
    float left = Math.round((x + 1) * pixelsAcross - width * partBefore(alignment));
    float baseline = Math.round((y + 1) * pixelsUp - dot * CAPITAL_HEIGHT / 2);
    for (int i = 0; i < text.length(); left += advance) {
      int character = Character.codePointAt(text, i);
      i += Character.charCount(character);
      if (character != ' ') {
        transform
            .translation(
                left / pixelsAcross - 1, baseline / pixelsUp - 1, GlyphAtlas.glyph(character))
            .scale(dot / pixelsAcross, dot / pixelsUp, 1);
        graphics.submit(font.tile, font.ink, transform, colour);
      }
    }
  }

  /** Returns how much of the line is to the left of its place: none, half or all. */
  private static float partBefore(Alignment alignment) {
    return switch (alignment) {
      case LEFT -> 0;
      case CENTRE -> 0.5f;
      case RIGHT -> 1;
    };
  }
}
