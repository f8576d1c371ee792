package dev.framelab.workbench.inspector;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.AssetEvent;
import dev.framelab.probes.analysis.AssetRow;
import dev.framelab.probes.markup.Figures;
import dev.framelab.workbench.panels.Panel;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Where the selected asset was made, and every change of its count. */
public final class AssetPanel implements Panel {
  private final LiveTable<AssetEvent> table;
  private final Label origin = Widgets.paragraph("", "padded");
  private final CheckBox gameOnly = new CheckBox("Only the game's calls");
  private final VBox content;
  private final Session session;

  public AssetPanel(Session session, Look look) {
    this.session = session;
    table = new LiveTable<>("asset-events", look, "Select an asset in any panel.");
    table.figures("Frame", 9, event -> Long.toString(event.frame()));
    table.column(
        "Change",
        19,
        event ->
            "%s%s %s"
                .formatted(
                    event.change() > 0 ? "+" : "−",
                    Figures.count(Math.abs(event.change())),
                    event.kind().label()));
    table.column("Holder", 11, AssetEvent::holder);
    table.column("Thread", 14, AssetEvent::thread);
    table.column("Line", 24, AssetEvent::site);
    Runnable goToFrame =
        () -> {
          int row = table.view().getSelectionModel().getSelectedIndex();
          if (row >= 0 && row < table.rows().size()) {
            session.selectFrame(table.rows().get(row).frame());
          }
        };
    table
        .view()
        .setOnMouseClicked(
            event -> {
              if (event.getClickCount() == 2) {
                goToFrame.run();
              }
            });
    table
        .view()
        .setOnKeyPressed(
            event -> {
              if (event.getCode() == KeyCode.ENTER) {
                goToFrame.run();
              }
            });
    origin.setId("asset-origin");
    gameOnly.setId("game-only");
    gameOnly.getStyleClass().addAll("small", "padded");
    gameOnly.setMinWidth(Region.USE_PREF_SIZE);
    gameOnly.setOnAction(event -> show(session.view().get()));
    HBox head = new HBox(origin, Widgets.spacer(), gameOnly);
    head.setAlignment(Pos.CENTER_LEFT);
    VBox.setVgrow(table.view(), Priority.ALWAYS);
    content = new VBox(head, table.view());
  }

  @Override
  public String title() {
    return "Asset history";
  }

  @Override
  public String help() {
    return "Each retain and release of the selected asset, newest first. A frame retains it when it is"
        + " submitted, and releases it after drawing. The last 200 of the game's own calls are listed"
        + " with their lines, and the frames' for the last 120 frames. Double-click a row to go to its frame.";
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    Optional<AssetRow> asset = analysis.asset(session.selectedAsset().get());
    table.setRows(
        asset.map(analysis::eventsOf).orElse(List.of()).stream()
            .filter(event -> !gameOnly.isSelected() || event.holder().equals("game"))
            .toList());
    origin.setText(
        asset
            .map(AssetRow::asset)
            .map(
                loaded ->
                    "%s: loaded at %s in frame %s"
                        .formatted(
                            loaded.name(),
                            loaded.site().isEmpty() ? "an unknown line" : loaded.site(),
                            loaded.frame()))
            .orElse(""));
    long skipped = analysis.run().callsSkipped();
    return skipped == 0 ? "" : Figures.count(skipped, "call") + " not recorded";
  }
}
