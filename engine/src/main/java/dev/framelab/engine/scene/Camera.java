package dev.framelab.engine.scene;

import org.joml.Matrix4f;

/**
 * A rigid body with a perspective lens. It looks along its own −z, with +y up, and takes its aspect
 * ratio from the window. Application thread only.
 */
public final class Camera {
  private final RigidBody body = new RigidBody();
  private float fieldOfView;
  private float near;
  private float far;

  /**
   * Makes a camera at rest at the origin.
   *
   * @param fieldOfViewDegrees from the bottom of the picture to the top, between 0 and 180
   * @param near the distance to the near plane, above 0
   * @param far the distance to the far plane, above {@code near}
   */
  public Camera(float fieldOfViewDegrees, float near, float far) {
    setLens(fieldOfViewDegrees, near, far);
  }

  /** {@return where it is and how it moves} */
  public RigidBody body() {
    return body;
  }

  /**
   * Changes the lens.
   *
   * @param fieldOfViewDegrees from the bottom of the picture to the top, between 0 and 180
   * @param near the distance to the near plane, above 0
   * @param far the distance to the far plane, above {@code near}
   */
  public void setLens(float fieldOfViewDegrees, float near, float far) {
    if (!(fieldOfViewDegrees > 0 && fieldOfViewDegrees < 180 && near > 0 && far > near)) {
      throw new IllegalArgumentException(
          "A camera needs 0 < field of view < 180 and 0 < near < far, but got %s, %s and %s."
              .formatted(fieldOfViewDegrees, near, far));
    }
    this.fieldOfView = (float) Math.toRadians(fieldOfViewDegrees);
    this.near = near;
    this.far = far;
  }

  /**
   * Works out the projection.
   *
   * @param aspectRatio the picture's width over its height
   * @param cameraToProjected receives the transform
   * @return {@code cameraToProjected}
   */
  public Matrix4f projection(float aspectRatio, Matrix4f cameraToProjected) {
    return cameraToProjected.setPerspective(fieldOfView, aspectRatio, near, far);
  }
}
