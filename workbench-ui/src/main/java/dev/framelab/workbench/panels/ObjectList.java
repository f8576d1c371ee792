package dev.framelab.workbench.panels;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TableView;

/** GPU objects one by one, each with its size, its line and its life. */
final class ObjectList {
  private final LiveTable<AssetRow> table;
  private final Session session;
  private boolean choosing;

  ObjectList(Session session, Look look) {
    this.session = session;
    table = new LiveTable<>("objects", look, "No object is listed.");
    table
        .column("Object", 18, AssetCell.Name::of)
        .setCellFactory(column -> new AssetCell(session.selectedAsset()));
    table.figures("Bytes", 15, row -> bytes(row.asset()));
    table
        .column("Detail", 20, row -> row.asset().detail())
        .minWidthProperty()
        .bind(look.textSize().multiply(5));
    table.sites("Made at", 19, row -> row.asset().site());
    table.column("Frames", 12, ObjectList::life);
    table
        .sites("Deleted at", 20, row -> deletion(row).map(GameCall::site).orElse(""))
        .visibleProperty()
        .bind(table.view().widthProperty().greaterThan(look.textSize().multiply(55)));
    table.onChoice(this::chose);
    table.view().setPrefHeight(0);
  }

  TableView<Integer> view() {
    return table.view();
  }

  /** Whether the selection is changing because the user has picked a row of this list. */
  boolean isChoosing() {
    return choosing;
  }

  /** The rows go by rising id. */
  void show(List<AssetRow> rows, boolean revealSelected) {
    table.setRows(rows);
    int id = session.selectedAsset().get();
    int index = ByFrame.countUpTo(rows, row -> row.asset().id(), id) - 1;
    boolean listed = index >= 0 && rows.get(index).asset().id() == id;
    table.select(listed ? index : -1);
    if (listed && revealSelected) {
      table.view().scrollTo(Math.max(0, index - 1));
    }
  }

  private void chose(AssetRow row) {
    choosing = true;
    session.selectedAsset().set(row.asset().id());
    choosing = false;
  }

  private static String bytes(LoadedAsset asset) {
    Long bytes = asset.gpuBytes();
    return bytes == null ? "–" : Figures.count(bytes);
  }

  private static String life(AssetRow row) {
    long made = row.asset().frame();
    return deletion(row).map(end -> made + " to " + end.frame()).orElse("since " + made);
  }

  /** In a look back, an object that is deleted later is still alive. */
  private static Optional<GameCall> deletion(AssetRow row) {
    return row.deletion().filter(end -> !row.isAlive());
  }
}
