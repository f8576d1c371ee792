package dev.framelab.workbench.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;

/** The real keyboard, pointer and screen of the X display that the tests run on. */
final class Desktop {
  /** Only a failing test waits this long, so it can allow for a busy machine. */
  static final Duration PATIENCE = Duration.ofMinutes(2);

  private Desktop() {}

  static String xdotool(String... arguments) {
    try {
      Process process =
          new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList())
              .redirectErrorStream(true)
              .start();
      assertThat(process.waitFor(60, TimeUnit.SECONDS)).as("xdotool ended").isTrue();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.exitValue()).as("xdotool %s: %s", List.of(arguments), output).isZero();
      return output.strip();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError("These tests need xdotool and a display: run scripts/test.", e);
    }
  }

  /** Waits for a window with that title, gives it the focus, and returns its id. */
  static String activate(String titlePattern) {
    // The search fails if any window, such as a tooltip, closes while it is being looked at.
    String id =
        await()
            .atMost(PATIENCE)
            .ignoreExceptionsInstanceOf(AssertionError.class)
            .until(
                () -> xdotool("search", "--onlyvisible", "--limit", "1", "--name", titlePattern),
                found -> !found.isEmpty());
    focus(id);
    return id;
  }

  /** The window manager calls a window active before the program has taken the keyboard. */
  static void focus(String id) {
    xdotool("windowactivate", "--sync", id);
    eventually(() -> assertThat(xdotool("getwindowfocus")).as("the focus").isEqualTo(id));
  }

  static void eventually(org.awaitility.core.ThrowingRunnable assertion) {
    await()
        .atMost(PATIENCE)
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(100))
        .untilAsserted(assertion);
  }

  static <T> T onFx(Supplier<T> read) {
    return CompletableFuture.supplyAsync(read, Platform::runLater).join();
  }

  /** Returns once another pulse has styled and laid out the windows. */
  static void awaitPulse() {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    AnimationTimer timer =
        new AnimationTimer() {
          @Override
          public void handle(long now) {
            stop();
            Platform.runLater(() -> done.complete(true));
          }
        };
    Platform.runLater(timer::start);
    done.join();
  }

  static void startJavaFx() {
    Platform.setImplicitExit(false);
    Platform.startup(() -> {});
  }

  /** Whether any pixel of the screen has that colour, given as 0xRRGGBB. */
  static boolean shows(int rgb) {
    Image screen = onFx(() -> new Robot().getScreenCapture(null, Screen.getPrimary().getBounds()));
    int width = (int) screen.getWidth();
    return IntStream.range(0, width * (int) screen.getHeight())
        .anyMatch(i -> (screen.getPixelReader().getArgb(i % width, i / width) & 0xFFFFFF) == rgb);
  }

  /** The screen's colour there, as 0xRRGGBB. */
  static int pixel(Point2D place) {
    Color colour = onFx(() -> new Robot().getPixelColor(place));
    return (int)
        (Math.round(colour.getRed() * 255) << 16
            | Math.round(colour.getGreen() * 255) << 8
            | Math.round(colour.getBlue() * 255));
  }
}
