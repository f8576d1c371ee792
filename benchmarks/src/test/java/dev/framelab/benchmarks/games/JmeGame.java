package dev.framelab.benchmarks.games;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.font.BitmapText;
import com.jme3.renderer.RenderManager;
import dev.framelab.benchmarks.scene.JmeSwarm;
import java.util.List;

/**
 * The jMonkeyEngine swarm under a line of text, in the engine's own loop. Its witness's figure is
 * the objects that the engine's statistics say it drew.
 */
public final class JmeGame extends SimpleApplication {
  private final Witness witness;
  private JmeSwarm swarm;
  private BitmapText text;

  private JmeGame(Witness witness) {
    super(new AppState[0]);
    this.witness = witness;
  }

  public static void main(String[] args) {
    JmeGame game = new JmeGame(new Witness(args[0]));
    game.setSettings(JmeSwarm.settings());
    game.setShowSettings(false);
    game.setPauseOnLostFocus(false);
    game.start();
  }

  @Override
  public void simpleInitApp() {
    swarm = new JmeSwarm(this, false);
    text = new BitmapText(guiFont);
    text.setLocalTranslation(8, 24, 0);
    guiNode.attachChild(text);
    renderer.getStatistics().setEnabled(true);
  }

  @Override
  public void simpleUpdate(float seconds) {
    renderer.getStatistics().clearFrame();
    swarm.move(witness.frame());
    text.setText("Frame " + witness.frame());
  }

  @Override
  public void simpleRender(RenderManager manager) {
    String[] labels = renderer.getStatistics().getLabels();
    int[] figures = new int[labels.length];
    renderer.getStatistics().getData(figures);
    if (!witness.sees(figures[List.of(labels).indexOf("Objects")])) {
      stop();
    }
  }
}
