package dev.framelab.benchmarks.contenders;

import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.GlWindow;
import dev.framelab.benchmarks.scene.Offscreen;
import dev.framelab.benchmarks.scene.PlainSwarm;

/** Takes turns with the swarm in plain LWJGL on one thread, "each" by itself or "instanced". */
public final class HandWritten {
  private HandWritten() {}

  public static void main(String[] args) {
    boolean instanced = args[0].equals("instanced");
    GlWindow.open(1, 1, false);
    Offscreen target = new Offscreen();
    PlainSwarm loop = new PlainSwarm(instanced);
    Turns turns = new Turns(target.pixels());
    while (true) {
      int time = turns.next();
      target.clear();
      if (instanced) {
        loop.drawInstanced(time);
      } else {
        loop.drawEach(time);
      }
      target.read();
    }
  }
}
