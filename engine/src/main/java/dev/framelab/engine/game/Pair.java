package dev.framelab.engine.game;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;

/** One entry of a batch. It takes no references. Application thread only. */
public final class Pair {
  private Mesh mesh;
  private Effect effect;
  private boolean visible = true;

  /**
   * Makes a visible pair.
   *
   * @param mesh the shape
   * @param effect the look
   */
  public Pair(Mesh mesh, Effect effect) {
    this.mesh = mesh;
    this.effect = effect;
  }

  /** {@return the shape} */
  public Mesh mesh() {
    return mesh;
  }

  /** {@return the look} */
  public Effect effect() {
    return effect;
  }

  /** {@return whether a batch submits it} */
  public boolean visible() {
    return visible;
  }

  /**
   * Changes the shape.
   *
   * @param mesh the new shape
   */
  public void setMesh(Mesh mesh) {
    this.mesh = mesh;
  }

  /**
   * Changes the look.
   *
   * @param effect the new look
   */
  public void setEffect(Effect effect) {
    this.effect = effect;
  }

  /**
   * Shows or hides the pair.
   *
   * @param visible false to take no slot and no reference
   */
  public void setVisible(boolean visible) {
    this.visible = visible;
  }
}
