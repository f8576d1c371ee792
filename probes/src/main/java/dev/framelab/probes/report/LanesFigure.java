package dev.framelab.probes.report;

import dev.framelab.probes.analysis.Lanes;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import java.util.Comparator;
import java.util.List;

/** The two threads' lanes, as coordinates for an SVG that is 1000 wide. */
record LanesFigure(String caption, List<Box> boxes) {
  private static final int FRAMES = 2;
  private static final double LEFT = 84;
  private static final double WIDTH = 912;
  private static final double LETTER = 5.9;

  record Box(
      String x,
      String width,
      String middle,
      int y,
      String colour,
      String label,
      String description) {}

  /** Frames from the middle of the run, to scale and widened; none if the run is too short. */
  static List<LanesFigure> of(List<FrameRecord> frames) {
    if (frames.size() < FRAMES + 2) {
      return List.of();
    }
    int first = (frames.size() - FRAMES - 2) / 2;
    List<FrameRecord> shown = frames.subList(first, first + FRAMES + 2);
    Lanes toScale = Lanes.of(shown, FRAMES, false);
    return List.of(
        of(
            "Frames %s and %s, to scale: %s ms."
                .formatted(
                    shown.get(0).number(),
                    shown.get(1).number(),
                    Figures.decimal(toScale.milliseconds(), 2)),
            toScale),
        of(
            "The same, with short phases widened: the order is true, the widths are not.",
            Lanes.of(shown, FRAMES, true)));
  }

  private static LanesFigure of(String caption, Lanes lanes) {
    // Waits first, so that the slivers of work are drawn over their edges.
    return new LanesFigure(
        caption,
        lanes.bars().stream()
            .sorted(Comparator.comparing(bar -> !bar.measure().colour().isEmpty()))
            .map(LanesFigure::box)
            .toList());
  }

  private static Box box(Lanes.Bar bar) {
    double x = LEFT + WIDTH * bar.from();
    double width = Math.max(1.5, WIDTH * (bar.to() - bar.from()));
    return new Box(
        Chart.number(x),
        Chart.number(width),
        Chart.number(x + width / 2),
        bar.onApplicationThread() ? 2 : 34,
        bar.measure().colour(),
        width >= LETTER * bar.label().length() ? bar.label() : "",
        bar.description());
  }
}
