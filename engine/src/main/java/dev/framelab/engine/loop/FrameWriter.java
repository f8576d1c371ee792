package dev.framelab.engine.loop;

import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.Model;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Alignment;
import dev.framelab.engine.game.Game;
import dev.framelab.engine.game.Graphics;
import dev.framelab.engine.game.Pair;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.Fault;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuModel;
import dev.framelab.engine.resources.Look;
import dev.framelab.engine.scene.Camera;
import dev.framelab.engine.scene.GameObject;
import dev.framelab.engine.text.GpuFont;
import dev.framelab.engine.text.TextLine;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Turns the game's submit calls into a frame's contents. Application thread only. */
final class FrameWriter implements Graphics {
  private static final Matrix4fc IDENTITY = new Matrix4f();

  private final Matrix4f transform = new Matrix4f();
  private final Matrix4f projection = new Matrix4f();
  private final Settings settings;
  private final StepClock clock;
  private final WindowState window;
  private final FaultLog faults;
  private final Thread thread = Thread.currentThread();
  private @Nullable Frame frame;
  private boolean predict = true;

  FrameWriter(Settings settings, StepClock clock, WindowState window, FaultLog faults) {
    this.settings = settings;
    this.clock = clock;
    this.window = window;
    this.faults = faults;
  }

  void fill(Frame empty, Game game) {
    empty.setTime(clock.systemSeconds(), clock.simulationSeconds());
    frame = empty;
    try {
      game.submit(this);
    } finally {
      frame = null;
    }
  }

  void setPrediction(boolean on) {
    predict = on;
  }

  @Override
  public void submitClearColour(float red, float green, float blue) {
    frame().setClearColour(red, green, blue);
  }

  @Override
  public void submitCamera(Camera camera) {
    camera.body().predict(lookAhead(), transform);
    if (!transform.isFinite()) {
      throw notFinite("the camera");
    }
    frame().setView(transform.invertAffine(), camera.projection(aspectRatio(), projection));
  }

  @Override
  public void submitSquareView() {
    float aspect = aspectRatio();
    frame().setView(IDENTITY, projection.scaling(Math.min(1, 1 / aspect), Math.min(1, aspect), 1));
  }

  @Override
  public void submit(Mesh mesh, Effect effect) {
    add(mesh, effect, IDENTITY, Colours.WHITE);
  }

  @Override
  public void submit(Mesh mesh, Effect effect, Matrix4fc localToWorld) {
    submit(mesh, effect, localToWorld, Colours.WHITE);
  }

  @Override
  public void submit(Mesh mesh, Effect effect, Matrix4fc localToWorld, int tint) {
    if (tint != Colours.WHITE && !settings.tints()) {
      throw new IllegalStateException(
          "This game's frames have no room for tints. Add withTints() to its settings.");
    }
    if (!settings.transforms()) {
      throw new IllegalStateException(
          "This game's frames have no room for transforms. Add withTransforms() to its settings.");
    }
    if (!localToWorld.isFinite()) {
      throw notFinite(mesh);
    }
    add(mesh, effect, localToWorld, tint);
  }

  @Override
  public void submit(Model model, Matrix4fc localToWorld, int tint) {
    if (!(model instanceof GpuModel parts)) {
      throw new IllegalArgumentException("A model must come from Assets, but got " + model + ".");
    }
    if (parts.references() == 0) {
      faults.report(Fault.USE_AFTER_FREE, parts);
      return;
    }
    for (int i = 0; i < parts.slots(); i++) {
      GpuModel.Part part = parts.part(i);
      submit(part.mesh(), part.material(), localToWorld.mul(part.partToModel(), transform), tint);
    }
  }

  @Override
  public void submit(GameObject object) {
    submit(object.mesh(), object.effect(), object.predict(lookAhead(), transform), object.tint());
  }

  @Override
  public void submit(Pair[] batch) {
    for (Pair pair : batch) {
      if (pair.visible()) {
        submit(pair.mesh(), pair.effect());
      }
    }
  }

  @Override
  public void submitText(
      Font font,
      CharSequence text,
      float x,
      float y,
      float height,
      int colour,
      Alignment alignment) {
    if (!settings.tints()) {
      throw new IllegalStateException(
          "Text needs a tint in each slot. Add withTints() to this game's settings.");
    }
    if (!(font instanceof GpuFont gpuFont)) {
      throw new IllegalArgumentException("Text needs a font from Assets, but got " + font + ".");
    }
    if (font.references() == 0) {
      faults.report(Fault.USE_AFTER_FREE, gpuFont);
    } else {
      TextLine.submit(
          this, window.size(), transform, gpuFont, text, x, y, height, colour, alignment);
    }
  }

  @Override
  public float systemSeconds() {
    return clock.systemSeconds();
  }

  @Override
  public float simulationSeconds() {
    return clock.simulationSeconds();
  }

  private void add(Mesh mesh, Effect effect, Matrix4fc localToWorld, int tint) {
    if (!(mesh instanceof GpuMesh gpuMesh && effect instanceof Look look)) {
      throw new IllegalArgumentException(
          "A pair needs a mesh and an effect from Assets, but got %s and %s."
              .formatted(mesh, effect));
    }
    frame().add(gpuMesh, look, localToWorld, tint, faults);
  }

  private Frame frame() {
    if (frame == null || Thread.currentThread() != thread) {
      throw new IllegalStateException(
          "Graphics can be used only during Game.submit, on the application thread.");
    }
    return frame;
  }

  private static RuntimeException notFinite(Object what) {
    return new IllegalArgumentException(
        "The position or transform of " + what + " is NaN or infinite.");
  }

  private float lookAhead() {
    return predict ? clock.remainderSeconds() : 0;
  }

  @Override
  public float aspectRatio() {
    WindowState.Size size = window.size();
    return (float) size.width() / size.height();
  }
}
