package dev.framelab.engine.loop;

import dev.framelab.engine.backend.InputLog;
import dev.framelab.engine.backend.KeyMask;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.input.Mouse;
import dev.framelab.engine.scene.Camera;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The mouse of one iteration, which {@link Keyboard} keeps up to date. Application thread only. */
final class Pointer implements Mouse {
  private final WindowState window;
  private final Matrix4f projection = new Matrix4f();
  Edges edges;
  long place;
  boolean over;

  Pointer(WindowState window, Edges edges) {
    this.window = window;
    this.edges = edges;
  }

  @Override
  public float x() {
    return InputLog.x(isClicking() ? edges.click : place);
  }

  @Override
  public float y() {
    return InputLog.y(isClicking() ? edges.click : place);
  }

  @Override
  public boolean isOver() {
    return over || (isClicking() && Math.abs(x()) <= 1 && Math.abs(y()) <= 1);
  }

  @Override
  public float scroll() {
    return edges.scroll;
  }

  @Override
  public float squareX() {
    return x() * Math.max(1, aspectRatio());
  }

  @Override
  public float squareY() {
    return y() * Math.max(1, 1 / aspectRatio());
  }

  @Override
  public Vector3f ray(Camera camera, Vector3f direction) {
    // The projection scales x and y at a distance of 1 by these two elements, and this undoes it.
    camera.projection(aspectRatio(), projection);
    direction.set(x() / projection.m00(), y() / projection.m11(), -1);
    return direction.normalize().rotate(camera.body().orientation());
  }

  private boolean isClicking() {
    return (edges.pressed & KeyMask.BUTTONS) != 0;
  }

  private float aspectRatio() {
    WindowState.Size size = window.size();
    return (float) size.width() / size.height();
  }
}
