package dev.framelab.engine.opengl;

/** What a picture is drawn into, and how it is presented. */
interface Screen {
  /** Makes it ready to take a picture of this size. */
  default void begin(int width, int height) {}

  void present();

  /** Deletes its GPU objects. */
  default void delete() {}
}
