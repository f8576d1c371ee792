package dev.framelab.engine.opengl;

/** What a picture is drawn into, and how it is presented. */
interface Screen {
  /** Makes it ready to take a picture of this size. */
  default void begin(int width, int height) {}

  void present();

  /** Called after the context has taken its events. */
  default void followWindow() {}

  default void awaitVsync() {}

  /** The GPU's time for the last picture, or -1. */
  default long gpuNanos() {
    return -1;
  }

  /** Deletes its GPU objects. */
  default void delete() {}
}
