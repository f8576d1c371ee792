package dev.framelab.engine.game;

/** Which part of a line of text is at the place given for it. */
public enum Alignment {
  /** Its left end. */
  LEFT,
  /** Its middle. */
  CENTRE,
  /** Its right end. */
  RIGHT
}
