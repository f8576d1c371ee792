package dev.framelab.engine.backend;

import dev.framelab.engine.limits.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The input, the size and the wish to close, as the game's own window or the workbench last gave
 * them. Any thread may read and write it.
 */
public final class WindowState {
  private final InputLog ownInput = new InputLog();
  private volatile InputLog hostInput = new InputLog();
  private volatile Size ownSize = new Size(1, 1);
  private volatile @Nullable Size hostSize;
  private volatile boolean poppedOut;
  private volatile boolean closeRequested;

  /** A picture's size, in pixels. */
  public record Size(int width, int height) {
    public static final int MAX_SIDE = Limits.PICTURE_SIDE;
  }

  /** Returns the keys and the mouse of the engine's own window, which the render thread writes. */
  public InputLog ownInput() {
    return ownInput;
  }

  public InputLog hostInput() {
    return hostInput;
  }

  /** Before the run: gives the engine the log that its host writes. */
  public void setHostInput(InputLog log) {
    hostInput = log;
  }

  /** The size of the next picture. */
  public Size size() {
    Size hosted = hostSize;
    return hosted == null || poppedOut ? ownSize : hosted;
  }

  /** Records the new size of the engine's own window. */
  public void resize(int width, int height) {
    ownSize = atLeastOnePixel(width, height);
  }

  /** Records the size of picture that the host, such as the workbench, wants. */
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
