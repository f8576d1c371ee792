package dev.framelab.benchmarks.scene;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;

/** The swarm in plain LWJGL: a bind and a draw for each object, or a draw for each kind. */
public final class PlainSwarm {
  private static final String VERTEX_SHADER =
      """
      #version 330 core
      uniform mat4 worldToCamera = mat4(1.0);
      uniform mat4 cameraToProjected = mat4(1.0);
      %s mat4 localToWorld;
      layout(location = 0) in vec3 position;
      void main() { gl_Position = cameraToProjected * (worldToCamera * (localToWorld * vec4(position, 1.0))); }
      """;

  private final Swarm swarm = new Swarm();
  private final int[] programs = new int[Swarm.KINDS];
  private final int[] transformUniforms = new int[Swarm.KINDS];
  private final int[] meshes = new int[Swarm.KINDS];
  private final FloatBuffer[] instances = new FloatBuffer[Swarm.KINDS * Swarm.KINDS];
  private final FloatBuffer transform = BufferUtils.createFloatBuffer(16);
  private final Matrix4f place = new Matrix4f();
  private final int instanceBuffer = glGenBuffers();

  /** Only {@link #drawInstanced} draws an instanced swarm, and only {@link #drawEach} another. */
  public PlainSwarm(boolean instanced) {
    for (int i = 0; i < Swarm.KINDS; i++) {
      programs[i] = glCreateProgram();
      attach(
          programs[i],
          GL_VERTEX_SHADER,
          VERTEX_SHADER.formatted(instanced ? "layout(location = 1) in" : "uniform"));
      attach(programs[i], GL_FRAGMENT_SHADER, Swarm.fragmentShader(i));
      glLinkProgram(programs[i]);
      transformUniforms[i] = glGetUniformLocation(programs[i], "localToWorld");
      meshes[i] = mesh(i, instanced);
    }
    Arrays.setAll(instances, i -> BufferUtils.createFloatBuffer(16 * swarm.count()));
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
  }

  public void drawEach(int time) {
    drawEach(time, 6);
  }

  /** With no indices the driver has almost nothing to do, which leaves the cost of the calls. */
  public void drawEach(int time, int indices) {
    for (int i = 0; i < swarm.count(); i++) {
      glUseProgram(programs[swarm.colour(i)]);
      glUniformMatrix4fv(transformUniforms[swarm.colour(i)], false, place(i, time).get(transform));
      glBindVertexArray(meshes[swarm.mesh(i)]);
      glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, 0);
    }
  }

  public void drawInstanced(int time) {
    for (int i = 0; i < swarm.count(); i++) {
      FloatBuffer kind = instances[swarm.colour(i) * Swarm.KINDS + swarm.mesh(i)];
      place(i, time).get(kind).position(kind.position() + 16);
    }
    for (int kind = 0; kind < instances.length; kind++) {
      glUseProgram(programs[kind / Swarm.KINDS]);
      glBindVertexArray(meshes[kind % Swarm.KINDS]);
      glBufferData(GL_ARRAY_BUFFER, instances[kind].flip(), GL_STREAM_DRAW);
      glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, 0, instances[kind].limit() / 16);
      instances[kind].clear();
    }
  }

  private Matrix4f place(int object, int time) {
    return place.translation(swarm.x(object, time), swarm.y(object), swarm.z(object));
  }

  private int mesh(int kind, boolean instanced) {
    int vertexArray = glGenVertexArrays();
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, Swarm.indices(), GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ARRAY_BUFFER, Swarm.positions(kind), GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    for (int column = 0; instanced && column < 4; column++) {
      glEnableVertexAttribArray(1 + column);
      glVertexAttribPointer(1 + column, 4, GL_FLOAT, false, 64, 16L * column);
      glVertexAttribDivisor(1 + column, 1);
    }
    return vertexArray;
  }

  static void attach(int program, int stage, String text) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, text);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
}
