package dev.framelab.workbench.window;

import static dev.framelab.workbench.window.Desktop.eventually;
import static dev.framelab.workbench.window.Desktop.xdotool;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.cli.Cli;
import dev.framelab.workbench.launcher.FreshCopy;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's game with its shader, built outside the checkout by the tutorial's commands. */
@Tag("display")
@Timeout(value = FreshCopy.MINUTES, unit = TimeUnit.MINUTES)
class MavenGameTest {
  @TempDir static Path scratch;
  @TempDir static Path game;
  private static FreshCopy copy;

  @BeforeAll
  @Timeout(value = FreshCopy.MINUTES, unit = TimeUnit.MINUTES)
  static void installTheEngineAndBuildTheGame() throws Exception {
    copy = new FreshCopy(scratch);
    write(
        "src/main/java/Ship.java",
        listing("java")
            .replace("Shader.STANDARD_FRAGMENT", "Shader.resource(Ship.class, \"glow.frag\")"));
    write("src/main/resources/glow.frag", listing("glsl"));
    write("pom.xml", listing("xml"));
    succeed(copy.root(), command("mvn -q install"));
    succeed(game, command("mvn -q compile"));
  }

  @AfterEach
  void leaveNothingRunning() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  @Tag("jdk")
  void theEngineIsInstalledWithItsSourcesAndItsApisJavadoc() throws Exception {
    String jars = "repository/dev/framelab/engine/*/engine-*-";
    assertThat(copy.run(scratch, "jar -tf " + jars + "sources.jar").out()).contains("/Game.java");
    assertThat(copy.run(scratch, "jar -tf " + jars + "javadoc.jar").out())
        .contains("/Game.html")
        .doesNotContain("/opengl/");
  }

  @Test
  @Tag("jdk")
  void itRunsAloneInItsOwnWindow() throws Exception {
    Cli.Result result = playUntil("Escape", "^Ship$", command("java -cp"));
    assertThat(result.err()).contains("0 assets and 0 GPU objects");
  }

  @Test
  void itRunsInTheWorkbench() throws Exception {
    succeed(game, "\"$framelab\" --version"); // Builds now, so that the run prints nothing.
    String line = command("path/to/framelab").replace("path/to/framelab", "\"$framelab\"");
    assertThat(playUntil("ctrl+q", "FrameLab$", line)).isEqualTo(new Cli.Result(0, "", ""));
  }

  @Test
  void itIsMeasuredByReport() throws Exception {
    succeed(game, "\"$framelab\" report Ship --classpath target/classes --unpaced --out r.json");
    assertThat(Cli.json(game).get("assets"))
        .extracting(asset -> asset.get("name").asText() + " " + asset.get("finalReferences"))
        .containsExactly("ship 0", "paint 0");
    assertThat(Cli.json(game).at("/pairs/peak").asInt()).isEqualTo(1);
  }

  /** Waits until the ship is on the screen, flies it away, and quits with the given key. */
  private static Cli.Result playUntil(String quit, String title, String line) throws Exception {
    Process process = copy.shell(game, line).start();
    Desktop.activate(title);
    Robot robot = new Robot();
    eventually(() -> assertThat(shipPixels(robot)).isGreaterThan(100));
    xdotool("keydown", "Right");
    try {
      eventually(() -> assertThat(shipPixels(robot)).isZero());
    } finally {
      xdotool("keyup", "Right");
    }
    xdotool("key", quit);
    Cli.Result result = Cli.finish(game, process);
    assertThat(result.status()).as(result.err()).isZero();
    return result;
  }

  /** The pixels that differ from the game's background, and have it to the left and right. */
  private static long shipPixels(Robot robot) {
    BufferedImage screen =
        robot.createScreenCapture(new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
    long ship = 0;
    for (int y = 0; y < screen.getHeight(); y++) {
      int[] row = screen.getRGB(0, y, screen.getWidth(), 1, null, 0, screen.getWidth());
      int[] sky = IntStream.range(0, row.length).filter(x -> isSky(row[x])).toArray();
      ship += sky.length < 100 ? 0 : sky[sky.length - 1] - sky[0] + 1 - sky.length;
    }
    return ship;
  }

  /** Drivers may round (0.05, 0.1, 0.2) either way. */
  private static boolean isSky(int argb) {
    return List.of(0x0C1933, 0x0C1A33, 0x0D1933, 0x0D1A33).contains(argb & 0xFFFFFF);
  }

  private static void succeed(Path folder, String line) throws Exception {
    Cli.Result result = copy.run(folder, line);
    assertThat(result.status()).as("%s: %s", line, result).isZero();
  }

  private static void write(String name, String text) throws IOException {
    Files.createDirectories(game.resolve(name).getParent());
    Files.writeString(game.resolve(name), text);
  }

  private static String listing(String language) throws IOException {
    return fromTutorial("(?s)```" + language + "\n(.*?)```");
  }

  private static String command(String start) throws IOException {
    return fromTutorial("(?m)^(" + Pattern.quote(start) + ".*)$");
  }

  private static String fromTutorial(String pattern) throws IOException {
    String tutorial = Files.readString(Path.of("../docs/tutorial.md"));
    return Pattern.compile(pattern).matcher(tutorial).results().findFirst().orElseThrow().group(1);
  }
}
