package dev.framelab.workbench.handoff;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/**
 * What one picture has in it. A frame structure holds the same, waiting to be drawn.
 *
 * @param garbled the meshes that had been destroyed when they were drawn
 */
public record Image(Sky sky, List<Shape> meshes, List<Shape> garbled) {
  static final Image BLANK = new Image(Sky.BLACK, List.of(), List.of());

  /** A clear colour. An empty frame's is black, as in the engine. */
  public enum Sky {
    BLACK,
    DAY,
    NIGHT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Which mesh. */
  public enum Shape {
    SUN,
    MOON,
    BOAT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Image of(Sky sky, Shape mesh) {
    return new Image(sky, List.of(mesh), List.of());
  }

  /** Such as "the sun on a day sky". */
  public String words() {
    return (meshes.isEmpty()
            ? "nothing"
            : meshes.stream()
                .map(mesh -> (garbled.contains(mesh) ? "garbage for the " : "the ") + mesh)
                .collect(joining(" and ")))
        + " on a "
        + sky
        + " sky";
  }
}
