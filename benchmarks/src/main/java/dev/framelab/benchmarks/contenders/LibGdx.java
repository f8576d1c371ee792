package dev.framelab.benchmarks.contenders;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.GdxSwarm;
import dev.framelab.benchmarks.scene.Offscreen;

/** Takes turns with the swarm in libGDX. */
public final class LibGdx extends ApplicationAdapter {
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setInitialVisible(false);
    configuration.disableAudio(true);
    new Lwjgl3Application(new LibGdx(), configuration);
  }

  @Override
  public void create() {
    GdxSwarm swarm = new GdxSwarm();
    Offscreen target = new Offscreen();
    Turns turns = new Turns(target.pixels());
    while (true) {
      int time = turns.next();
      target.clear();
      swarm.draw(time);
      target.read();
    }
  }
}
