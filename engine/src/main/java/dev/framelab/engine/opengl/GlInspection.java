package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL11C.GL_ALWAYS;
import static org.lwjgl.opengl.GL11C.GL_CLEAR;
import static org.lwjgl.opengl.GL11C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL11C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL11C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL11C.GL_FILL;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_KEEP;
import static org.lwjgl.opengl.GL11C.GL_LINE;
import static org.lwjgl.opengl.GL11C.GL_REPLACE;
import static org.lwjgl.opengl.GL11C.GL_SET;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_INDEX;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL11C.glColorMask;
import static org.lwjgl.opengl.GL11C.glDisable;
import static org.lwjgl.opengl.GL11C.glEnable;
import static org.lwjgl.opengl.GL11C.glLogicOp;
import static org.lwjgl.opengl.GL11C.glPolygonMode;
import static org.lwjgl.opengl.GL11C.glReadPixels;
import static org.lwjgl.opengl.GL11C.glStencilFunc;
import static org.lwjgl.opengl.GL11C.glStencilOp;

import dev.framelab.engine.backend.Inspection;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMesh;
import java.nio.ByteBuffer;

/** Looks into a hosted picture. Draws are tagged in the stencil buffer, which effects never use. */
final class GlInspection implements Inspection {
  private final ReadBack screen;

  GlInspection(ReadBack screen) {
    this.screen = screen;
  }

  @Override
  public void readPicture() {
    screen.read();
  }

  /** A logic operation overrides the shader's colour, so the effect's own program can be used. */
  @Override
  public void outline(GpuMesh mesh) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glEnable(GL_COLOR_LOGIC_OP);
    glLogicOp(GL_SET);
    glColorMask(true, false, true, false);
    ((GlMesh) mesh).draw();
    glLogicOp(GL_CLEAR);
    glColorMask(false, true, false, false);
    ((GlMesh) mesh).draw();
    glDisable(GL_COLOR_LOGIC_OP);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  }

  @Override
  public void tagDraws(int tag) {
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, tag, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
  }

  @Override
  public int tagAt(int x, int y) {
    glDisable(GL_STENCIL_TEST);
    WindowState.Size size = screen.size();
    int[] tag = new int[1];
    if (x >= 0 && x < size.width() && y >= 0 && y < size.height()) {
      glReadPixels(x, size.height() - 1 - y, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_INT, tag);
    }
    return tag[0];
  }

  @Override
  public PackedMesh read(GpuMesh mesh) {
    return ((GlMesh) mesh).read();
  }

  @Override
  public ByteBuffer read(GpuTexture texture, int level) {
    return ((GlTexture) texture).read(level);
  }
}
