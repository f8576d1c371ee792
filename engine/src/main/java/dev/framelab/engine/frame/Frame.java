package dev.framelab.engine.frame;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.Fault;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.Look;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the render thread needs to draw one picture. It has no locks: {@link
 * FrameExchange} sees to it that one thread at a time uses it.
 */
public sealed class Frame permits TintedFrame {
  public static final int MATRIX_FLOATS = 16;

  /** The frame constants, 144 bytes: two matrices, two times and padding. */
  public static final int CONSTANT_FLOATS = 36;

  private static final int WORLD_TO_CAMERA = 0;
  private static final int CAMERA_TO_PROJECTED = 16;
  private static final int SYSTEM_SECONDS = 32;
  private static final int SIMULATION_SECONDS = 33;
  private static final Matrix4fc IDENTITY = new Matrix4f();
  private static final float[] NO_TRANSFORM = IDENTITY.get(new float[MATRIX_FLOATS]);

  private final float[] constants = new float[CONSTANT_FLOATS];
  private final @Nullable GpuMesh[] meshes;
  private final @Nullable Look[] effects;
  private final float @Nullable [] transforms;
  private float red;
  private float green;
  private float blue;
  private int count;
  private int dropped;

  public Frame(int capacity, boolean withTransforms) {
    meshes = new GpuMesh[capacity];
    effects = new Look[capacity];
    transforms = withTransforms ? new float[capacity * MATRIX_FLOATS] : null;
    setView(IDENTITY, IDENTITY);
  }

  /** Returns a frame with room for what the game has asked for, and for nothing else. */
  public static Frame of(Settings settings) {
    return settings.tints()
        ? new TintedFrame(settings.capacity())
        : new Frame(settings.capacity(), settings.transforms());
  }

  public void setClearColour(float red, float green, float blue) {
    this.red = red;
    this.green = green;
    this.blue = blue;
  }

  public void setView(Matrix4fc worldToCamera, Matrix4fc cameraToProjected) {
    worldToCamera.get(constants, WORLD_TO_CAMERA);
    cameraToProjected.get(constants, CAMERA_TO_PROJECTED);
  }

  public void setTime(float systemSeconds, float simulationSeconds) {
    constants[SYSTEM_SECONDS] = systemSeconds;
    constants[SIMULATION_SECONDS] = simulationSeconds;
  }

  /** Adds a pair with a reference to both assets, or drops it with a reference to neither. */
  public void add(GpuMesh mesh, Look effect, Matrix4fc localToWorld, int tint, FaultLog faults) {
    if (count == meshes.length) {
      faults.report(Fault.OVER_CAPACITY, null);
      dropped++;
    } else if (!mesh.retainForFrame()) {
      dropped++;
    } else if (!effect.retainForFrame()) {
      mesh.releaseForFrame();
      dropped++;
    } else {
      meshes[count] = mesh;
      effects[count] = effect;
      if (transforms != null) {
        localToWorld.get(transforms, count * MATRIX_FLOATS);
      }
      setTint(count++, tint);
    }
  }

  /** Clears the picture, then binds and draws each pair in order. */
  public void draw(Backend backend) {
    begin(backend);
    for (int slot = 0; slot < count; slot++) {
      bind(backend, slot);
      backend.draw(mesh(slot));
    }
  }

  /** Clears the picture and uploads the frame's constants, ready for the first pair. */
  public void begin(Backend backend) {
    backend.clear(red, green, blue);
    backend.uploadFrameConstants(constants);
  }

  /** Uploads one pair's constants and binds its effect, ready for its mesh to be drawn. */
  public void bind(Backend backend, int slot) {
    uploadDrawConstants(backend, slot);
    backend.bind(look(slot), false);
  }

  void uploadDrawConstants(Backend backend, int slot) {
    if (transforms != null) {
      backend.uploadDrawConstants(transforms, slot * MATRIX_FLOATS, tint(slot));
    }
  }

  /** Appends what one instance of a batched draw needs. */
  void putInstance(int slot, FloatBuffer into) {
    float[] matrices = transforms == null ? NO_TRANSFORM : transforms;
    int from = transforms == null ? 0 : slot * MATRIX_FLOATS;
    int to = into.position();
    // For so few numbers, this loop takes half the time of the buffer's own bulk copy.
    for (int i = 0; i < MATRIX_FLOATS; i++) {
      into.put(to + i, matrices[from + i]);
    }
    into.position(to + MATRIX_FLOATS);
  }

  /** Gives up the frame's references, and leaves it as it was when new. */
  public void release() {
    for (int i = 0; i < count; i++) {
      mesh(i).releaseForFrame();
      look(i).releaseForFrame();
      meshes[i] = null;
      effects[i] = null;
    }
    count = 0;
    dropped = 0;
    setClearColour(0, 0, 0);
    setView(IDENTITY, IDENTITY);
  }

  public int count() {
    return count;
  }

  public int dropped() {
    return dropped;
  }

  public GpuMesh mesh(int slot) {
    return requireNonNull(meshes[slot]);
  }

  /** Returns the effect or the material that was submitted. */
  public Look look(int slot) {
    return requireNonNull(effects[slot]);
  }

  public GpuEffect effect(int slot) {
    return look(slot).effect();
  }

  /** Returns white, unless this is a {@link TintedFrame}. */
  public int tint(int slot) {
    return Colours.WHITE;
  }

  void setTint(int slot, int tint) {}

  /** Copies of the values that are uploaded, for an inspector. */
  public float[] copyOfConstants() {
    return constants.clone();
  }

  public float[] copyOfClearColour() {
    return new float[] {red, green, blue};
  }

  public float[] copyOfTransform(int slot) {
    return transforms == null
        ? NO_TRANSFORM.clone()
        : Arrays.copyOfRange(transforms, slot * MATRIX_FLOATS, (slot + 1) * MATRIX_FLOATS);
  }
}
