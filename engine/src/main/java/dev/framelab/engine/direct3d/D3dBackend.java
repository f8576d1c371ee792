package dev.framelab.engine.direct3d;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.DrawFormat;
import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.backend.Screen;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMaterial;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.Look;
import dev.framelab.engine.resources.PackedMaterial;
import dev.framelab.engine.resources.PackedMesh;
import dev.framelab.engine.resources.PackedTexture;
import dev.framelab.engine.shaders.ShaderText;
import java.nio.FloatBuffer;
import java.util.Optional;
import org.joml.Matrix4f;

/** Draws with Direct3D 11 into a canvas, and presents that on whichever screen it is given. */
final class D3dBackend implements Backend {
  private final Gpu gpu;
  private final Context context;
  private final DrawFormat format;
  private final WindowState window;
  private final States states;
  private final Inputs inputs;
  private final Canvas canvas;
  private final Screen screen;
  private final Optional<Inspection> inspection;

  /** Makes the screen that a canvas is presented on. */
  @FunctionalInterface
  interface Screens {
    Screen open(Gpu gpu, States states, Canvas canvas);
  }

  D3dBackend(Gpu gpu, DrawFormat format, WindowState window, Screens screens) {
    this.gpu = gpu;
    this.format = format;
    this.window = window;
    context = gpu.context();
    states = new States(gpu);
    inputs = new Inputs(gpu, format);
    canvas = new Canvas(gpu);
    inputs.uploadDrawConstants(
        new Matrix4f().get(new float[Frame.MATRIX_FLOATS]), 0, Colours.WHITE);
    screen = screens.open(gpu, states, canvas);
    inspection =
        screen instanceof ReadBack hosted
            ? Optional.of(new D3dInspection(gpu, inputs, states, canvas, hosted))
            : Optional.empty();
  }

  @Override
  public Description describe() {
    return new Description(
        "Direct3D 11 (level " + gpu.device().featureLevel() + ")",
        gpu.name(),
        screen instanceof ReadBack ? "no window" : "own window",
        D3dMesh.class,
        D3dEffect.class,
        Inputs.FRAME_BYTES + format.bytes(),
        // Colour, depth with stencil, and a copy of the colour to read back or to present.
        3 * Canvas.PIXEL_BYTES);
  }

  @Override
  public GpuMesh createMesh(AssetSystem system, String name, PackedMesh data) {
    return D3dMesh.of(system, name, data, gpu.device());
  }

  @Override
  public GpuEffect createEffect(
      AssetSystem system, String name, ShaderText vertex, ShaderText fragment, int renderState) {
    return new D3dEffect(system, name, vertex, fragment, renderState);
  }

  @Override
  public GpuTexture createTexture(AssetSystem system, String name, PackedTexture data) {
    return new D3dTexture(system, name, data, gpu.device());
  }

  @Override
  public GpuMaterial createMaterial(AssetSystem system, String name, PackedMaterial data) {
    gpu.materials().prepare();
    return new D3dMaterial(system, name, data, gpu.device());
  }

  @Override
  public void clear(float red, float green, float blue) {
    WindowState.Size size = window.size();
    canvas.resize(size.width(), size.height());
    screen.begin(size.width(), size.height());
    canvas.clear(red, green, blue);
  }

  @Override
  public void uploadFrameConstants(float[] constants) {
    inputs.uploadFrameConstants(constants);
  }

  @Override
  public void uploadDrawConstants(float[] matrices, int offset, int tint) {
    inputs.uploadDrawConstants(matrices, offset, tint);
  }

  @Override
  public void bind(Look look, boolean instanced) {
    D3dEffect effect = (D3dEffect) look.effect();
    inputs.setLayout(instanced);
    effect.setShaders(context, instanced);
    gpu.materials().bind(look instanceof D3dMaterial material ? material : null);
    states.apply(effect.renderState());
  }

  @Override
  public void draw(GpuMesh mesh) {
    ((D3dMesh) mesh).draw(context, inputs);
  }

  @Override
  public void drawInstances(GpuMesh mesh, FloatBuffer instances) {
    int count = instances.remaining() / format.floats();
    ((D3dMesh) mesh).draw(context, inputs, count, inputs.append(instances, count));
  }

  @Override
  public Screen screen() {
    return screen;
  }

  @Override
  public Optional<Inspection> inspection() {
    return inspection;
  }

  @Override
  public int close() {
    screen.release();
    canvas.release();
    return gpu.close();
  }
}
