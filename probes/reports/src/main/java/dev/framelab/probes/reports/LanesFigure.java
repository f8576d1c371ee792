package dev.framelab.probes.reports;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.Lanes;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Outline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The threads' lanes, as coordinates for an SVG that is 1000 wide. */
record LanesFigure(String caption, int height, List<Name> names, List<Box> boxes) {
  private static final int FRAMES = 2;
  private static final double LEFT = 84;
  private static final double WIDTH = 912;
  private static final double LETTER = 5.9;
  private static final int ROW = 32;

  record Name(int y, String text) {}

  record Box(
      String x,
      String width,
      String middle,
      int y,
      String colour,
      String label,
      String description) {}

  /** Frames from the middle of the run, to scale and widened; none if the run is too short. */
  static List<LanesFigure> of(Outline run, List<FrameRecord> frames) {
    if (frames.size() < FRAMES + 2) {
      return List.of();
    }
    int first = (frames.size() - FRAMES - 2) / 2;
    List<FrameRecord> shown = frames.subList(first, first + FRAMES + 2);
    Lanes toScale = Lanes.of(run, shown, FRAMES, false);
    String ms = Figures.decimal(toScale.milliseconds(), 2);
    String caption =
        "Frames %s and %s, to scale: %s ms."
            .formatted(shown.get(0).number(), shown.get(1).number(), ms);
    String widened = "The same, with short phases widened: the order is true, the widths are not.";
    return List.of(of(run, caption, toScale), of(run, widened, Lanes.of(run, shown, FRAMES, true)));
  }

  private static LanesFigure of(Outline run, String caption, Lanes lanes) {
    List<Name> names = new ArrayList<>();
    for (Outline.Track thread : run.threads()) {
      names.add(
          new Name(20 + ROW * lanes.rowsAbove(names.size()), Figures.cut(thread.title(), 11)));
    }
    // Waits come first, so that the slivers of work are drawn over their edges.
    List<Box> boxes =
        lanes.bars().stream()
            .sorted(Comparator.comparing(bar -> !bar.span().kind().waits()))
            .map(bar -> box(bar, lanes.rowOf(bar)))
            .toList();
    return new LanesFigure(caption, ROW * lanes.rowsAbove(names.size()), names, boxes);
  }

  private static Box box(Lanes.Bar bar, int row) {
    double x = LEFT + WIDTH * bar.from();
    double width = Math.max(1.5, WIDTH * (bar.to() - bar.from()));
    return new Box(
        Chart.number(x),
        Chart.number(width),
        Chart.number(x + width / 2),
        2 + ROW * row,
        bar.span().kind().colour(),
        width >= LETTER * bar.label().length() ? bar.label() : "",
        bar.description());
  }
}
