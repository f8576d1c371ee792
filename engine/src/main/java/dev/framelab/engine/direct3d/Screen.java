package dev.framelab.engine.direct3d;

/** Where the {@link Canvas} is presented. */
interface Screen {
  String surfaceName();

  void pollEvents();

  /** A picture is about to be started. */
  default void begin() {}

  void present();

  default void awaitVsync() {}

  /** The GPU's time for the last picture, or -1. */
  default long gpuNanos() {
    return -1;
  }

  /** Releases the objects that the device does not keep. */
  void release();

  /** Comes last, since a swap chain must not outlive its window. */
  void destroyWindow();
}
