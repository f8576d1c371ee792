package dev.framelab.engine.input;

/**
 * The keyboard and the mouse as they were at the start of this iteration. Application thread only.
 *
 * <p>{@code input} and {@code simulationInput} are each told of every press and every release once,
 * however short the tap. If a key was tapped twice between two calls of a hook, the second tap
 * waits for the following call. The other hooks are told of none.
 */
public interface Keys {
  /**
   * {@return whether the key is held}
   *
   * @param key the key
   */
  boolean isDown(Key key);

  /**
   * {@return whether the key went down since this hook was last called} It may be up again by now.
   *
   * @param key the key
   */
  default boolean wasPressed(Key key) {
    return false;
  }

  /**
   * {@return whether the key went up since this hook was last called} It may be down again by now.
   *
   * @param key the key
   */
  default boolean wasReleased(Key key) {
    return false;
  }

  /**
   * {@return -1, 0 or 1, for a pair of keys that push in opposite directions}
   *
   * @param negative the key that gives -1
   * @param positive the key that gives 1
   */
  default float axis(Key negative, Key positive) {
    return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
  }

  /** {@return the mouse's place and its wheel} Its buttons are keys, such as MOUSE_LEFT. */
  default Mouse mouse() {
    return NoMouse.INSTANCE;
  }
}
