package dev.framelab.benchmarks.contenders;

import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.GlWindow;
import dev.framelab.benchmarks.scene.Offscreen;
import dev.framelab.benchmarks.scene.PlainSwarm;
import dev.framelab.benchmarks.scene.TexturedSwarm;
import java.util.function.IntConsumer;

/**
 * Takes turns with the swarm in plain LWJGL on one thread: "each" by itself, "instanced", or
 * "textured", which is instanced too.
 */
public final class HandWritten {
  private HandWritten() {}

  public static void main(String[] args) {
    GlWindow.open(1, 1, false);
    Offscreen target = new Offscreen();
    IntConsumer drawAt =
        switch (args[0]) {
          case "textured" -> new TexturedSwarm()::draw;
          case "instanced" -> new PlainSwarm(true)::drawInstanced;
          default -> new PlainSwarm(false)::drawEach;
        };
    Turns turns = new Turns(target.pixels());
    while (true) {
      int time = turns.next();
      target.clear();
      drawAt.accept(time);
      target.read();
    }
  }
}
