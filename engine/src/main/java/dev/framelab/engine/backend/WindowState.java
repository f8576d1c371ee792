package dev.framelab.engine.backend;

import dev.framelab.engine.limits.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The keys, the size and the wish to close, as the game's own window or the workbench last gave
 * them. Any thread may read and write it.
 */
public final class WindowState {
  private volatile long keys;
  private volatile Size ownSize = new Size(1, 1);
  private volatile @Nullable Size hostSize;
  private volatile boolean poppedOut;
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

  /** The size of the next picture. */
  public Size size() {
    Size hosted = hostSize;
    return hosted == null || poppedOut ? ownSize : hosted;
  }

  /** The engine's own window has this size. */
  public void resize(int width, int height) {
    ownSize = atLeastOnePixel(width, height);
  }

  /** A host wants pictures of this size. */
  public void resizeHosted(Size size) {
    hostSize = atLeastOnePixel(size.width(), size.height());
  }

  /** Whether a hosted engine is to show its picture in a window of its own. */
  public boolean poppedOut() {
    return poppedOut;
  }

  public void setPoppedOut(boolean poppedOut) {
    this.poppedOut = poppedOut;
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
