package dev.framelab.workbench.handoff.view;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.workbench.handoff.Lab;
import dev.framelab.workbench.settings.Preferences;
import dev.framelab.workbench.settings.PreferencesFile;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Stages;
import javafx.application.Application;
import javafx.stage.Stage;

/** The labs' window alone, with no workbench behind it and so no engine and no OpenGL. */
public final class HandOffApplication extends Application {
  public HandOffApplication() {}

  /** Returns when the window has closed. */
  public static void open(Lab lab) {
    try {
      launch(HandOffApplication.class, lab.name());
    } catch (RuntimeException | UnsatisfiedLinkError e) {
      throw Stages.cannotOpen(e);
    }
  }

  @Override
  public void start(Stage stage) {
    PreferencesFile file = PreferencesFile.ofUser();
    Preferences saved = file.read();
    Look look = new Look();
    look.dark().set(saved.dark());
    look.setTextSize(saved.textSize());
    look.applyToApplication();
    look.onChange(() -> save(file, look));
    new HandOffWindow(stage, look).show(Lab.named(getParameters().getRaw().get(0)).orElseThrow());
  }

  private static void save(PreferencesFile file, Look look) {
    try {
      file.write(file.read().withLook(look.dark().get(), (int) look.textSize().get()));
    } catch (BadInputException e) {
      System.err.println("framelab: The window's settings are not saved. " + e.getMessage());
    }
  }
}
