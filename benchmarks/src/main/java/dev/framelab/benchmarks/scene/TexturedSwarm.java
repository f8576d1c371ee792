package dev.framelab.benchmarks.scene;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;

/** The textured swarm in plain LWJGL: one program, and an instanced draw for each kind. */
public final class TexturedSwarm {
  private static final int INSTANCE_FLOATS = 20;
  private static final String VERTEX_SHADER =
      """
      #version 330 core
      uniform mat4 worldToCamera = mat4(1.0);
      uniform mat4 cameraToProjected = mat4(1.0);
      layout(location = 0) in vec3 position;
      layout(location = 1) in vec2 corner;
      layout(location = 2) in mat4 localToWorld;
      layout(location = 6) in vec4 objectTint;
      out vec2 uv;
      out vec4 tint;
      void main() {
        gl_Position = cameraToProjected * (worldToCamera * (localToWorld * vec4(position, 1.0)));
        uv = corner;
        tint = objectTint;
      }
      """;
  private static final String FRAGMENT_SHADER =
      """
      #version 330 core
      uniform sampler2D tile;
      in vec2 uv;
      in vec4 tint;
      out vec4 colour;
      void main() { colour = texture(tile, uv) * tint; }
      """;

  private final Swarm swarm = new Swarm();
  private final int[] textures = new int[Swarm.KINDS];
  private final int[] meshes = new int[Swarm.KINDS];
  private final FloatBuffer[] instances = new FloatBuffer[Swarm.KINDS * Swarm.KINDS];
  private final Matrix4f place = new Matrix4f();
  private final int instanceBuffer = glGenBuffers();

  public TexturedSwarm() {
    int program = glCreateProgram();
    PlainSwarm.attach(program, GL_VERTEX_SHADER, VERTEX_SHADER);
    PlainSwarm.attach(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    glLinkProgram(program);
    glUseProgram(program);
    Arrays.setAll(textures, TexturedSwarm::texture);
    Arrays.setAll(meshes, this::mesh);
    Arrays.setAll(instances, i -> BufferUtils.createFloatBuffer(INSTANCE_FLOATS * swarm.count()));
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
  }

  public void draw(int time) {
    for (int i = 0; i < swarm.count(); i++) {
      FloatBuffer kind = instances[swarm.colour(i) * Swarm.KINDS + swarm.mesh(i)];
      place.translation(swarm.x(i, time), swarm.y(i), swarm.z(i)).get(kind);
      kind.position(kind.position() + 16);
      kind.put(Tiles.tint(i, 0)).put(Tiles.tint(i, 1)).put(Tiles.tint(i, 2)).put(1);
    }
    for (int kind = 0; kind < instances.length; kind++) {
      glBindTexture(GL_TEXTURE_2D, textures[kind / Swarm.KINDS]);
      glBindVertexArray(meshes[kind % Swarm.KINDS]);
      glBufferData(GL_ARRAY_BUFFER, instances[kind].flip(), GL_STREAM_DRAW);
      int count = instances[kind].limit() / INSTANCE_FLOATS;
      glDrawElementsInstanced(GL_TRIANGLES, 6, GL_UNSIGNED_SHORT, 0, count);
      instances[kind].clear();
    }
  }

  private static int texture(int kind) {
    int texture = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_RGBA8,
        Tiles.SIDE,
        Tiles.SIDE,
        0,
        GL_RGBA,
        GL_UNSIGNED_BYTE,
        Tiles.pixels(kind, 0));
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
  }

  private int mesh(int kind) {
    int vertexArray = glGenVertexArrays();
    glBindVertexArray(vertexArray);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, Swarm.indices(), GL_STATIC_DRAW);
    attribute(0, 3, Swarm.positions(kind));
    attribute(1, 2, Tiles.textureCoordinates());
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer);
    for (int vector = 0; vector < INSTANCE_FLOATS / 4; vector++) {
      glEnableVertexAttribArray(2 + vector);
      glVertexAttribPointer(2 + vector, 4, GL_FLOAT, false, 4 * INSTANCE_FLOATS, 16L * vector);
      glVertexAttribDivisor(2 + vector, 1);
    }
    return vertexArray;
  }

  private static void attribute(int location, int floats, float[] values) {
    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ARRAY_BUFFER, values, GL_STATIC_DRAW);
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, false, 0, 0);
  }
}
