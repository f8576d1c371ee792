package dev.framelab.engine.backend;

/** Where a back end's pictures go: into a window, or back to a host. Render thread only. */
public interface Screen {
  /** Passes the window's input, size and close request on to the {@link WindowState}. */
  default void pollEvents() {}

  /** Gets ready for a picture of this size, which is about to be drawn. */
  default void begin(int width, int height) {}

  /** Shows the picture, or reads it back for a host. */
  void present();

  /** Waits for the monitor's refresh, if {@link #present} has left that to be done. */
  default void awaitVsync() {}

  /** Returns the GPU's time for the last picture, or -1 if that is not known. */
  default long gpuNanos() {
    return -1;
  }

  /** Frees the screen's own GPU objects. */
  default void release() {}
}
