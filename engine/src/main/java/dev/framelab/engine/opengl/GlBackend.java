package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glBlendFunc;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glClearColor;
import static org.lwjgl.opengl.GL11C.glColorMask;
import static org.lwjgl.opengl.GL11C.glDepthMask;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.opengl.GL15C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL15C.glBindBuffer;
import static org.lwjgl.opengl.GL15C.glBufferData;
import static org.lwjgl.opengl.GL15C.glBufferSubData;
import static org.lwjgl.opengl.GL15C.glDeleteBuffers;
import static org.lwjgl.opengl.GL15C.glGenBuffers;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.FloatBuffer;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;

/** Draws with OpenGL 3.3 core, on whichever surface it is given. */
final class GlBackend implements Backend {
  private static final int UNKNOWN = -1;

  private final GlObjects objects = GlObjects.fresh();
  private final FloatBuffer staging = BufferUtils.createFloatBuffer(Frame.CONSTANT_FLOATS);
  private final GlContext context;
  private final WindowState window;
  private final Screen screen;
  private final int frameConstants;
  private final int drawConstants;
  private final int instanceBuffer;
  private int renderState = UNKNOWN;
  private boolean hasDrawn;

  GlBackend(GlContext context, WindowState window, Function<GlObjects, Screen> screens) {
    this.context = context;
    this.window = window;
    screen = screens.apply(objects);
    frameConstants = constantBuffer(GlPrograms.FRAME_BINDING, GlPrograms.FRAME_BYTES);
    drawConstants = constantBuffer(GlPrograms.DRAW_BINDING, GlPrograms.DRAW_BYTES);
    uploadDrawConstants(new Matrix4f().get(new float[Frame.MATRIX_FLOATS]), 0);
    instanceBuffer = objects.created(glGenBuffers());
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, GlPrograms.DRAW_BYTES, GL_STREAM_DRAW);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  }

  @Override
  public Description describe() {
    return GlDescription.of(context);
  }

  @Override
  public GpuMesh createMesh(AssetSystem system, String name, PackedMesh data) {
    GlMesh mesh = new GlMesh(system, name, data, instanceBuffer);
    int error = glGetError();
    if (error != GL_NO_ERROR) {
      mesh.deleteGpuObjects();
      throw GlObjects.error(error);
    }
    return mesh;
  }

  @Override
  public GpuEffect createEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int renderState) {
    return new GlEffect(system, name, vertex, fragment, renderState);
  }

  @Override
  public void pollEvents() {
    context.pollEvents();
    screen.followWindow();
  }

  @Override
  public void clear(float red, float green, float blue) {
    WindowState.Size size = window.size();
    screen.begin(size.width(), size.height());
    glViewport(0, 0, size.width(), size.height());
    // The masks apply to a clear too. Alpha is then left alone, so that the picture stays opaque.
    glDepthMask(true);
    glColorMask(true, true, true, true);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glColorMask(true, true, true, false);
    renderState = UNKNOWN;
  }

  @Override
  public void uploadFrameConstants(float[] constants) {
    glBindBuffer(GL_UNIFORM_BUFFER, frameConstants);
    upload(constants, 0, Frame.CONSTANT_FLOATS);
    glBindBuffer(GL_UNIFORM_BUFFER, drawConstants); // Stays bound, for every draw to come.
  }

  @Override
  public void uploadDrawConstants(float[] matrices, int offset) {
    upload(matrices, offset, Frame.MATRIX_FLOATS);
  }

  @Override
  public void bind(GpuEffect effect) {
    bind((GlEffect) effect, false);
  }

  @Override
  public void draw(GpuMesh mesh) {
    ((GlMesh) mesh).draw();
    if (!hasDrawn) {
      hasDrawn = true;
      // The JVM allocates to link a native call. This draws nothing, and spares the first batch.
      ((GlMesh) mesh).draw(0);
    }
  }

  @Override
  public boolean bindInstanced(GpuEffect effect) {
    boolean instanced = ((GlEffect) effect).canInstance();
    bind((GlEffect) effect, instanced);
    return instanced;
  }

  @Override
  public void drawInstances(GpuMesh mesh, FloatBuffer transforms) {
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    // New storage each time, so that no draw waits for the GPU to finish with the last one's.
    glBufferData(GL_ARRAY_BUFFER, transforms, GL_STREAM_DRAW);
    ((GlMesh) mesh).draw(transforms.remaining() / Frame.MATRIX_FLOATS);
  }

  @Override
  public void present() {
    screen.present();
    int error = glGetError();
    if (error != GL_NO_ERROR) {
      throw GlObjects.error(error);
    }
  }

  @Override
  public void awaitVsync() {
    screen.awaitVsync();
  }

  @Override
  public long gpuNanos() {
    return screen.gpuNanos();
  }

  @Override
  public Optional<Inspection> inspection() {
    return screen instanceof ReadBack hosted
        ? Optional.of(new GlInspection(hosted))
        : Optional.empty();
  }

  @Override
  public int close() {
    glDeleteBuffers(objects.deleted(frameConstants));
    glDeleteBuffers(objects.deleted(drawConstants));
    glDeleteBuffers(objects.deleted(instanceBuffer));
    screen.delete();
    context.destroy();
    return objects.alive();
  }

  private int constantBuffer(int binding, int bytes) {
    int buffer = objects.created(glGenBuffers());
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffer);
    glBufferData(GL_UNIFORM_BUFFER, bytes, GL_DYNAMIC_DRAW);
    return buffer;
  }

  private void bind(GlEffect effect, boolean instanced) {
    effect.useProgram(instanced);
    if (effect.renderState() != renderState) {
      effect.applyRenderState();
      renderState = effect.renderState();
    }
  }

  private void upload(float[] values, int offset, int count) {
    staging.clear().put(values, offset, count).flip();
    glBufferSubData(GL_UNIFORM_BUFFER, 0, staging);
  }
}
