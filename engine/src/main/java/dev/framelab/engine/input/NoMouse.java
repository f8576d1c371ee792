package dev.framelab.engine.input;

import dev.framelab.engine.scene.Camera;
import org.joml.Vector3f;

/** The mouse of a {@link Keys} that a game's own tests have made. It rests in the middle. */
enum NoMouse implements Mouse {
  INSTANCE;

  @Override
  public float x() {
    return 0;
  }

  @Override
  public float y() {
    return 0;
  }

  @Override
  public boolean isOver() {
    return false;
  }

  @Override
  public float scroll() {
    return 0;
  }

  @Override
  public float squareX() {
    return 0;
  }

  @Override
  public float squareY() {
    return 0;
  }

  @Override
  public Vector3f ray(Camera camera, Vector3f direction) {
    return direction.set(0, 0, -1).rotate(camera.body().orientation());
  }
}
