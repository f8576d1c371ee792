package dev.framelab.engine.backend;

import dev.framelab.engine.limits.Limits;

/**
 * The keys, the size and the wish to close, as the game's own window or the workbench last gave
 * them. Any thread may read and write it.
 */
public final class WindowState {
  private volatile long keys;
  private volatile Size size = new Size(1, 1);
  private volatile boolean closeRequested;

  /** In pixels. */
  public record Size(int width, int height) {
    public static final int MAX_SIDE = Limits.PICTURE_SIDE;
  }

  /** A {@link KeyMask}. */
  public long keys() {
    return keys;
  }

  public void setKeys(long keys) {
    this.keys = keys;
  }

  public Size size() {
    return size;
  }

  public void resize(int width, int height) {
    size = atLeastOnePixel(width, height);
  }

  public boolean closeRequested() {
    return closeRequested;
  }

  public void requestClose() {
    closeRequested = true;
  }

  // A minimised window has no pixels, but a framebuffer and an aspect ratio need some.
  private static Size atLeastOnePixel(int width, int height) {
    return new Size(Math.max(1, width), Math.max(1, height));
  }
}
