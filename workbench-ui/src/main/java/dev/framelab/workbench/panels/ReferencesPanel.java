package dev.framelab.workbench.panels;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.sizes.Scopes;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.View;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Drawing;
import dev.framelab.workbench.widgets.LinkedText;
import dev.framelab.workbench.widgets.LiveTable;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Widgets;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Each asset's count, peak, holders and history. */
final class ReferencesPanel implements Panel {
  private static final int HISTORY_FRAMES = 600;

  private final LiveTable<AssetRow> table;
  private final LinkedText origin =
      Widgets.named("references-origin", new LinkedText("muted", "small", "origin"));
  private final VBox content;
  private final Session session;
  private final Look look;
  private List<FrameRecord> frames = List.of();
  private @Nullable Analysis shown;

  /** Whether another panel has just selected an asset, whose row may be out of sight. */
  private boolean reveal;

  private boolean choosing;

  ReferencesPanel(Session session, Look look) {
    this.session = session;
    this.look = look;
    table = new LiveTable<>("references", look, "No assets are loaded.");
    // A C++ asset's name is often a guessed file name, which is long, and its class says its kind.
    for (boolean cpp : List.of(false, true)) {
      TableColumn<Integer, AssetCell.Name> name =
          table.column("Asset", cpp ? 35 : 17, AssetCell.Name::of);
      name.setCellFactory(column -> new AssetCell(session.selectedAsset()));
      // In a narrow panel the name gives way to the counts.
      name.minWidthProperty().bind(look.textSize().multiply(8.5));
      name.visibleProperty().bind(session.outline().map(run -> run.isNative() == cpp));
      table
          .column(cpp ? "Class" : "Kind", cpp ? 15 : 8, ReferencesPanel::classOrKind)
          .visibleProperty()
          .bind(name.visibleProperty());
    }
    table.figures("Now", 8, this::now);
    table.figures("Peak", 8, AssetRow::peakText);
    table
        .column("Held by", 25, ReferencesPanel::holders)
        .visibleProperty()
        .bind(session.has(Capability.HOLDERS));
    // An Object that is never equal to the last, since the history moves with every frame.
    table
        .<Supplier<AssetRow>>column("Last 600 frames", 20, row -> () -> row)
        .setCellFactory(column -> new HistoryCell());

    table.onChoice(this::chose);
    session
        .selectedAsset()
        .addListener(
            (property, was, id) -> {
              reveal = !choosing;
              followSelection();
            });
    VBox.setVgrow(table.view(), Priority.ALWAYS);
    content = new VBox(table.view(), origin);
    Widgets.show(origin, false);
  }

  @Override
  public About about(Outline run) {
    return new About(
        new View("References", Capability.REFERENCES),
        "An asset lives while anyone holds a reference to it."
            + (run.isNative()
                ? " Counts are read as each frame is presented, so a frame's own references are among them. Select an asset to see each retain and release in Asset history."
                : "")
            + run.when(
                Capability.HOLDERS,
                " The game holds one from the load, and frames A and B each hold one for every time it was"
                    + " submitted to them, until they have been drawn. Counts are read just before a frame's"
                    + " release, so a mesh that is drawn every frame shows 3. Hide it, and watch both frames"
                    + " let go."));
  }

  @Override
  public Node content() {
    return content;
  }

  @Override
  public String show(Analysis analysis) {
    frames = analysis.newestFrames(HISTORY_FRAMES);
    shown = analysis;
    table.setRows(analysis.assets());
    followSelection();
    LoadedAsset asset =
        analysis.asset(session.selectedAsset().get()).map(AssetRow::asset).orElse(null);
    Widgets.show(origin, asset != null);
    if (asset != null) {
      origin.setText(
          asset.name()
              + (analysis.outline().isNative() ? " was created at " : " was loaded at ")
              + asset.line());
    }
    if (reveal && asset != null) {
      // A link may select a frame too, which changes the rows. So they are laid out first.
      content.layout();
      // The table can stop part of a row too far, so it aims at the row above.
      table.view().scrollTo(Math.max(0, analysis.indexOfAsset(asset.id()) - 1));
      reveal = false;
    }
    if (asset != null) {
      return asset.name() + (asset.detail().isEmpty() ? "" : ": " + asset.detail());
    }
    return Figures.count(table.rows().size(), "asset")
        + (analysis.run().shutDown() ? " · after shutdown · pick a frame for its counts" : "");
  }

  private void chose(AssetRow row) {
    choosing = true;
    session.selectedAsset().set(row.asset().id());
    choosing = false;
  }

  private void followSelection() {
    table.select(shown == null ? -1 : shown.indexOfAsset(session.selectedAsset().get()));
  }

  private String now(AssetRow row) {
    if (shown != null && shown.run().shutDown()) {
      return row.finalText();
    }
    return row.now() == null ? "–" : Figures.count(row.now().references());
  }

  private static String classOrKind(AssetRow row) {
    LoadedAsset.Type type = row.asset().type();
    return type == null ? row.asset().kind() : Scopes.strip(type.name());
  }

  private static String holders(AssetRow row) {
    if (row.finalReferences() != null) {
      return row.finalReferences() == 0 ? "destroyed" : "game, after shutdown";
    }
    return row.holders();
  }

  private final class HistoryCell extends TableCell<Integer, Supplier<AssetRow>> {
    private final Drawing drawing = new Drawing(look, this::paint);

    HistoryCell() {
      drawing.prefWidthProperty().bind(widthProperty().subtract(look.textSize().multiply(1.4)));
      drawing.prefHeightProperty().bind(look.textSize().multiply(1.55));
      drawing.setMaxHeight(USE_PREF_SIZE);
    }

    @Override
    protected void updateItem(@Nullable Supplier<AssetRow> row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(row == null ? null : drawing);
      drawing.repaint();
    }

    private void paint(GraphicsContext g, double width, double height) {
      if (getItem() != null && !frames.isEmpty()) {
        AssetRow row = getItem().get();
        double[] values = row.series(frames, HISTORY_FRAMES);
        Drawing.fillSteps(
            g,
            values,
            width / HISTORY_FRAMES,
            width,
            height,
            height / Math.max(1, row.peak()),
            Color.web(row.colour()));
      }
    }
  }
}
