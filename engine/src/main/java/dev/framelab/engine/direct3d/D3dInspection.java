package dev.framelab.engine.direct3d;

import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.PackedMesh;

/** Looks into a hosted picture. Draws are tagged in the stencil buffer, which effects never use. */
final class D3dInspection implements Inspection {
  private static final String MAGENTA = "float4 paint() : SV_Target { return float4(1, 0, 1, 1); }";

  private final Gpu gpu;
  private final States states;
  private final Canvas canvas;
  private final ReadBack screen;

  /** Made by the first outline. */
  private long magenta;

  D3dInspection(Gpu gpu, States states, Canvas canvas, ReadBack screen) {
    this.gpu = gpu;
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
    ((D3dMesh) mesh).draw(gpu.context());
  }

  @Override
  public void tagDraws(int tag) {
    states.setTag(tag);
  }

  @Override
  public int tagAt(int x, int y) {
    states.setTag(States.NO_TAG);
    return canvas.stencilAt(x, y);
  }

  @Override
  public PackedMesh read(GpuMesh mesh) {
    return ((D3dMesh) mesh).read(gpu);
  }
}
