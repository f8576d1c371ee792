package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.onFx;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.lwjglgames.Populous;
import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.watched.Games;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.PreferencesFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window counts a plain game's objects, by a list of libraries that the user edits. */
@Tag("display")
class ClassSizesWindowTest {
  private static final GameCatalog CATALOG = new GameCatalog(List.of(), List.of(), null);

  @TempDir Path folder;

  @BeforeAll
  static void startJavaFx() {
    Desktop.startJavaFx();
  }

  @Test
  void aCountShowsTheClassesThatTheUsersListMakesTheirOwn() {
    PreferencesFile settings = new PreferencesFile(folder);
    List<String> game = Games.command(Populous.class, "1000000").command();
    Session session = new Session(CATALOG.resolve("empty"), game, false, OwnCode.USUAL);
    try (DrivenWindow window = new DrivenWindow(CATALOG, session, CppSetup.NONE, false, settings)) {
      eventually(() -> assertThat(run(window).history()).hasSizeGreaterThan(5));
      Desktop.activate("FrameLab$");
      window.click("#memory-panel-tab");

      window.click("#count-objects");
      window.shows("#class-sizes", "Populous.Enemy 29,700 32 950,400");
      window.shows("#class-detail", "object header", "health: int", "padding");

      window.clickText("#class-sizes", "Populous.Spot");
      window.shows("#class-detail", "x: float");
      long collectedIn = requireNonNull(run(window).census()).frame() + 1;
      eventually(
          () -> assertThat(run(window).frame(collectedIn)).get().matches(FrameRecord::stepped));

      xdotool("key", "ctrl+shift+l");
      Desktop.activate("Libraries");
      window.click("#own-packages");
      xdotool("type", "org/joml");

      xdotool("key", "Return");
      window.shows("#libraries-refusal", "'org/joml' is not the name of a package");
      xdotool("key", "ctrl+a", "type", "org.joml.*");
      xdotool("key", "Return");
      eventually(() -> assertThat(settings.read().ownCode().claimed()).containsExactly("org.joml"));

      Desktop.activate("FrameLab$");
      window.click("#restart");
      eventually(() -> assertThat(run(window).plan().ownCode().claimed()).isNotEmpty());
      eventually(() -> assertThat(run(window).history()).hasSizeGreaterThan(5));
      Desktop.activate("FrameLab$");
      window.click("#memory-panel-tab");
      window.click("#count-objects");
      window.shows("#class-summary", "After frame");
      assertThat(requireNonNull(run(window).census()).classes())
          .anyMatch(entry -> entry.name().equals("org.joml.Vector3f"));
    }
  }

  private static Run run(DrivenWindow window) {
    return onFx(() -> window.session.analysis().get().run());
  }
}
