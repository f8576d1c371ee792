package dev.framelab.probes.memory.layout;

/**
 * What decides a game's C++ sizes. A sample's name is enough; any other game's frame follows from
 * its entries and its capacity.
 */
public record GameShape(String name, boolean hasTransforms, int capacity) {
  /** A game with the default settings, or one whose settings are not known yet. */
  public static GameShape of(String name) {
    return new GameShape(name, false, CourseTypes.RECTANGLE_CAPACITY);
  }
}
