package dev.framelab.benchmarks.windows;

import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.workbench.cli.Main;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Window;

/** The real workbench, whose turns are timed by the CPU time of JavaFX's application thread. */
public final class PulseMeter {
  private PulseMeter() {}

  public static void main(String[] args) throws InterruptedException {
    Thread workbench = new Thread(() -> Main.main(args));
    workbench.start();
    while (Thread.getAllStackTraces().keySet().stream()
            .noneMatch(thread -> thread.getName().equals("engine-reader"))
        || Window.getWindows().isEmpty()) {
      Thread.sleep(500);
    }
    Turns turns =
        new Turns(
            ByteBuffer.allocate(0),
            ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime,
            500);
    Platform.runLater(
        new AnimationTimer() {
              @Override
              public void handle(long now) {
                turns.next();
              }
            }
            ::start);
  }
}
