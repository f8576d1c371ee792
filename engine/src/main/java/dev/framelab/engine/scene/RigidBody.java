package dev.framelab.engine.scene;

import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A position and an orientation, and how they change. The accessors return the body's own values,
 * to be changed in place. Application thread only; nothing here allocates.
 */
public final class RigidBody {
  private final Vector3f position = new Vector3f();
  private final Vector3f velocity = new Vector3f();
  private final Vector3f acceleration = new Vector3f();
  private final Quaternionf orientation = new Quaternionf();
  private final Vector3f angularVelocity = new Vector3f();
  private final Quaternionf predictedOrientation = new Quaternionf();

  /**
   * This belongs to the body's {@link GameObject}. A body has four bytes of padding and a game
   * object has none, so here the field is free, and there it would cost every object eight bytes.
   */
  @Nullable Style style;

  /** Makes a body at rest at the origin. */
  public RigidBody() {}

  /** {@return the position in the world} */
  public Vector3f position() {
    return position;
  }

  /** {@return units a second} */
  public Vector3f velocity() {
    return velocity;
  }

  /** {@return units a second, per second} */
  public Vector3f acceleration() {
    return acceleration;
  }

  /** {@return the rotation from the body's own axes to the world's} */
  public Quaternionf orientation() {
    return orientation;
  }

  /** {@return the axis of spin in the body's own axes; its length is radians a second} */
  public Vector3f angularVelocity() {
    return angularVelocity;
  }

  /**
   * Advances the body. The position moves before the velocity changes, so a step ends exactly where
   * {@link #predict} said it would.
   *
   * @param seconds the length of the step
   */
  public void step(float seconds) {
    position.add(velocity.x * seconds, velocity.y * seconds, velocity.z * seconds);
    velocity.add(acceleration.x * seconds, acceleration.y * seconds, acceleration.z * seconds);
    spin(seconds, orientation);
  }

  /**
   * Works out where the body's velocities will have taken it, without moving it.
   *
   * @param seconds how far to look ahead
   * @param localToWorld receives the transform
   * @return {@code localToWorld}
   */
  public Matrix4f predict(float seconds, Matrix4f localToWorld) {
    spin(seconds, predictedOrientation.set(orientation));
    return localToWorld.translationRotate(
        position.x + velocity.x * seconds,
        position.y + velocity.y * seconds,
        position.z + velocity.z * seconds,
        predictedOrientation);
  }

  private void spin(float seconds, Quaternionf rotation) {
    float speed = angularVelocity.length();
    if (speed != 0) {
      rotation.rotateAxis(speed * seconds, angularVelocity).normalize();
    }
  }
}
