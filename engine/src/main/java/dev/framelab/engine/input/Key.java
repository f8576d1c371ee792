package dev.framelab.engine.input;

/** The keys and mouse buttons that a game can read, through {@link Keys}. */
public enum Key {
  /** The letter A. */
  A,
  /** The letter B. */
  B,
  /** The letter C. */
  C,
  /** The letter D. */
  D,
  /** The letter E. */
  E,
  /** The letter F. */
  F,
  /** The letter G. */
  G,
  /** The letter H. */
  H,
  /** The letter I. */
  I,
  /** The letter J. */
  J,
  /** The letter K. */
  K,
  /** The letter L. */
  L,
  /** The letter M. */
  M,
  /** The letter N. */
  N,
  /** The letter O. */
  O,
  /** The letter P. */
  P,
  /** The letter Q. */
  Q,
  /** The letter R. */
  R,
  /** The letter S. */
  S,
  /** The letter T. */
  T,
  /** The letter U. */
  U,
  /** The letter V. */
  V,
  /** The letter W. */
  W,
  /** The letter X. */
  X,
  /** The letter Y. */
  Y,
  /** The letter Z. */
  Z,
  /** The digit 0. */
  DIGIT0,
  /** The digit 1. */
  DIGIT1,
  /** The digit 2. */
  DIGIT2,
  /** The digit 3. */
  DIGIT3,
  /** The digit 4. */
  DIGIT4,
  /** The digit 5. */
  DIGIT5,
  /** The digit 6. */
  DIGIT6,
  /** The digit 7. */
  DIGIT7,
  /** The digit 8. */
  DIGIT8,
  /** The digit 9. */
  DIGIT9,
  /** The function key F1. */
  F1,
  /** The function key F2. */
  F2,
  /** The function key F3. */
  F3,
  /** The function key F4. */
  F4,
  /** The function key F5. */
  F5,
  /** The function key F6. */
  F6,
  /** The function key F7. */
  F7,
  /** The function key F8. */
  F8,
  /** The function key F9. */
  F9,
  /** The function key F10. */
  F10,
  /** The function key F11. */
  F11,
  /** The function key F12. */
  F12,
  /** The left arrow. */
  LEFT,
  /** The right arrow. */
  RIGHT,
  /** The up arrow. */
  UP,
  /** The down arrow. */
  DOWN,
  /** The space bar. */
  SPACE,
  /** Enter. */
  ENTER,
  /** Either Ctrl key. */
  CTRL,
  /** Either Shift key. */
  SHIFT,
  /** The mouse's left button. */
  MOUSE_LEFT,
  /** The mouse's right button. */
  MOUSE_RIGHT,
  /** The mouse's middle button, which is often its wheel. */
  MOUSE_MIDDLE
}
