package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BLEND_INV_SRC_ALPHA;
import static dev.framelab.engine.direct3d.Constants.D3D11_BLEND_ONE;
import static dev.framelab.engine.direct3d.Constants.D3D11_BLEND_OP_ADD;
import static dev.framelab.engine.direct3d.Constants.D3D11_BLEND_SRC_ALPHA;
import static dev.framelab.engine.direct3d.Constants.D3D11_BLEND_ZERO;
import static dev.framelab.engine.direct3d.Constants.D3D11_COLOR_WRITE_ENABLE_BLUE;
import static dev.framelab.engine.direct3d.Constants.D3D11_COLOR_WRITE_ENABLE_GREEN;
import static dev.framelab.engine.direct3d.Constants.D3D11_COLOR_WRITE_ENABLE_RED;
import static dev.framelab.engine.direct3d.Constants.D3D11_COMPARISON_ALWAYS;
import static dev.framelab.engine.direct3d.Constants.D3D11_COMPARISON_LESS;
import static dev.framelab.engine.direct3d.Constants.D3D11_COMPARISON_LESS_EQUAL;
import static dev.framelab.engine.direct3d.Constants.D3D11_CULL_BACK;
import static dev.framelab.engine.direct3d.Constants.D3D11_CULL_NONE;
import static dev.framelab.engine.direct3d.Constants.D3D11_DEPTH_WRITE_MASK_ALL;
import static dev.framelab.engine.direct3d.Constants.D3D11_DEPTH_WRITE_MASK_ZERO;
import static dev.framelab.engine.direct3d.Constants.D3D11_FILL_SOLID;
import static dev.framelab.engine.direct3d.Constants.D3D11_FILL_WIREFRAME;
import static dev.framelab.engine.direct3d.Constants.D3D11_STENCIL_OP_KEEP;
import static dev.framelab.engine.direct3d.Constants.D3D11_STENCIL_OP_REPLACE;

import dev.framelab.engine.assets.RenderState;

/** The state objects behind every render state. All are made ahead, and effects share them. */
final class States {
  /** With this tag, draws leave the stencil buffer alone. */
  static final int NO_TAG = -1;

  /** {@code applied} has this value while the states in force are not those of any effect. */
  private static final int OTHER = -1;

  private final Context context;
  private final long opaque;
  private final long blended;
  private final long culled;
  private final long bothSides;
  private final long wireframe;
  private final long tagTest;

  /** The index is a sum: 1 if depth is tested, 2 if it is written, and 4 if draws are tagged. */
  private final long[] depths = new long[8];

  private int applied = OTHER;
  private int tag = NO_TAG;

  private enum Stencil {
    OFF,
    WRITE,
    TEST
  }

  States(Gpu gpu) {
    Device device = gpu.device();
    context = gpu.context();
    opaque = blend(device, false);
    blended = blend(device, true);
    culled = rasterizer(device, D3D11_FILL_SOLID, D3D11_CULL_BACK);
    bothSides = rasterizer(device, D3D11_FILL_SOLID, D3D11_CULL_NONE);
    wireframe = rasterizer(device, D3D11_FILL_WIREFRAME, D3D11_CULL_NONE);
    for (int i = 0; i < depths.length; i++) {
      depths[i] =
          depth(device, (i & 1) != 0, (i & 2) != 0, (i & 4) != 0 ? Stencil.WRITE : Stencil.OFF);
    }
    tagTest = depth(device, false, false, Stencil.TEST);
  }

  /** Puts an effect's render state in force, unless it is already. */
  void apply(int renderState) {
    if (renderState != applied) {
      applied = renderState;
      int depth =
          (has(RenderState.DEPTH_TEST) ? 1 : 0)
              | (has(RenderState.DEPTH_WRITE) ? 2 : 0)
              | (tag == NO_TAG ? 0 : 4);
      context.setStates(
          has(RenderState.ALPHA_BLENDING) ? blended : opaque,
          depths[depth],
          Math.max(0, tag),
          has(RenderState.DRAW_BOTH_SIDES) ? bothSides : culled);
    }
  }

  /** Later draws write this to the stencil buffer wherever they write a pixel. */
  void setTag(int tag) {
    this.tag = tag;
    int renderState = applied;
    applied = OTHER;
    if (renderState != OTHER) {
      apply(renderState);
    }
  }

  /** Makes later draws show every edge of their triangles, on top of the picture. */
  void applyOutline() {
    applied = OTHER;
    context.setStates(opaque, depths[0], 0, wireframe);
  }

  /** Makes later draws overwrite every pixel that they cover, alpha included. */
  void applyCopy() {
    applied = OTHER;
    context.setStates(0, depths[0], 0, bothSides);
  }

  /** Lets a pixel pass only if its tag is at least this. */
  void applyTagTest(int least) {
    applied = OTHER;
    context.setStates(opaque, tagTest, least, bothSides);
  }

  private boolean has(RenderState state) {
    return (applied & state.bit()) != 0;
  }

  /** Alpha is never written, so that the picture stays opaque. */
  private static long blend(Device device, boolean on) {
    try (Struct state = new Struct(Layout.BLEND)) {
      state
          .set(Member.BLEND_ON, on)
          .set(Member.BLEND_SOURCE, D3D11_BLEND_SRC_ALPHA)
          .set(Member.BLEND_TARGET, D3D11_BLEND_INV_SRC_ALPHA)
          .set(Member.BLEND_OPERATION, D3D11_BLEND_OP_ADD)
          .set(Member.BLEND_ALPHA_SOURCE, D3D11_BLEND_ONE)
          .set(Member.BLEND_ALPHA_TARGET, D3D11_BLEND_ZERO)
          .set(Member.BLEND_ALPHA_OPERATION, D3D11_BLEND_OP_ADD)
          .set(
              Member.BLEND_MASK,
              D3D11_COLOR_WRITE_ENABLE_RED
                  | D3D11_COLOR_WRITE_ENABLE_GREEN
                  | D3D11_COLOR_WRITE_ENABLE_BLUE);
      return device.keptState(Call.CREATE_BLEND_STATE, state);
    }
  }

  /** The {@link Canvas} is upside down, which makes a game's counter-clockwise fronts clockwise. */
  private static long rasterizer(Device device, int fill, int cull) {
    try (Struct state = new Struct(Layout.RASTERIZER)) {
      state
          .set(Member.RASTERIZER_FILL, fill)
          .set(Member.RASTERIZER_CULL, cull)
          .set(Member.RASTERIZER_FRONT_COUNTER_CLOCKWISE, false)
          .set(Member.RASTERIZER_DEPTH_CLIP, true);
      return device.keptState(Call.CREATE_RASTERIZER_STATE, state);
    }
  }

  /** No depth is written while the test is off, so "write only" is a test that always passes. */
  private static long depth(Device device, boolean test, boolean write, Stencil stencil) {
    int compare = stencil == Stencil.TEST ? D3D11_COMPARISON_LESS_EQUAL : D3D11_COMPARISON_ALWAYS;
    int pass = stencil == Stencil.WRITE ? D3D11_STENCIL_OP_REPLACE : D3D11_STENCIL_OP_KEEP;
    try (Struct state = new Struct(Layout.DEPTH)) {
      state
          .set(Member.DEPTH_ON, test || write)
          .set(Member.DEPTH_WRITE, write ? D3D11_DEPTH_WRITE_MASK_ALL : D3D11_DEPTH_WRITE_MASK_ZERO)
          .set(Member.DEPTH_TEST, test ? D3D11_COMPARISON_LESS : D3D11_COMPARISON_ALWAYS)
          .set(Member.DEPTH_STENCIL_ON, stencil != Stencil.OFF)
          .set(Member.DEPTH_STENCIL_READ, 0xFF)
          .set(Member.DEPTH_STENCIL_WRITE, 0xFF)
          .set(Member.DEPTH_FRONT_TEST, compare)
          .set(Member.DEPTH_FRONT_FAIL, D3D11_STENCIL_OP_KEEP)
          .set(Member.DEPTH_FRONT_HIDDEN, D3D11_STENCIL_OP_KEEP)
          .set(Member.DEPTH_FRONT_PASS, pass)
          .set(Member.DEPTH_BACK_TEST, compare)
          .set(Member.DEPTH_BACK_FAIL, D3D11_STENCIL_OP_KEEP)
          .set(Member.DEPTH_BACK_HIDDEN, D3D11_STENCIL_OP_KEEP)
          .set(Member.DEPTH_BACK_PASS, pass);
      return device.keptState(Call.CREATE_DEPTH_STATE, state);
    }
  }
}
