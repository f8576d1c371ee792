package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.memory.project.CppSetup;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.example.ExampleEngine;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.session.Session;
import dev.framelab.workbench.settings.PreferencesFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window on the example engine, from the three choices to a crash. */
@Tag("display")
class CppWindowTest {
  private static final GameCatalog CATALOG =
      new GameCatalog(List.of(), List.of(Cli.LIGHT_JIT), null);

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
  void aSolutionGetsItsHooksAndEachOfItsRunsIsPickedUp() throws Exception {
    Path solution = ExampleEngine.copyInto(folder.resolve("Lighthouse")).toRealPath();
    try (DrivenWindow window =
        open(new Session(CATALOG.resolve("empty"), true, false, GraphicsApi.OPENGL), true)) {
      window.shows("#start", "A sample", "My Java game", "My C++ engine");
      window.click("#start-cpp");
      window.shows("#cpp-page", "Press F5", "FrameLab is waiting");
      choose(window, Files.createDirectory(folder.resolve("Other")));
      window.shows("#cpp-hooks", "ReferenceCountedAssets.h");
      window.shows("#cpp-refused-header", "Save framelab.h");
      choose(window, solution);
      window.shows("#cpp-files", "Directory.Build.targets", "FrameLab/");
      assertThat(solution.resolve("FrameLab")).doesNotExist();
      window.click("#cpp-add");
      window.shows("#cpp-hooks", "Added");
      assertThat(solution.resolve("FrameLab/framelab.h")).exists();

      assertThat(fromAnIde("--frames", "60", "--leak").waitFor()).isZero();
      showsALeak(window);
      fromAnIde("--crash").waitFor();
      window.shows("#banner-card", "crashed", "Its next run will be picked up.");
      window.shows("#asset-panel", "The last events", "retain", "Graphics.cpp:");
      assertThat(window.text("#findings")).doesNotContain("error: leak");

      window.click("#show-start");
      window.click("#start-cpp");
      window.click("#cpp-remove");
      window.shows("#cpp-hooks", "Removed");
      assertThat(solution.resolve("FrameLab")).doesNotExist();
      window.click("#watch-back");
      window.shows("#banner-card", "crashed");

      Platform.runLater(() -> window.session.open(CATALOG.resolve("rectangle-triangle")));
      window.shows("#pairs-panel", "Submitted pairs", "2 of 100");
      assertThat(folder.resolve("settings/waiting")).doesNotExist();
    }
  }

  private void showsALeak(DrivenWindow window) throws IOException {
    window.shows("#banner-card", "Stopped, with 1 asset leaked.");
    window.shows("#references", "solid cEffect 0");
    window.shows("#pairs-panel", "Drawn pairs", "60 drawn", "solid");
    window.shows("#timing-panel", "Application busy", "Render busy");
    // This build is not MSVC's, so its sizes are not those of the project's layouts.
    window.shows(
        "#program-sizes", "Alive, last frame", "cEffect and cMesh differ from their layouts");
    window.shows("#program-layouts", "Lighthouse, laid out for MSVC x64", "Both frames");
    assertThat(window.text("#source-split") + window.text("#status"))
        .doesNotContain(
            "Java", "ubmitted", "capacity", "dropped", "Held by", "Add work", "Heap", "allocated");
    assertThat(List.of("#stop", "#restart")).allMatch(button -> window.has(button, "disabled"));

    window.clickText("#findings", ExampleEngine.siteOf("Game/Faults.cpp", "Nothing releases"));
    window.shows("#source-code .list-cell.marked", "Nothing releases this reference.");
    window.click("#source-close");

    Path file = folder.resolve("leak.flcap");
    xdotool("key", "ctrl+s");
    window.chooseFile("Save capture", file);
    window.shows("#saved", "Saved leak.flcap");
    Analysis saved = CaptureFile.read(file).analysis();
    assertThat(saved.findings()).extracting(Finding::id).contains("leak");
    assertThat(saved.reportedSizes().orElseThrow().frame()).isPresent();
    Desktop.activate("FrameLab$");
  }

  @Test
  void aCommandMayRestAtABreakpointAndCrashAndBeRestarted() throws Exception {
    List<String> command = ExampleEngine.GCC.command();
    try (DrivenWindow window =
        open(new Session(CATALOG.resolve("empty"), command, false, OwnCode.USUAL), false)) {
      window.shows("#banner-card", "Watching lighthouse.");
      signal("STOP");
      window.shows("#banner-card", "may be at a breakpoint");
      signal("CONT");
      window.shows("#banner-card", "Watching lighthouse.");
      window.shows("#pairs-summary", "60 drawn");

      signal("SEGV");
      window.shows("#banner-card", "status 139");
      window.shows("#pairs-summary", "60 drawn");
      window.click("#banner-restart");
      window.shows("#banner-card", "Watching lighthouse.");
      window.click("#stop");
      window.shows("#banner-card", "FrameLab stopped the program.");
    }
  }

  private DrivenWindow open(Session session, boolean offerChoices) {
    PreferencesFile settings = new PreferencesFile(folder.resolve("settings"));
    return new DrivenWindow(CATALOG, session, CppSetup.NONE, offerChoices, settings);
  }

  private static void choose(DrivenWindow window, Path solution) {
    window.click("#cpp-choose");
    window.chooseFile("Open your solution", solution);
    Desktop.activate("FrameLab$");
  }

  private Process fromAnIde(String... switches) throws IOException {
    ProcessBuilder program =
        new ProcessBuilder(ExampleEngine.GCC.command(switches)).directory(folder.toFile());
    program.environment().put("FRAMELAB_SETTINGS", folder.resolve("settings").toString());
    return program.start();
  }

  private static void signal(String name) throws IOException, InterruptedException {
    long program =
        ProcessHandle.current()
            .children()
            .filter(child -> child.info().command().orElse("").endsWith("lighthouse"))
            .findFirst()
            .orElseThrow()
            .pid();
    assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + program).start().waitFor())
        .isZero();
  }
}
