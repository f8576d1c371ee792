package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NEAREST_MIPMAP_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGetTexImage;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedTexture;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** A texture in OpenGL: one object with the levels, the filter and the wrap. */
final class GlTexture extends GpuTexture {
  /** Textures are made and read on a unit that no shader uses, so no material is disturbed. */
  private static final int SPARE_UNIT = GL_TEXTURE0 + Limits.MATERIAL_TEXTURES;

  final int texture;

  GlTexture(AssetSystem system, String name, PackedTexture data) {
    super(system, name, data);
    texture = create();
    // OpenGL takes the first row as v = 0, so the image's top is there, as it is in Direct3D.
    for (int level = 0; level < data.levels(); level++) {
      upload(level, data.width(level), data.height(level), data.level(level));
    }
    boolean linear = data.filter() == TextureData.Filter.LINEAR;
    set(GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    set(GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
    int wrap =
        switch (data.wrap()) {
          case REPEAT -> GL_REPEAT;
          case CLAMP -> GL_CLAMP_TO_EDGE;
          case MIRROR -> GL_MIRRORED_REPEAT;
        };
    set(GL_TEXTURE_WRAP_S, wrap);
    set(GL_TEXTURE_WRAP_T, wrap);
  }

  /** Returns a new texture of one white pixel. */
  static int white() {
    int white = create();
    upload(0, 1, 1, BufferUtils.createByteBuffer(Integer.BYTES).putInt(0, Colours.WHITE));
    return white;
  }

  ByteBuffer read(int level) {
    int pixels = PackedTexture.side(width(), level) * PackedTexture.side(height(), level);
    ByteBuffer bytes = BufferUtils.createByteBuffer(pixels * PackedTexture.PIXEL_BYTES);
    select(texture);
    glGetTexImage(GL_TEXTURE_2D, level, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    return bytes;
  }

  @Override
  protected void deleteGpuObjects() {
    glDeleteTextures(GlObjects.deleted(texture));
  }

  private static int create() {
    int created = GlObjects.created(glGenTextures());
    select(created);
    return created;
  }

  private static void select(int texture) {
    glActiveTexture(SPARE_UNIT);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

  private static void upload(int level, int width, int height, ByteBuffer pixels) {
    glTexImage2D(
        GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  }

  private static void set(int parameter, int value) {
    glTexParameteri(GL_TEXTURE_2D, parameter, value);
  }
}
