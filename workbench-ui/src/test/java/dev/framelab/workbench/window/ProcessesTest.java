package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.games.Scripted;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command, with real windows. */
@Tag("display")
class ProcessesTest {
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
  @Tag("jdk")
  void theGamesOwnWindowDrawsAnswersKeysAndClosesOnEsc() throws Exception {
    Process process = Cli.command(folder, "run", "rectangle-triangle").start();
    String id = Desktop.activate("^Rectangle and triangle$");
    assertThat(xdotool("getwindowgeometry", id)).contains("512x512");
    xdotool("mousemove", "--window", id, "128", "256");
    List<Double> place =
        Pattern.compile("\\d+")
            .matcher(xdotool("getmouselocation"))
            .results()
            .map(n -> Double.valueOf(n.group()))
            .toList();
    Point2D rectangle = new Point2D(place.get(0), place.get(1));
    eventually(() -> assertThat(Desktop.pixel(rectangle)).isEqualTo(0xFFFFFF));
    xdotool("keydown", "h");
    eventually(() -> assertThat(Desktop.pixel(rectangle)).isEqualTo(0x000040));
    xdotool("keyup", "h", "key", "Escape");
    Cli.Result result = Cli.finish(folder, process);
    assertThat(result.status()).isZero();
    assertThat(result.err()).hasLineCount(2).contains("0 assets and 0 GPU objects");
  }

  @Test
  @Tag("jdk")
  void underAHiddenWindowTooAFrameAllocatesNothing() throws Exception {
    Process process =
        Cli.command(folder, "report", "camera-and-player", "--frames=60", "--out=r.json").start();
    assertThat(Cli.finish(folder, process).status()).isZero();
    assertThat(Cli.json(folder).at("/allocation/renderBytesPerFrame").asDouble(-1)).isZero();
  }

  @Test
  @Tag("jdk")
  void quittingTheWorkbenchPrintsNothing() throws Exception {
    Process process = Cli.command(folder).start();
    Desktop.activate("FrameLab$");
    eventually(() -> assertThat(Desktop.shows(0x000040)).as("the game's picture").isTrue());
    xdotool("key", "ctrl+q");
    assertThat(Cli.finish(folder, process)).isEqualTo(new Cli.Result(0, "", ""));
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("framelab-"));
  }

  @Test
  void killingTheWorkbenchLeavesNoEngineEvenAHungOneAndNoFile() throws Exception {
    Path hung = folder.resolve("hung");
    Process process =
        Cli.command(
                folder,
                Scripted.class.getName(),
                "--classpath",
                ".",
                "--jvm-arg=-Dscript=hang",
                "--jvm-arg=-Dhung=" + hung)
            .start();
    Desktop.activate("FrameLab$");
    xdotool("keydown", "space");
    eventually(() -> assertThat(hung).exists());
    xdotool("keyup", "space");
    List<ProcessHandle> engines = process.descendants().toList();
    assertThat(engines).hasSize(1);
    process.destroyForcibly();
    // An orphan stays a zombie until the system reaps it, and a zombie has no command line.
    eventually(() -> assertThat(engines.get(0).info().arguments()).isEmpty());
    eventually(() -> assertThat(engines.get(0).info().command()).isEmpty());
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("framelab-"));
  }

  @Test
  void aDisplayThatIsNotThereIsStatus3() throws Exception {
    ProcessBuilder builder = Cli.command(folder, "empty");
    builder.environment().put("DISPLAY", "no-display");
    Cli.Result result = Cli.finish(folder, builder.start());
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.err()).hasLineCount(1).contains("The window cannot open");
  }
}
