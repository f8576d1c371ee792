package dev.framelab.workbench.source;

import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.run.source.Source;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.SourceFolders;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.ProportionalSplit;
import dev.framelab.workbench.widgets.Site;
import dev.framelab.workbench.widgets.SiteEvent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Opens the source pane beside the panels, whenever one of them fires a {@link SiteEvent}. */
public final class SourceViewer {
  private final ObjectProperty<SourceFolders> folders =
      new SimpleObjectProperty<>(SourceFolders.NONE);
  private final ObjectProperty<@Nullable Site> site = new SimpleObjectProperty<>();
  private final ProportionalSplit split;
  private final SourcePane pane;
  private final Session session;
  private final ObservableValue<@Nullable Path> project;
  private final Dialogs dialogs;
  private final Runnable whenClosed;
  private Optional<Source> running;
  private Instant started = Instant.now();
  private @Nullable Task<Finder.Result> search;

  /** The last argument takes the keyboard when the pane closes with it. */
  public SourceViewer(
      Node panels,
      Session session,
      ObservableValue<@Nullable Path> project,
      Look look,
      Dialogs dialogs,
      Runnable whenClosed) {
    this.session = session;
    this.project = project;
    this.dialogs = dialogs;
    this.whenClosed = whenClosed;
    pane = new SourcePane(look, this::pickFolder, this::close);
    split = new ProportionalSplit(Orientation.HORIZONTAL, List.of(panels, pane), 0.64);
    split.setId("source-split");
    split.show(panels::equals);
    split.addEventHandler(SiteEvent.OPEN, event -> open(event.site()));
    running = session.source();
    session.analysis().addListener((property, was, is) -> noteRestart());
    session.game().addListener((property, was, is) -> close());
    session.sourceName().addListener((property, was, is) -> close());
  }

  /** The panels, with the pane beside them while it is open. */
  public ProportionalSplit split() {
    return split;
  }

  public ObjectProperty<SourceFolders> folders() {
    return folders;
  }

  public ObservableValue<Boolean> isOpen() {
    return site.isNotNull();
  }

  public void close() {
    boolean focused = pane.isFocusWithin();
    cancelSearch();
    site.set(null);
    split.show(item -> !item.equals(pane));
    if (focused) {
      whenClosed.run();
    }
  }

  private void open(Site next) {
    cancelSearch();
    site.set(next);
    pane.showSearching(next);
    split.show(item -> true);
    // A split takes a new item in only at its next layout, and until then it cannot have the focus.
    split.applyCss();
    split.layout();
    pane.requestFocus();

    Subject subject = Subject.of(session, project.getValue(), started);
    List<Path> picked = folders.get().of(subject.key()).stream().toList();
    Task<Finder.Result> task =
        new Task<>() {
          @Override
          protected Finder.Result call() {
            return Finder.find(next, subject, picked, FileSearch.MAX_ENTRIES);
          }
        };
    task.setOnSucceeded(event -> pane.show(next, task.getValue()));
    task.setOnFailed(
        event -> pane.showMessage("The search failed: " + task.getException(), List.of()));
    search = task;
    // A thread for each search, so that one that waits for a lost network drive delays no other.
    Daemon.start("source-search", task);
  }

  /** A search may have ended already, with its answer still on the way to this thread. */
  private void cancelSearch() {
    if (search != null) {
      search.setOnSucceeded(null);
      search.setOnFailed(null);
      search.cancel();
      search = null;
    }
  }

  private void pickFolder() {
    String key = Subject.of(session, project.getValue(), started).key();
    dialogs
        .openFolder("Open the folder of the game's sources")
        .ifPresent(
            folder -> {
              folders.set(folders.get().with(key, folder));
              Optional.ofNullable(site.get()).ifPresent(this::open);
            });
  }

  private void noteRestart() {
    if (!session.source().equals(running)) {
      running = session.source();
      started = Instant.now();
    }
  }
}
