package dev.framelab.workbench.window;

import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.samples.Sample;
import dev.framelab.workbench.game.GamePanel;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.memorylab.MemoryLab;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.PreferencesFile;
import dev.framelab.workbench.source.SourceViewer;
import dev.framelab.workbench.widgets.AppIcon;
import dev.framelab.workbench.widgets.Dialogs;
import dev.framelab.workbench.widgets.Look;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;

/** Puts the window together, and keeps it up to date. */
final class WorkbenchWindow {
  /** The picture follows every pulse; the panels, ten times a second. */
  private static final long REFRESH_NANOS = 100_000_000;

  private WorkbenchWindow() {}

  static void show(
      Stage stage,
      GameCatalog catalog,
      Session session,
      CppSetup cpp,
      PreferencesFile preferences,
      Consumer<Path> openDocument) {
    Look look = new Look();
    look.applyToApplication();
    Dialogs dialogs = new Dialogs(stage);
    GamePanel game = new GamePanel(session);
    MemoryLab lab = new MemoryLab(stage, session, look, cpp, openDocument);
    Workspace workspace = new Workspace(session, look, game, lab);
    SourceViewer source = new SourceViewer(workspace, session, look, dialogs, game::focus);
    workspace.sourceOpen().bind(source.isOpen());
    StatusBar status = new StatusBar(session, workspace.logShown());
    Exporter exporter =
        new Exporter(
            session,
            dialogs,
            workspace::framesShown,
            file -> status.showSaved(file, () -> openDocument.accept(file)));
    GamePicker picker = new GamePicker(catalog, session, dialogs);
    BorderPane root =
        new BorderPane(
            source.split(),
            Commands.bar(
                session, look, workspace, source, picker, exporter, lab.menu(), stage::close),
            null,
            status,
            null);
    look.applyTo(root);

    stage.setScene(new Scene(root));
    AppIcon.giveTo(stage);
    new PreferencesKeeper(preferences, stage, session, look, workspace, source).start();
    ObservableValue<String> name =
        session
            .sourceName()
            .flatMap(other -> session.game().map(spec -> other.isEmpty() ? spec.name() : other));
    stage.titleProperty().bind(name.map(shown -> shown + " – FrameLab"));
    game.takeKeysFrom(stage);
    showLogWhenNeeded(session, workspace);
    session.game().addListener((property, was, spec) -> game.focus());

    AnimationTimer timer =
        new AnimationTimer() {
          private long lastRefresh;

          @Override
          public void handle(long now) {
            game.pulse();
            if (now - lastRefresh >= REFRESH_NANOS && !stage.isIconified()) {
              lastRefresh = now;
              session.refresh();
            }
          }
        };
    stage.setOnHidden(event -> timer.stop());
    workspace.refresh();
    stage.show();
    game.focus();
    timer.start();
    workspace.placePanels();
  }

  /** For a lab and the user's own game, and at a run's first error. */
  private static void showLogWhenNeeded(Session session, Workspace workspace) {
    Runnable forGame =
        () -> {
          boolean lab =
              session.sourceName().get().isEmpty()
                  && Sample.named(session.game().get().name()).flatMap(Sample::guide).isPresent();
          workspace.setGuideShown(lab);
          if (lab
              || !GameCatalog.isSample(session.game().get())
              || (!session.sourceName().get().isEmpty()
                  && !session.analysis().get().findings().isEmpty())) {
            workspace.logShown().set(true);
          }
        };
    forGame.run();
    session.game().addListener((property, was, spec) -> forGame.run());
    session.sourceName().addListener((property, was, name) -> forGame.run());
    session
        .analysis()
        .addListener(
            (property, was, analysis) -> {
              if (was.passed() && !analysis.passed() && !analysis.partial()) {
                workspace.logShown().set(true);
              }
            });
  }
}
