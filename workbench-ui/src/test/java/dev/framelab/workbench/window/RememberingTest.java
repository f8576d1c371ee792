package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.settings.Preferences;
import dev.framelab.workbench.settings.PreferencesFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.geometry.Point2D;
import javafx.scene.control.SplitPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the window keeps from one start to the next. */
@Tag("display")
class RememberingTest {
  @TempDir Path folder;

  @BeforeAll
  static void startJavaFx() {
    Desktop.startJavaFx();
  }

  @AfterEach
  void leaveNothingRunning() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  void theThemeTextSizeAndLayoutComeBack() {
    PreferencesFile file = new PreferencesFile(folder);
    try (DrivenWindow window = open(file)) {
      assertThat(onFx(window.stage::getIcons)).isNotEmpty().noneMatch(icon -> icon.isError());
      dragColumnsBy(window, 200);
      eventually(() -> assertThat(columns(window)).isCloseTo(0.56, within(0.02)));
      xdotool("key", "ctrl+shift+t", "ctrl+equal", "ctrl+l");
      xdotool("getactivewindow", "windowsize", "1200", "700");
      eventually(() -> assertThat(file.read().layout().width()).isCloseTo(1200, within(10)));
    }
    Preferences first = file.read();
    try (DrivenWindow window = open(file)) {
      eventually(() -> assertThat(columns(window)).isCloseTo(0.56, within(0.02)));
      assertThat(window.node("#log-panel")).isNotNull();
      assertThat(onFx(Application::getUserAgentStylesheet)).contains("light");
      assertThat(window.node(".root").getStyle()).contains("15.0px");
      eventually(() -> assertThat(onFx(window.stage::getWidth)).isCloseTo(1200, within(10.0)));
    }
    assertThat(file.read()).as("nothing creeps from start to start").isEqualTo(first);
  }

  @Test
  void damagedSettingsAreReplacedAndTheLastGameOpensButIsNotWhatIsReported() throws Exception {
    Path settings = Files.createDirectory(folder.resolve("settings"));
    Files.write(settings.resolve("workbench.properties"), new byte[] {0, -1, -2, '\\', 'u'});
    openAndQuit("rectangle-triangle");
    openAndQuit("two-slots", "two-slots");
    openAndQuit("two-slots");
    Cli.Result report = Cli.run(folder, "");
    assertThat(report.status()).as("%s", report).isZero();
    assertThat(folder.resolve("rectangle-triangle-report.html")).exists();
  }

  private void openAndQuit(String game, String... arguments) throws Exception {
    Process process = Cli.command(folder, arguments).start();
    Desktop.activate("^" + game + " .* FrameLab$");
    xdotool("key", "ctrl+q");
    assertThat(Cli.finish(folder, process)).isEqualTo(new Cli.Result(0, "", ""));
  }

  private static DrivenWindow open(PreferencesFile file) {
    return new DrivenWindow(
            new GameCatalog(List.of(), List.of(), null), "empty", CppSetup.NONE, file)
        .running();
  }

  private static void dragColumnsBy(DrivenWindow window, int pixels) {
    SplitPane split = (SplitPane) window.node("#columns-split");
    Point2D place =
        onFx(
            () ->
                split.getChildrenUnmodifiable().stream()
                    .filter(child -> child.getStyleClass().contains("split-pane-divider"))
                    .map(DrivenWindow::centre)
                    .findFirst()
                    .orElseThrow());
    window.moveTo(place);
    xdotool("mousedown", "1");
    try {
      eventually(
          () -> {
            window.moveTo(place.add(pixels, 0));
            xdotool("mousemove_relative", "0", "1");
            assertThat(columns(window)).isGreaterThan(0.5);
          });
    } finally {
      xdotool("mouseup", "1");
    }
  }

  private static double columns(DrivenWindow window) {
    SplitPane split = (SplitPane) window.node("#columns-split");
    return onFx(() -> split.getDividerPositions()[0]);
  }
}
