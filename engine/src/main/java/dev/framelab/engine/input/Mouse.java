package dev.framelab.engine.input;

import dev.framelab.engine.scene.Camera;
import org.joml.Vector3f;

/**
 * Where the mouse points, and how far its wheel has turned. Application thread only.
 *
 * <p>In a hook that is told of a button's press, the place is that of the press, even if the mouse
 * has moved on since. While a button is held, the mouse is followed beyond the picture's edges.
 * Otherwise a mouse that leaves the picture keeps its last place.
 */
public interface Mouse {
  /** {@return the place across the picture, from -1 at its left edge to 1 at its right} */
  float x();

  /** {@return the place up the picture, from -1 at its bottom edge to 1 at its top} */
  float y();

  /** {@return whether the mouse is over the picture} */
  boolean isOver();

  /**
   * {@return the notches that the wheel has turned away from the user since this hook was last
   * called} A touchpad gives fractions. It is 0 outside {@code input} and {@code simulationInput}.
   */
  float scroll();

  /** {@return {@link #x} in the units of {@code Graphics.submitSquareView}} */
  float squareX();

  /** {@return {@link #y} in the units of {@code Graphics.submitSquareView}} */
  float squareY();

  /**
   * Works out the ray from a camera's position through the mouse.
   *
   * @param camera the camera that shows the scene
   * @param direction receives the ray's direction in the world, with a length of 1
   * @return {@code direction}
   */
  Vector3f ray(Camera camera, Vector3f direction);
}
