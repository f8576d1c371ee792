package dev.framelab.benchmarks.contenders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.bgfx.BGFX.BGFX_ATTRIB_POSITION;
import static org.lwjgl.bgfx.BGFX.BGFX_ATTRIB_TEXCOORD0;
import static org.lwjgl.bgfx.BGFX.BGFX_ATTRIB_TYPE_FLOAT;
import static org.lwjgl.bgfx.BGFX.BGFX_CLEAR_COLOR;
import static org.lwjgl.bgfx.BGFX.BGFX_CLEAR_DEPTH;
import static org.lwjgl.bgfx.BGFX.BGFX_CLEAR_STENCIL;
import static org.lwjgl.bgfx.BGFX.BGFX_DISCARD_ALL;
import static org.lwjgl.bgfx.BGFX.BGFX_RENDERER_TYPE_OPENGL;
import static org.lwjgl.bgfx.BGFX.BGFX_RESET_NONE;
import static org.lwjgl.bgfx.BGFX.BGFX_STATE_CULL_CW;
import static org.lwjgl.bgfx.BGFX.BGFX_STATE_DEPTH_TEST_LESS;
import static org.lwjgl.bgfx.BGFX.BGFX_STATE_WRITE_RGB;
import static org.lwjgl.bgfx.BGFX.BGFX_STATE_WRITE_Z;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_BLIT_DST;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_FORMAT_BGRA8;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_FORMAT_D24S8;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_FORMAT_RGBA8;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_READ_BACK;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_RT;
import static org.lwjgl.bgfx.BGFX.BGFX_TEXTURE_RT_WRITE_ONLY;
import static org.lwjgl.bgfx.BGFX.BGFX_UNIFORM_TYPE_SAMPLER;
import static org.lwjgl.bgfx.BGFX.BGFX_UNIFORM_TYPE_VEC4;
import static org.lwjgl.bgfx.BGFX.bgfx_blit;
import static org.lwjgl.bgfx.BGFX.bgfx_copy;
import static org.lwjgl.bgfx.BGFX.bgfx_create_frame_buffer_from_handles;
import static org.lwjgl.bgfx.BGFX.bgfx_create_index_buffer;
import static org.lwjgl.bgfx.BGFX.bgfx_create_program;
import static org.lwjgl.bgfx.BGFX.bgfx_create_shader;
import static org.lwjgl.bgfx.BGFX.bgfx_create_texture_2d;
import static org.lwjgl.bgfx.BGFX.bgfx_create_uniform;
import static org.lwjgl.bgfx.BGFX.bgfx_create_vertex_buffer;
import static org.lwjgl.bgfx.BGFX.bgfx_frame;
import static org.lwjgl.bgfx.BGFX.bgfx_init;
import static org.lwjgl.bgfx.BGFX.bgfx_init_ctor;
import static org.lwjgl.bgfx.BGFX.bgfx_read_texture;
import static org.lwjgl.bgfx.BGFX.bgfx_set_index_buffer;
import static org.lwjgl.bgfx.BGFX.bgfx_set_state;
import static org.lwjgl.bgfx.BGFX.bgfx_set_texture;
import static org.lwjgl.bgfx.BGFX.bgfx_set_transform;
import static org.lwjgl.bgfx.BGFX.bgfx_set_uniform;
import static org.lwjgl.bgfx.BGFX.bgfx_set_vertex_buffer;
import static org.lwjgl.bgfx.BGFX.bgfx_set_view_clear;
import static org.lwjgl.bgfx.BGFX.bgfx_set_view_frame_buffer;
import static org.lwjgl.bgfx.BGFX.bgfx_set_view_rect;
import static org.lwjgl.bgfx.BGFX.bgfx_submit;
import static org.lwjgl.bgfx.BGFX.bgfx_vertex_layout_add;
import static org.lwjgl.bgfx.BGFX.bgfx_vertex_layout_begin;
import static org.lwjgl.bgfx.BGFX.bgfx_vertex_layout_end;
import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import dev.framelab.benchmarks.rounds.Turns;
import dev.framelab.benchmarks.scene.GlWindow;
import dev.framelab.benchmarks.scene.Swarm;
import dev.framelab.benchmarks.scene.Tiles;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.bgfx.BGFXInit;
import org.lwjgl.bgfx.BGFXMemory;
import org.lwjgl.bgfx.BGFXVertexLayout;
import org.lwjgl.glfw.GLFWNativeX11;

/**
 * bgfx on OpenGL, with its own render thread and its own sorting, and one submit for each object.
 */
public final class Bgfx {
  private static final String VERTEX_SHADER =
      """
      #version 330 core
      uniform mat4 u_modelViewProj;
      in vec3 a_position;
      void main() { gl_Position = u_modelViewProj * vec4(a_position, 1.0); }
      """;

  private static final String TEXTURED_VERTEX_SHADER =
      """
      #version 330 core
      uniform mat4 u_modelViewProj;
      in vec3 a_position;
      in vec2 a_texcoord0;
      out vec2 uv;
      void main() { gl_Position = u_modelViewProj * vec4(a_position, 1.0); uv = a_texcoord0; }
      """;
  private static final String TEXTURED_FRAGMENT_SHADER =
      """
      #version 330 core
      uniform sampler2D s_tile;
      uniform vec4 u_tint;
      in vec2 uv;
      out vec4 colour;
      void main() { colour = texture(s_tile, uv) * u_tint; }
      """;
  private static final long STATE =
      BGFX_STATE_WRITE_RGB | BGFX_STATE_WRITE_Z | BGFX_STATE_DEPTH_TEST_LESS | BGFX_STATE_CULL_CW;

  private static final int TEXTURES_OWN_FLAGS = -1;

  private Bgfx() {}

  public static void main(String[] args) {
    start();
    BGFXVertexLayout layout = BGFXVertexLayout.create();
    bgfx_vertex_layout_begin(layout, BGFX_RENDERER_TYPE_OPENGL);
    bgfx_vertex_layout_add(layout, BGFX_ATTRIB_POSITION, 3, BGFX_ATTRIB_TYPE_FLOAT, false, false);
    boolean textured = Swarm.isTextured();
    if (textured) {
      bgfx_vertex_layout_add(
          layout, BGFX_ATTRIB_TEXCOORD0, 2, BGFX_ATTRIB_TYPE_FLOAT, false, false);
    }
    bgfx_vertex_layout_end(layout);
    short indices =
        bgfx_create_index_buffer(
            requireNonNull(bgfx_copy(BufferUtils.createShortBuffer(6).put(0, Swarm.indices()))), 0);
    short[] meshes = new short[Swarm.KINDS];
    short[] programs = new short[Swarm.KINDS];
    short[] tiles = new short[Swarm.KINDS];
    short sampler = bgfx_create_uniform("s_tile", BGFX_UNIFORM_TYPE_SAMPLER, 1);
    short tintUniform = bgfx_create_uniform("u_tint", BGFX_UNIFORM_TYPE_VEC4, 1);
    for (int i = 0; i < Swarm.KINDS; i++) {
      float[] corners = Swarm.vertices(i);
      BGFXMemory vertices =
          requireNonNull(bgfx_copy(BufferUtils.createFloatBuffer(corners.length).put(0, corners)));
      meshes[i] = bgfx_create_vertex_buffer(vertices, layout, 0);
      tiles[i] = tile(i);
      programs[i] =
          textured
              ? program(TEXTURED_VERTEX_SHADER, TEXTURED_FRAGMENT_SHADER)
              : program(VERTEX_SHADER, Swarm.fragmentShader(i));
    }
    short colour = texture(BGFX_TEXTURE_FORMAT_BGRA8, BGFX_TEXTURE_RT);
    short depth = texture(BGFX_TEXTURE_FORMAT_D24S8, BGFX_TEXTURE_RT_WRITE_ONLY);
    short copy = texture(BGFX_TEXTURE_FORMAT_BGRA8, BGFX_TEXTURE_BLIT_DST | BGFX_TEXTURE_READ_BACK);
    bgfx_set_view_frame_buffer(
        0, bgfx_create_frame_buffer_from_handles(new short[] {colour, depth}, false));
    bgfx_set_view_rect(0, 0, 0, Swarm.SIDE, Swarm.SIDE);
    bgfx_set_view_clear(0, BGFX_CLEAR_COLOR | BGFX_CLEAR_DEPTH | BGFX_CLEAR_STENCIL, 0xFF, 1, 0);

    Swarm swarm = new Swarm();
    Matrix4f place = new Matrix4f();
    FloatBuffer transform = BufferUtils.createFloatBuffer(16);
    FloatBuffer tint = BufferUtils.createFloatBuffer(4).put(3, 1);
    ByteBuffer pixels = BufferUtils.createByteBuffer(Swarm.PICTURE_BYTES);
    Turns turns = new Turns(pixels);
    while (true) {
      int time = turns.next();
      for (int i = 0; i < swarm.count(); i++) {
        bgfx_set_transform(
            place.translation(swarm.x(i, time), swarm.y(i), swarm.z(i)).get(transform));
        bgfx_set_vertex_buffer(0, meshes[swarm.mesh(i)], 0, 4);
        bgfx_set_index_buffer(indices, 0, 6);
        bgfx_set_state(STATE, 0);
        if (textured) {
          bgfx_set_texture(0, sampler, tiles[swarm.colour(i)], TEXTURES_OWN_FLAGS);
          tint.put(0, Tiles.tint(i, 0)).put(1, Tiles.tint(i, 1)).put(2, Tiles.tint(i, 2));
          bgfx_set_uniform(tintUniform, tint, 1);
        }
        // bgfx sorts by program and then by this key, which keeps the draws of one tile together.
        int key = textured ? swarm.colour(i) : 0;
        bgfx_submit(0, programs[swarm.colour(i)], key, BGFX_DISCARD_ALL);
      }
      bgfx_blit(1, copy, 0, 0, 0, 0, colour, 0, 0, 0, 0, Swarm.SIDE, Swarm.SIDE, 1);
      bgfx_read_texture(copy, pixels, 0, 0);
      bgfx_frame(0);
    }
  }

  private static void start() {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    glfwInit();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    BGFXInit init = BGFXInit.create();
    bgfx_init_ctor(init);
    init.type(BGFX_RENDERER_TYPE_OPENGL).resolution().width(1).height(1).reset(BGFX_RESET_NONE);
    init.platformData()
        .ndt(GLFWNativeX11.glfwGetX11Display())
        .nwh(GLFWNativeX11.glfwGetX11Window(GlWindow.create(1, 1, false)));
    if (!bgfx_init(init)) {
      throw new IllegalStateException("bgfx did not start.");
    }
  }

  private static short texture(int format, long flags) {
    return bgfx_create_texture_2d(Swarm.SIDE, Swarm.SIDE, false, 1, format, flags, null, 0);
  }

  private static short tile(int kind) {
    ByteBuffer levels = BufferUtils.createByteBuffer(2 * Tiles.SIDE * Tiles.SIDE * 4);
    for (int level = 0; level < Tiles.LEVELS; level++) {
      levels.put(Tiles.pixels(kind, level));
    }
    return bgfx_create_texture_2d(
        Tiles.SIDE, Tiles.SIDE, true, 1, BGFX_TEXTURE_FORMAT_RGBA8, 0, bgfx_copy(levels.flip()), 0);
  }

  private static short program(String vertex, String fragment) {
    return bgfx_create_program(shader("VSH", vertex), shader("FSH", fragment), false);
  }

  /** GLSL behind a version 12 header that is empty: OpenGL finds the uniforms by name. */
  private static short shader(String kind, String text) {
    byte[] code = text.getBytes(UTF_8);
    ByteBuffer file = BufferUtils.createByteBuffer(27 + code.length);
    file.put(kind.getBytes(UTF_8)).put((byte) 12).put(new byte[18]).putInt(code.length).put(code);
    return bgfx_create_shader(requireNonNull(bgfx_copy(file.clear())));
  }
}
