package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static org.lwjgl.opengl.GL11.GL_COMPILE_AND_EXECUTE;
import static org.lwjgl.opengl.GL31.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL43.GL_PRIMITIVE_RESTART_FIXED_INDEX;
import static org.lwjgl.opengl.NVPrimitiveRestart.GL_PRIMITIVE_RESTART_NV;

import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.common.stream.Codes;
import org.jspecify.annotations.Nullable;

/** Sees every family of draw. One call is one draw, however many instances or ranges it has. */
public final class DrawHooks {
  private DrawHooks() {}

  @Hook(value = "glDrawArrays", before = true)
  public static void arrays(int mode, int first, int count) {
    draw(mode, count, 1, false);
  }

  @Hook(
      value = {
        "glDrawArraysInstanced",
        "glDrawArraysInstancedANGLE",
        "glDrawArraysInstancedNV",
        "glDrawArraysInstancedBaseInstance"
      },
      before = true)
  public static void arraysInstanced(int mode, int first, int count, int instances) {
    draw(mode, count, instances, false);
  }

  @Hook(
      value = {"glDrawElements", "glDrawElementsBaseVertex"},
      before = true)
  public static void elements(int mode, int count) {
    draw(mode, count, 1, true);
  }

  @Hook(
      value = {"glDrawRangeElements", "glDrawRangeElementsBaseVertex"},
      before = true)
  public static void range(int mode, int start, int end, int count) {
    draw(mode, count, 1, true);
  }

  @Hook(
      value = {
        "glDrawElementsInstanced",
        "glDrawElementsInstancedANGLE",
        "glDrawElementsInstancedNV",
        "glDrawElementsInstancedBaseInstance",
        "glDrawElementsInstancedBaseVertex",
        "glDrawElementsInstancedBaseVertexBaseInstance"
      },
      before = true)
  public static void elementsInstanced(int mode, int count, int type, long indices, int instances) {
    draw(mode, count, instances, true);
  }

  @Hook(value = "glMultiDrawArrays", before = true)
  public static void multiArrays(int mode, long firsts, long counts, int ranges) {
    drawRanges(mode, counts, null, ranges, false);
  }

  @Hook(value = "glMultiDrawArrays", before = true)
  public static void multiArrays(int mode, int[] firsts, int[] counts, int ranges) {
    drawRanges(mode, 0, counts, ranges, false);
  }

  @Hook(
      value = {"glMultiDrawElements", "glMultiDrawElementsBaseVertex"},
      before = true)
  public static void multiElements(int mode, long counts, int type, long indices, int ranges) {
    drawRanges(mode, counts, null, ranges, true);
  }

  @Hook(
      value = {"glMultiDrawElements", "glMultiDrawElementsBaseVertex"},
      before = true)
  public static void multiElements(int mode, int[] counts, int type, long indices, int ranges) {
    drawRanges(mode, 0, counts, ranges, true);
  }

  /** Only the GPU knows how many vertices these have. */
  @Hook(
      value = {
        "glDrawArraysIndirect",
        "glDrawElementsIndirect",
        "glMultiDrawArraysIndirect",
        "glMultiDrawElementsIndirect",
        "glMultiDrawArraysIndirectCount",
        "glMultiDrawElementsIndirectCount",
        "glMultiDrawArraysIndirectBindlessNV",
        "glMultiDrawElementsIndirectBindlessNV",
        "glMultiDrawArraysIndirectBindlessCountNV",
        "glMultiDrawElementsIndirectBindlessCountNV",
        "glDrawTransformFeedback",
        "glDrawTransformFeedbackNV",
        "glDrawTransformFeedbackInstanced",
        "glDrawTransformFeedbackStream",
        "glDrawTransformFeedbackStreamInstanced"
      },
      before = true)
  public static void indirect(int mode) {
    Contexts.current().drawing.draw(Triangles.of(mode, UNKNOWN));
  }

  @Hook(
      value = {
        "glDrawMeshTasks",
        "glDrawMeshTasksNV",
        "glDrawMeshTasksIndirect",
        "glDrawMeshTasksIndirectNV",
        "glMultiDrawMeshTasksIndirect",
        "glMultiDrawMeshTasksIndirectNV",
        "glMultiDrawMeshTasksIndirectCount",
        "glMultiDrawMeshTasksIndirectCountNV",
        "glEvalMesh1",
        "glEvalMesh2"
      },
      before = true)
  public static void generated() {
    Contexts.current().drawing.drawLoose(Codes.NO_BUFFER, UNKNOWN);
  }

  @Hook(
      value = {
        "glRects",
        "glRecti",
        "glRectf",
        "glRectd",
        "glRectsv",
        "glRectiv",
        "glRectfv",
        "glRectdv"
      },
      before = true)
  public static void rectangle() {
    Contexts.current().drawing.drawLoose(Codes.NO_BUFFER, 2);
  }

  @Hook(value = "glBegin", before = true)
  public static void begin(int mode) {
    Contexts.current().drawing.begin(mode);
  }

  @Hook({
    "glVertex2s",
    "glVertex2i",
    "glVertex2f",
    "glVertex2d",
    "glVertex2sv",
    "glVertex2iv",
    "glVertex2fv",
    "glVertex2dv",
    "glVertex3s",
    "glVertex3i",
    "glVertex3f",
    "glVertex3d",
    "glVertex3sv",
    "glVertex3iv",
    "glVertex3fv",
    "glVertex3dv",
    "glVertex4s",
    "glVertex4i",
    "glVertex4f",
    "glVertex4d",
    "glVertex4sv",
    "glVertex4iv",
    "glVertex4fv",
    "glVertex4dv",
    "glArrayElement"
  })
  public static void vertex() {
    Contexts.current().drawing.vertex();
  }

  @Hook("glEnd")
  public static void end() {
    Contexts.current().drawing.end();
  }

  /** A list is born here, since glGenLists only sets names aside. */
  @Hook("glNewList")
  public static void beginList(int name, int mode) {
    Context context = Contexts.current();
    GlObject list = context.living(Kind.DISPLAY_LIST, name);
    if (list == null) {
      list = context.make(Kind.DISPLAY_LIST, name, Ledger.birthplace(Kind.DISPLAY_LIST));
    }
    if (list instanceof DisplayList compiled) {
      context.drawing.beginList(compiled, mode == GL_COMPILE_AND_EXECUTE);
    }
  }

  @Hook("glEndList")
  public static void endList() {
    Contexts.current().drawing.endList();
  }

  /** OpenGL lets a game call a list that does not exist, and then does nothing. */
  @Hook(value = "glCallList", before = true)
  public static void callList(int name) {
    Context context = Contexts.current();
    if (context.living(Kind.DISPLAY_LIST, name) instanceof DisplayList list) {
      context.drawing.call(list);
    } else if (!context.drawing.isExecuting()) {
      context.drawing.call(null);
    }
  }

  @Hook(value = "glCallLists", before = true)
  public static void callLists(int count) {
    if (count > 0) {
      Contexts.current().drawing.call(null);
    }
  }

  /** These are work for the GPU, but they are not draws. */
  @Hook(
      value = {
        "glClear",
        "glClearBufferiv",
        "glClearBufferuiv",
        "glClearBufferfv",
        "glClearBufferfi",
        "glClearNamedFramebufferiv",
        "glClearNamedFramebufferuiv",
        "glClearNamedFramebufferfv",
        "glClearNamedFramebufferfi",
        "glBlitFramebuffer",
        "glBlitNamedFramebuffer",
        "glDispatchCompute",
        "glDispatchComputeIndirect",
        "glDrawPixels"
      },
      before = true)
  public static void otherWork() {
    Contexts.current().drawing.works();
  }

  @Hook({"glEnable", "glEnableClientState"})
  public static void enable(int feature) {
    if (restartBit(feature) != 0) {
      Contexts.current().bindings.restarts |= restartBit(feature);
    }
  }

  @Hook({"glDisable", "glDisableClientState"})
  public static void disable(int feature) {
    if (restartBit(feature) != 0) {
      Contexts.current().bindings.restarts &= ~restartBit(feature);
    }
  }

  private static int restartBit(int feature) {
    return switch (feature) {
      case GL_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_NV -> Bindings.RESTART_CHOSEN;
      case GL_PRIMITIVE_RESTART_FIXED_INDEX -> Bindings.RESTART_FIXED;
      default -> 0;
    };
  }

  private static void draw(int mode, int count, int instances, boolean indexed) {
    Drawing drawing = Contexts.current().drawing;
    long each = instances > 0 ? drawing.triangles(mode, count, indexed) : 0;
    drawing.draw(each == UNKNOWN ? UNKNOWN : each * instances);
  }

  private static void drawRanges(
      int mode, long address, int @Nullable [] counts, int ranges, boolean indexed) {
    Drawing drawing = Contexts.current().drawing;
    long triangles = 0;
    for (int i = 0; i < ranges; i++) {
      int count = Ints.at(address, counts, i);
      triangles = Triangles.sum(triangles, drawing.triangles(mode, count, indexed));
    }
    drawing.draw(triangles);
  }
}
