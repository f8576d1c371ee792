package dev.framelab.engine.input;

/** The keyboard as it was at the start of this iteration. Application thread only. */
public interface Keys {
  /**
   * {@return whether the key is held}
   *
   * @param key the key
   */
  boolean isDown(Key key);

  /**
   * {@return -1, 0 or 1, for a pair of keys that push in opposite directions}
   *
   * @param negative the key that gives -1
   * @param positive the key that gives 1
   */
  default float axis(Key negative, Key positive) {
    return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
  }
}
