package dev.framelab.workbench.games;

import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;

/** A sound game, in a JVM whose flight recorder takes longer to start than a frame may. */
public final class SlowRecorder implements Game {
  public SlowRecorder() {
    FlightRecorder.addListener(
        new FlightRecorderListener() {
          @Override
          public void recorderInitialized(FlightRecorder recorder) {
            System.out.println("The recorder is held up.");
            try {
              Thread.sleep(13_000);
            } catch (InterruptedException e) {
              Thread.currentThread().interrupt();
            }
          }
        });
  }

  @Override
  public void submit(Graphics graphics) {}
}
