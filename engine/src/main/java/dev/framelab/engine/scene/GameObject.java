package dev.framelab.engine.scene;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Mesh;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/**
 * A rigid body that is drawn with a mesh and an effect. It takes no references: the game keeps both
 * assets alive for as long as it submits the object. Application thread only.
 *
 * <p>An object allocates once, when its scale or its tint is first set.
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

  /** {@return its size along each of its own axes, which starts as (1, 1, 1)} */
  public Vector3fc scale() {
    return body.style == null ? Style.UNSCALED : body.style.scale;
  }

  /**
   * Changes its size.
   *
   * @param scale 1 for the mesh's own size
   */
  public void setScale(float scale) {
    setScale(scale, scale, scale);
  }

  /**
   * Stretches it along its own axes. A negative number mirrors it, which turns its triangles'
   * fronts into backs.
   *
   * @param x 1 for the mesh's own width
   * @param y 1 for the mesh's own height
   * @param z 1 for the mesh's own depth
   */
  public void setScale(float x, float y, float z) {
    style().scale.set(x, y, z);
  }

  /** {@return its tint, which starts as white} */
  public int tint() {
    return body.style == null ? Style.UNTINTED : body.style.tint;
  }

  /**
   * Gives it a colour of its own. The game's settings need {@code withTints()}.
   *
   * @param argb what its vertices' colours are multiplied by, as {@code 0xAARRGGBB}
   */
  public void setTint(int argb) {
    style().tint = argb;
  }

  /**
   * Works out where its velocities will have taken it, with its scale, without moving it.
   *
   * @param seconds how far to look ahead
   * @param localToWorld receives the transform
   * @return {@code localToWorld}
   */
  public Matrix4f predict(float seconds, Matrix4f localToWorld) {
    body.predict(seconds, localToWorld);
    return body.style == null ? localToWorld : localToWorld.scale(body.style.scale);
  }

  private Style style() {
    if (body.style == null) {
      body.style = new Style();
    }
    return body.style;
  }
}
