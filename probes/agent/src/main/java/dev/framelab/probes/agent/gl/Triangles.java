package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;
import static org.lwjgl.opengl.GL11.GL_LINE_STRIP;
import static org.lwjgl.opengl.GL11.GL_POLYGON;
import static org.lwjgl.opengl.GL11.GL_QUADS;
import static org.lwjgl.opengl.GL11.GL_QUAD_STRIP;
import static org.lwjgl.opengl.GL11.GL_TRIANGLES;
import static org.lwjgl.opengl.GL11.GL_TRIANGLE_FAN;
import static org.lwjgl.opengl.GL11.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL32.GL_LINES_ADJACENCY;
import static org.lwjgl.opengl.GL32.GL_LINE_STRIP_ADJACENCY;
import static org.lwjgl.opengl.GL32.GL_TRIANGLES_ADJACENCY;
import static org.lwjgl.opengl.GL32.GL_TRIANGLE_STRIP_ADJACENCY;
import static org.lwjgl.opengl.GL40.GL_PATCHES;

/** Counts the triangles that a draw's vertices make. */
final class Triangles {
  private Triangles() {}

  /** The number of vertices may be unknown, and so may the result. */
  static long of(int mode, long vertices) {
    long triangles =
        switch (mode) {
          case GL_TRIANGLES -> vertices / 3;
          case GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_POLYGON -> vertices - 2;
          case GL_QUADS -> vertices / 4 * 2;
          case GL_QUAD_STRIP -> vertices / 2 * 2 - 2;
          case GL_TRIANGLES_ADJACENCY -> vertices / 6;
          case GL_TRIANGLE_STRIP_ADJACENCY -> vertices / 2 - 2;
          default -> 0;
        };
    boolean lines =
        mode <= GL_LINE_STRIP || mode == GL_LINES_ADJACENCY || mode == GL_LINE_STRIP_ADJACENCY;
    return mode == GL_PATCHES || (vertices == UNKNOWN && !lines) ? UNKNOWN : Math.max(0, triangles);
  }

  static long sum(long some, long more) {
    return some == UNKNOWN || more == UNKNOWN ? UNKNOWN : some + more;
  }
}
