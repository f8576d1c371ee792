package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_QUERY_OCCLUSION;

import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMesh;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Looks into a hosted picture. Draws are tagged in the stencil buffer, which effects never use. */
final class D3dInspection implements Inspection {
  private static final String MAGENTA = "float4 paint() : SV_Target { return float4(1, 0, 1, 1); }";

  private final Gpu gpu;
  private final Inputs inputs;
  private final States states;
  private final Canvas canvas;
  private final ReadBack screen;

  /** This pixel shader paints outlines, and is compiled when the first is asked for. */
  private long magenta;

  private @Nullable Cover cover;

  D3dInspection(Gpu gpu, Inputs inputs, States states, Canvas canvas, ReadBack screen) {
    this.gpu = gpu;
    this.inputs = inputs;
    this.states = states;
    this.canvas = canvas;
    this.screen = screen;
  }

  @Override
  public void readPicture() {
    screen.read();
  }

  @Override
  public void outline(GpuMesh mesh) {
    if (magenta == 0) {
      try (Bytecode code = Bytecode.compile(MAGENTA, "paint", Bytecode.PIXEL)) {
        magenta = gpu.device().keep(gpu.device().pixelShader(code));
      }
    }
    states.applyOutline();
    gpu.context().setPixelShader(magenta);
    ((D3dMesh) mesh).draw(gpu.context(), inputs);
  }

  @Override
  public void tagDraws(int tag) {
    states.setTag(tag);
  }

  /** Direct3D copies a depth texture only as a whole, so the stencil test is asked, bit by bit. */
  @Override
  public int tagAt(int x, int y) {
    states.setTag(States.NO_TAG);
    if (x < 0 || x >= canvas.width() || y < 0 || y >= canvas.height()) {
      return 0;
    }
    if (cover == null) {
      cover = new Cover(gpu);
    }
    canvas.bindPixel(x, y);
    long query = gpu.device().query(D3D11_QUERY_OCCLUSION);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer passed = stack.callocLong(1);
      int tag = 0;
      for (int bit = 0x80; bit != 0; bit >>= 1) {
        states.applyTagTest(tag | bit);
        gpu.context().begin(query);
        cover.drawBlank();
        gpu.context().await(query, MemoryUtil.memAddress(passed), Long.BYTES);
        tag |= passed.get(0) > 0 ? bit : 0;
      }
      return tag;
    } finally {
      ComObjects.release(query);
      canvas.bind();
    }
  }

  @Override
  public ByteBuffer read(GpuTexture texture, int level) {
    return ((D3dTexture) texture).read(gpu, level);
  }

  @Override
  public PackedMesh read(GpuMesh mesh) {
    return ((D3dMesh) mesh).read(gpu);
  }
}
