package dev.framelab.workbench.inspector;

import atlantafx.base.theme.Styles;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.markup.Table;
import dev.framelab.probes.wire.Notice;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What one draw used: render state, constants, shaders and mesh. */
final class DrawDetails {
  private final VBox state = new VBox(4);
  private final TextArea vertexShader = listing("vertex-shader");
  private final TextArea fragmentShader = listing("fragment-shader");
  private final MeshTables mesh;
  private final TabPane tabs;

  DrawDetails(Look look, IntConsumer onPage) {
    mesh = new MeshTables(look, onPage);
    state.setId("draw-state");
    state.getStyleClass().add("padded");
    tabs =
        new TabPane(
            new Tab("State", Widgets.scrolling(state)),
            new Tab("Vertex shader", vertexShader),
            new Tab("Fragment shader", fragmentShader),
            new Tab("Mesh", mesh));
    tabs.setId("draw-details");
    tabs.getStyleClass().add(Styles.DENSE);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
  }

  Node node() {
    return tabs;
  }

  int page() {
    return mesh.page();
  }

  /** The pair is null for the clear. */
  void show(Notice.Inspected answer, Analysis.@Nullable Pair pair) {
    Notice.Draw draw = answer.draw();
    state.getChildren().clear();
    if (draw == null || pair == null) {
      section(
          "The clear",
          Table.of(
              List.of("", ">Red", ">Green", ">Blue"),
              List.of(
                  Stream.concat(Stream.of("Colour"), numbers(answer.clearColour()).stream())
                      .toList())));
    } else {
      section("Render state of " + pair.effect().asset().name(), renderState(draw.states()));
      section("Draw constants, 64 bytes", matrix("localToWorld", draw.localToWorld()));
    }
    List<Float> constants = answer.frameConstants();
    section("Frame constants, 144 bytes", matrix("worldToCamera", constants.subList(0, 16)));
    state.getChildren().add(Widgets.grid(matrix("cameraToProjected", constants.subList(16, 32))));
    List<String> seconds = numbers(constants.subList(32, 34));
    state
        .getChildren()
        .add(
            Widgets.grid(
                Table.of(
                    List.of("Time", ">Seconds"),
                    List.of(
                        List.of("systemSeconds", seconds.get(0)),
                        List.of("simulationSeconds", seconds.get(1))))));
    setText(vertexShader, draw == null ? "" : draw.vertexShader());
    setText(fragmentShader, draw == null ? "" : draw.fragmentShader());
    mesh.show(draw == null ? null : draw.mesh());
  }

  static String number(float value) {
    return String.format(Locale.ROOT, "%.4f", value + 0f); // The sum turns -0 into 0.
  }

  private void section(String title, Table table) {
    state.getChildren().addAll(Widgets.label(title, "section"), Widgets.grid(table));
  }

  private static Table renderState(List<RenderState> on) {
    return Table.of(
        List.of("State", ">Bit", ">Is"),
        Stream.of(RenderState.values())
            .map(
                state ->
                    List.of(
                        state.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                        Integer.toString(state.bit()),
                        on.contains(state) ? "on" : "off"))
            .toList());
  }

  /** Stored column by column, and shown as it is written in mathematics. */
  private static Table matrix(String name, List<Float> values) {
    return Table.of(
        List.of(name, ">x", ">y", ">z", ">w"),
        IntStream.range(0, 4)
            .mapToObj(
                row ->
                    Stream.concat(
                            Stream.of("row " + row),
                            IntStream.range(0, 4)
                                .mapToObj(column -> number(values.get(4 * column + row))))
                        .toList())
            .toList());
  }

  private static List<String> numbers(List<Float> values) {
    return values.stream().map(DrawDetails::number).toList();
  }

  /** Setting the same text again would lose the user's place in it. */
  private static void setText(TextArea area, String text) {
    if (!area.getText().equals(text)) {
      area.setText(text);
    }
  }

  private static TextArea listing(String id) {
    TextArea area = new TextArea();
    area.setId(id);
    area.setEditable(false);
    area.setPromptText("The clear runs no shader.");
    area.getStyleClass().add("listing");
    return area;
  }
}
