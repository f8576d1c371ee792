package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.settings.PreferencesFile;
import dev.framelab.workbench.settings.SourceFolders;
import dev.framelab.workbench.widgets.SiteEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a file and line in the real window to its code. */
@Tag("display")
class SourcePaneTest {
  private static final String MARKED = "#source-code .list-cell.marked";

  private static final String ROCKS =
      """
      import dev.framelab.engine.game.*;

      public class Rocks implements Game {
        public void initialise(Application application) {
          System.out.println("from " + new Throwable().getStackTrace()[0]);
        }

        public void submit(Graphics graphics) {
          throw new IllegalStateException("no rocks");
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void everyPanelsLinesOpenTheCodeOfALabAndOfTheUsersOwnGame() throws IOException {
    Desktop.startJavaFx();
    GameCatalog catalog = new GameCatalog(List.of(), List.of(Cli.LIGHT_JIT), null);
    PreferencesFile settings = new PreferencesFile(folder.resolve("settings"));
    try (DrivenWindow window =
        new DrivenWindow(catalog, "lab-over-release", CppSetup.NONE, settings)) {
      followALab(window);
      Path source = Files.writeString(folder.resolve("Rocks.java"), ROCKS);
      Platform.runLater(() -> window.session.open(catalog.resolve(source.toString())));
      followAnOwnGame(window, source);
      pickAFolderAndAFile(window, settings);
    }
  }

  private static void followALab(DrivenWindow window) {
    window.shows("#findings", "Go to frame 20");
    window.click("#findings .site-link");
    marks(window, "Assets.release(displayCoin);");
    assertThat(window.text("#source-doubts")).isEmpty();
    isCentred(window);
    assertThat(window.text("#timing-summary")).doesNotStartWith("frame 20:");

    xdotool("key", "Escape");
    eventually(() -> assertThat(window.node("#source")).isNull());
    window.click("#guide-Fix");
    window.shows("#lab-right", "displayCoin.retain();");
    assertThat(window.text("#lab-faulty")).contains("= levelCoin;").doesNotContain("retain");
    window.click("#lab-faulty .site-link");
    marks(window, "displayCoin = levelCoin;");
    isCentred(window);

    xdotool("key", "ctrl+2");
    eventually(() -> assertThat(window.node("#game-panel")).isNull());
    window.clickText("#references", "player");
    window.click("#references-origin .site-link");
    marks(window, "loadMesh(\"player\"");
    xdotool("key", "Escape");
    eventually(() -> assertThat(window.node("#source")).isNull());
    assertThat(window.node("#game-panel")).isNull();
    xdotool("key", "Escape");

    window.click("#asset-panel-tab");
    window.click("#game-only");
    eventually(() -> assertThat(window.rows("#asset-events")).hasSize(1));
    window.click("#asset-events .site-link");
    marks(window, "loadMesh(\"player\"");
    window.click("#source-close");
    eventually(() -> assertThat(window.node("#source")).isNull());
  }

  private static void followAnOwnGame(DrivenWindow window, Path source) throws IOException {
    window.clickText("#status-detail", "Rocks.java:9");
    marks(window, "no rocks");
    assertThat(window.text("#source-place")).endsWith("Rocks.java");
    assertThat(window.text("#source-doubts")).isEmpty();
    window.clickText("#log", "Rocks.java:5");
    marks(window, "println");

    Files.writeString(source, "class Rocks {}");
    xdotool("key", "ctrl+7");
    eventually(() -> assertThat(window.node("#game-panel")).isNull());
    window.clickText("#findings .listing", "Rocks.java:9");
    window.shows("#source-doubts", "Line 9 is past the end", "changed after the game started");
  }

  private void pickAFolderAndAFile(DrivenWindow window, PreferencesFile settings)
      throws IOException {
    // Hidden, so that it is not found beside the game.
    Path sources = folder.resolve(".elsewhere");
    for (String name : List.of("a", "b")) {
      Path file = Files.createDirectories(sources.resolve(name)).resolve("Util.java");
      Files.writeString(file, "package " + name + ";");
    }
    Node panel = window.node("#findings");
    Platform.runLater(() -> SiteEvent.fire(panel, "Util.java:1"));
    window.shows("#source-body", "Util.java was not found");
    window.click("#source-pick");
    window.chooseFile("Open the folder", sources);
    Desktop.activate("FrameLab$");
    window.shows("#source-body", "2 files are called Util.java");
    window.clickText("#source-body", sources.resolve("b/Util.java").toString());
    marks(window, "package b;");
    Platform.runLater(() -> SiteEvent.fire(panel, "Util.java:1", "a.Util"));
    marks(window, "package a;");
    eventually(
        () ->
            assertThat(settings.read().sourceFolders().choices())
                .extracting(SourceFolders.Choice::folder)
                .containsExactly(sources));
  }

  private static void isCentred(DrivenWindow window) {
    eventually(
        () ->
            assertThat(window.place(MARKED, 0, 0).getY())
                .isCloseTo(window.place("#source-code", 0, 0).getY(), within(20.0)));
  }

  /** Each coloured piece is read as a word of its own, so spaces are left out of the comparison. */
  private static void marks(DrivenWindow window, String code) {
    eventually(() -> assertThat(window.text(MARKED)).containsIgnoringWhitespaces(code));
  }
}
