package dev.framelab.workbench.memorylab;

import dev.framelab.probes.project.CppSetup;
import dev.framelab.probes.project.ProjectBudgets;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Look;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.stage.Stage;

/** The workbench's way into the memory lab. */
public final class MemoryLab {
  private final Session session;

  public MemoryLab(
      Stage workbench, Session session, Look look, CppSetup cpp, Consumer<Path> openDocument) {
    this.session = session;
    if (cpp.opened() != null) {
      session.ownCpp().set(ProjectBudgets.of(cpp.opened().layout()));
    }
  }

  public Menu menu() {
    MenuItem samples = new MenuItem("Use the _sample's C++ budgets");
    samples.setOnAction(event -> session.ownCpp().set(null));
    samples.disableProperty().bind(session.ownCpp().isNull());
    return new Menu("_Memory", null, samples);
  }
}
