package dev.framelab.workbench.handoff.figure;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** The two things that a figure is drawn with. Colours are "#rrggbb", and y points down. */
public final class Mark {
  private Mark() {}

  /** A corner of an area. */
  public record Point(double x, double y) {}

  /** A filled polygon. */
  public record Area(String colour, List<Point> corners) {
    static Area box(String colour, double x, double y, double width, double height) {
      return of(colour, x, y, x + width, y, x + width, y + height, x, y + height);
    }

    static Area of(String colour, double... xy) {
      Point[] corners = new Point[xy.length / 2];
      for (int i = 0; i < corners.length; i++) {
        corners[i] = new Point(xy[2 * i], xy[2 * i + 1]);
      }
      return new Area(colour, List.of(corners));
    }

    /** Scales it about the origin, and then moves it. */
    public Area placed(double x, double y, double scale) {
      return new Area(
          colour, corners.stream().map(p -> new Point(x + p.x * scale, y + p.y * scale)).toList());
    }

    /** As SVG writes them. */
    String points() {
      return corners.stream()
          .map(p -> String.format(Locale.ROOT, "%.1f,%.1f", p.x, p.y))
          .collect(joining(" "));
    }
  }

  /** How text is set. */
  record Style(int size, boolean bold, boolean code, String colour) {}

  /** One line of text from the left end of its baseline, which must fit into {@code room}. */
  record Text(int x, int y, int room, Style style, String text) {}
}
