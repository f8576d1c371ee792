package dev.framelab.engine.scene;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;

/**
 * A rigid body that is drawn with a mesh and an effect. It takes no references: the game keeps both
 * assets alive for as long as it submits the object. Application thread only.
 */
public final class GameObject {
  private final RigidBody body = new RigidBody();
  private Mesh mesh;
  private Effect effect;

  /**
   * Makes an object at rest at the origin.
   *
   * @param mesh its shape
   * @param effect its look
   */
  public GameObject(Mesh mesh, Effect effect) {
    this.mesh = mesh;
    this.effect = effect;
  }

  /** {@return where it is and how it moves} */
  public RigidBody body() {
    return body;
  }

  /** {@return its shape} */
  public Mesh mesh() {
    return mesh;
  }

  /** {@return its look} */
  public Effect effect() {
    return effect;
  }

  /**
   * Changes its shape.
   *
   * @param mesh the new shape
   */
  public void setMesh(Mesh mesh) {
    this.mesh = mesh;
  }

  /**
   * Changes its look.
   *
   * @param effect the new look
   */
  public void setEffect(Effect effect) {
    this.effect = effect;
  }
}
