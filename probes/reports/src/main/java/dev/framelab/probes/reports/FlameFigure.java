package dev.framelab.probes.reports;

import dev.framelab.probes.run.analysis.Call;
import dev.framelab.probes.run.analysis.CallProfile;
import dev.framelab.probes.run.analysis.FlameGraph;
import java.util.List;

/** A flame graph, as coordinates for an SVG that is 1000 wide. */
record FlameFigure(String caption, int height, List<Box> boxes, List<Call.Kind> legend) {
  private static final double WIDTH = 1000;
  private static final double LETTER = 6.7;
  private static final double MARGIN = 4;
  private static final int ROW = 21;

  record Box(
      String x,
      int y,
      String width,
      String colour,
      boolean state,
      String label,
      String description) {}

  /** None if the profile has no time in it. */
  static List<FlameFigure> of(String subject, CallProfile profile) {
    FlameGraph graph = FlameGraph.of(profile.root(), List.of());
    String caption =
        "%s. The whole width is %s ms a frame%s."
            .formatted(
                subject,
                profile.root().total().msText(),
                profile.root().children().size() > 1 ? ", on all threads together" : "");
    List<Box> boxes = graph.boxes().stream().map(FlameFigure::box).toList();
    return boxes.isEmpty()
        ? List.of()
        : List.of(new FlameFigure(caption, ROW * graph.rows(), boxes, graph.legend()));
  }

  private static Box box(FlameGraph.Box box) {
    double width = WIDTH * box.width();
    Call.Kind kind = box.node().call().kind();
    return new Box(
        Chart.number(WIDTH * box.from()),
        ROW * box.row(),
        Chart.number(Math.max(0.5, width - 1)),
        kind.colour(),
        kind.isState(),
        box.label((int) ((width - 2 * MARGIN) / LETTER)),
        box.node().description());
  }
}
