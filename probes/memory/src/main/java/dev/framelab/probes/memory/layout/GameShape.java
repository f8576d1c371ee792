package dev.framelab.probes.memory.layout;

/**
 * What decides a game's C++ sizes. A sample's name is enough; any other game's frame follows from
 * its entries and its capacity.
 */
public record GameShape(String name, boolean hasTransforms, boolean hasTints, int capacity) {
  /** A game without tints. */
  public GameShape(String name, boolean hasTransforms, int capacity) {
    this(name, hasTransforms, false, capacity);
  }

  /** A game with the default settings, or one whose settings are not known yet. */
  public static GameShape of(String name) {
    return new GameShape(name, false, CourseTypes.RECTANGLE_CAPACITY);
  }
}
