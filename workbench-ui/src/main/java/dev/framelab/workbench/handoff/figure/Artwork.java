package dev.framelab.workbench.handoff.figure;

import dev.framelab.workbench.handoff.Image;
import dev.framelab.workbench.handoff.Image.Shape;
import dev.framelab.workbench.handoff.figure.Mark.Area;
import dev.framelab.workbench.handoff.figure.Mark.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a model's picture, for the window and the figure alike. It is 1 wide. */
public final class Artwork {
  public static final double HEIGHT = 0.66;

  private Artwork() {}

  /** Back to front. */
  public static List<Area> of(Image image) {
    List<Area> areas = new ArrayList<>();
    areas.add(Area.box(colour(image.sky()), 0, 0, 1, HEIGHT));
    for (Shape mesh : image.meshes()) {
      areas.addAll(image.garbled().contains(mesh) ? garbage() : mesh(mesh));
    }
    return areas;
  }

  public static String colour(Image.Sky sky) {
    return switch (sky) {
      case BLACK -> "#000000";
      case DAY -> "#7cc4f5";
      case NIGHT -> "#23307a";
    };
  }

  private static List<Area> mesh(Shape mesh) {
    return switch (mesh) {
      case SUN ->
          List.of(
              new Area(
                  "#ff9f1c",
                  IntStream.range(0, 24)
                      .mapToObj(i -> around(0.32, i % 2 == 0 ? 0.25 : 0.16, 15 * i))
                      .toList()),
              new Area("#ffd83d", arc(0.32, 0.15, 0, 360).toList()));
      case MOON ->
          List.of(
              new Area(
                  "#f4f1de",
                  Stream.concat(arc(0.76, 0.2, 60, 300), arc(0.86, 0.173, 270, 90)).toList()));
      case BOAT ->
          List.of(
              Area.of("#c8553d", 0.24, 0.46, 0.76, 0.46, 0.66, 0.58, 0.34, 0.58),
              Area.of("#ffffff", 0.51, 0.08, 0.72, 0.43, 0.51, 0.43),
              Area.of("#ffffff", 0.48, 0.17, 0.48, 0.43, 0.3, 0.43));
    };
  }

  /** Freed memory may hold anything. Stray triangles are what a GPU usually makes of it. */
  private static List<Area> garbage() {
    return List.of(
        Area.of("#ff2bd6", 0.03, 0.05, 0.95, 0.3, 0.42, 0.36),
        Area.of("#39e75f", 0.35, 0.3, 0.72, 0.02, 0.14, 0.63),
        Area.of("#ff2bd6", 0.45, 0.25, 0.9, 0.63, 0.5, 0.48));
  }

  private static Stream<Point> arc(double x, double radius, int fromDegrees, int toDegrees) {
    return IntStream.rangeClosed(0, 36)
        .mapToObj(i -> around(x, radius, fromDegrees + (toDegrees - fromDegrees) * i / 36.0));
  }

  private static Point around(double x, double radius, double degrees) {
    double angle = Math.toRadians(degrees);
    return new Point(x + radius * Math.cos(angle), HEIGHT / 2 + radius * Math.sin(angle));
  }
}
