package dev.framelab.workbench.memorylab;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.widgets.Look;
import dev.framelab.workbench.widgets.Menus;
import dev.framelab.workbench.widgets.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The workbench's ways into the memory lab, whose window is made when it is first wanted. */
public final class MemoryLab {
  private final CppActions actions = new CppActions();
  private final Stage workbench;
  private final Session session;
  private final CppModel cpp;
  private final Supplier<LabWindow> newWindow;
  private @Nullable LabWindow window;

  enum Page {
    LAYOUT("C++ layout"),
    WHAT_IF("What if"),
    JAVA("Java layout");

    private final String label;

    Page(String label) {
      this.label = label;
    }

    String label() {
      return label;
    }
  }

  public MemoryLab(
      Stage workbench, Session session, Look look, CppSetup setup, Consumer<Path> openDocument) {
    this.workbench = workbench;
    this.session = session;
    cpp = new CppModel(session, setup);
    newWindow = () -> new LabWindow(cpp, actions, session, look, openDocument);
    workbench.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> close());
  }

  public Menu menu() {
    MenuItem samples =
        Menus.item("Use the _sample's C++ budgets", "", () -> session.ownCpp().set(null));
    ObservableValue<Boolean> watched = session.outline().map(Outline::isWatched);
    samples
        .disableProperty()
        .bind(watched.flatMap(is -> session.ownCpp().map(own -> is).orElse(true)));
    MenuItem java = Menus.item("_Java layout", "", () -> show(Page.JAVA));
    java.disableProperty().bind(watched);
    Menu menu =
        new Menu(
            "_Memory",
            null,
            Menus.item("Memory _lab", "Shortcut+M", () -> show(Page.LAYOUT)),
            Menus.item("_What if", "", () -> show(Page.WHAT_IF)),
            java,
            new SeparatorMenuItem());
    menu.getItems().addAll(openItems());
    menu.getItems().addAll(new SeparatorMenuItem(), samples);
    return menu;
  }

  /**
   * Measures a watched program's project, for the configuration that it was built in.
   *
   * @param project null to measure again whatever is open
   * @param config null to keep the lab's
   */
  public void follow(@Nullable Path project, @Nullable Config config) {
    cpp.follow(project, requireNonNullElse(config, cpp.setup().options().config()));
  }

  public void closeProject() {
    cpp.closeOwn();
  }

  /** What is being measured, or why that failed; otherwise empty. */
  public ObservableValue<String> activity() {
    return cpp.activity().map(CppModel.Activity::cause);
  }

  /** For the memory panel of a C++ program, which has no Java and no sample to show. */
  public Node cppButtons() {
    Button members =
        Widgets.button(
            "program-layout",
            "Memory lab",
            "Every member and its padding",
            () -> show(Page.LAYOUT));
    Button whatIf =
        Widgets.button(
            "program-what-if",
            "What if",
            "Reorder or change the members",
            () -> show(Page.WHAT_IF));
    for (Button button : List.of(members, whatIf)) {
      Widgets.showWhile(button, cpp.subject().map(subject -> subject.own() != null));
    }
    return styled(Parts.row(ownButton("program-open"), members, whatIf));
  }

  /** For the memory panel. */
  public Node buttons() {
    return styled(
        Parts.row(
            ownButton("memory-open"),
            Widgets.button(
                "memory-what-if",
                "What if",
                "Reorder or change the C++ members",
                () -> show(Page.WHAT_IF)),
            Widgets.button(
                "memory-java",
                "Java layout",
                "Each class under other JVM flags, and why it differs from C++",
                () -> show(Page.JAVA))));
  }

  private MenuButton ownButton(String id) {
    MenuButton own = Widgets.named(id, Widgets.fixed(new MenuButton("Your C++")));
    own.getItems().addAll(openItems());
    return own;
  }

  private static Node styled(HBox buttons) {
    buttons.getStyleClass().add("lab-buttons");
    buttons.getStylesheets().add(Parts.STYLE_SHEET);
    return buttons;
  }

  private List<MenuItem> openItems() {
    return List.of(
        Menus.item("Open C++ _project…", "", () -> open(actions.askForFolder(workbench))),
        Menus.item("Open C++ _file…", "", () -> open(actions.askForFile(workbench))),
        Menus.item("Paste _C++…", "", () -> open(actions.askForCode(workbench))));
  }

  private void open(Optional<CppSource> chosen) {
    chosen.ifPresent(
        source -> {
          cpp.open(source);
          show(Page.LAYOUT);
        });
  }

  private void show(Page page) {
    if (window == null) {
      window = newWindow.get();
    }
    window.show(page);
  }

  private void close() {
    if (window != null) {
      window.close();
    }
    cpp.close();
  }
}
