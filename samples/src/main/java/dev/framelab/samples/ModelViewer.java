package dev.framelab.samples;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.Assets;
import dev.framelab.engine.Log;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.game.Application;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.input.Key;
import dev.framelab.engine.input.Keys;
import dev.framelab.engine.input.Mouse;
import dev.framelab.engine.scene.Camera;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Shows one model under a camera that orbits it. Drag to turn it, and use the wheel to zoom. */
public final class ModelViewer implements Game {
  /** The system property that names the file. It is a URI, which any command line can carry. */
  public static final String FILE_PROPERTY = "framelab.model";

  /** The capacity is fixed before the model is loaded, so it is that of the largest model. */
  private static final int CAPACITY = 10_000;

  private static final float FIELD_OF_VIEW_DEGREES = 40;
  private static final float RADIANS_A_SECOND = 0.35f;
  private static final float STEEPEST = 1.55f;

  private final Camera camera = new Camera(FIELD_OF_VIEW_DEGREES, 1, 2);
  private final Matrix4f modelToWorld = new Matrix4f();
  private final Path file;
  private Model model;
  private float yaw = 0.5f;
  private float pitch = 0.35f;
  private float zoom = 1;
  private float mouseX;
  private float mouseY;
  private float lastSeconds;
  private boolean dragging;
  private boolean still;

  public ModelViewer() {
    this(Path.of(URI.create(requireNonNull(System.getProperty(FILE_PROPERTY), FILE_PROPERTY))));
  }

  public ModelViewer(Path file) {
    this.file = file;
  }

  @Override
  public Settings settings() {
    return Settings.defaults()
        .withTitle(file.getFileName() + ": drag to turn, scroll to zoom")
        .withCapacity(CAPACITY)
        .withTransforms()
        .withControl("Stop the orbit", Key.SPACE);
  }

  @Override
  public void initialise(Application application) {
    model = Assets.loadModel(file);
    // Whatever its size and place, the model is put inside a ball of radius 1 at the origin.
    Vector3f size = model.max().sub(model.min(), new Vector3f());
    double radius = Math.hypot(Math.hypot(size.x, size.y), size.z) / 2;
    Vector3f centre = model.min().lerp(model.max(), 0.5f, new Vector3f());
    modelToWorld.scaling(radius > 0 ? (float) (1 / radius) : 1).translate(centre.negate());
    Log.info(
        String.format(
            Locale.ROOT,
            "%s: triangles %,d; slots %,d; size %.4g by %.4g by %.4g.",
            model.name(),
            model.triangles(),
            model.slots(),
            size.x,
            size.y,
            size.z));
  }

  @Override
  public void input(Keys keys) {
    Mouse mouse = keys.mouse();
    if (dragging && !keys.wasPressed(Key.MOUSE_LEFT)) {
      yaw -= 2 * (mouse.squareX() - mouseX);
      pitch = clamp(pitch - 2 * (mouse.squareY() - mouseY), -STEEPEST, STEEPEST);
    }
    dragging = keys.isDown(Key.MOUSE_LEFT) || keys.wasPressed(Key.MOUSE_LEFT);
    mouseX = mouse.squareX();
    mouseY = mouse.squareY();
    zoom = clamp(zoom * (float) Math.pow(1.15, mouse.scroll()), 0.25f, 20);
    still = keys.isDown(Key.SPACE);
  }

  @Override
  public void submit(Graphics graphics) {
    float seconds = graphics.simulationSeconds();
    if (!dragging && !still) {
      yaw += RADIANS_A_SECOND * (seconds - lastSeconds);
    }
    lastSeconds = seconds;

    // At a zoom of 1, the ball just fits the narrower side of the picture.
    double halfHeight = Math.tan(Math.toRadians(FIELD_OF_VIEW_DEGREES / 2));
    double halfSide = halfHeight * Math.min(1, graphics.aspectRatio());
    float distance = (float) (1 / Math.sin(Math.atan(halfSide))) / zoom;
    camera.setLens(FIELD_OF_VIEW_DEGREES, Math.max(distance - 1.1f, 0.01f), distance + 1.1f);
    camera.body().orientation().rotationYXZ(yaw, -pitch, 0);
    camera.body().position().set(0, 0, distance).rotate(camera.body().orientation());

    graphics.submitClearColour(0.2f, 0.24f, 0.3f);
    graphics.submitCamera(camera);
    graphics.submit(model, modelToWorld);
  }

  @Override
  public void cleanUp() {
    Assets.release(model);
  }

  private static float clamp(float value, float least, float most) {
    return Math.max(least, Math.min(most, value));
  }
}
