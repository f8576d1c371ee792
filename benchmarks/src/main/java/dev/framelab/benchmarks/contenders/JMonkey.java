package dev.framelab.benchmarks.contenders;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.system.JmeContext;
import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.JmeSwarm;
import dev.framelab.benchmarks.scene.Offscreen;

/** Takes turns with the swarm in jMonkeyEngine, "plain" or "instanced". */
public final class JMonkey extends SimpleApplication {
  private final boolean instanced;

  private JMonkey(boolean instanced) {
    super(new AppState[0]);
    this.instanced = instanced;
  }

  public static void main(String[] args) {
    JMonkey game = new JMonkey(args[0].equals("instanced"));
    game.setSettings(JmeSwarm.settings());
    game.start(JmeContext.Type.OffscreenSurface);
  }

  @Override
  public void simpleInitApp() {
    JmeSwarm swarm = new JmeSwarm(this, instanced);
    viewPort.setClearFlags(false, false, false);
    Offscreen target = new Offscreen();
    Turns turns = new Turns(target.pixels());
    while (true) {
      swarm.move(turns.next());
      rootNode.updateLogicalState(0);
      rootNode.updateGeometricState();
      target.clear();
      renderManager.renderViewPort(viewPort, 0);
      target.read();
    }
  }
}
