package dev.framelab.engine.resources;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_CLAMP;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_BOX;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_UINT8;
import static org.lwjgl.stb.STBImageResize.stbir_resize;

import dev.framelab.engine.assets.TextureData;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;

/**
 * An image and its mipmaps in native memory, in the form that every back end uploads. Each level
 * has half the width and height of the one before, down to one pixel. The top row is first, and a
 * pixel is red, green, blue and alpha bytes.
 *
 * <p>The mipmaps are made here and not by the driver, so that all back ends and GPUs get the same.
 */
public record PackedTexture(
    ByteBuffer bytes, int width, int height, TextureData.Filter filter, TextureData.Wrap wrap)
    implements AutoCloseable {
  public static final int PIXEL_BYTES = 4;

  static PackedTexture of(String name, TextureData data) {
    try (ImageFile file = new ImageFile(name, data)) {
      ByteBuffer pixels = file.decode();
      try {
        return withMipmaps(pixels, file.width(), file.height(), data);
      } finally {
        stbi_image_free(pixels);
      }
    }
  }

  private static PackedTexture withMipmaps(
      ByteBuffer pixels, int width, int height, TextureData data) {
    ByteBuffer bytes = MemoryUtil.memAlloc(offset(width, height, levels(width, height)));
    PackedTexture packed = new PackedTexture(bytes, width, height, data.filter(), data.wrap());
    MemoryUtil.memCopy(pixels, bytes);
    for (int level = 1; level < packed.levels(); level++) {
      packed.shrinkInto(level);
    }
    return packed;
  }

  /** Returns how many levels an image of this size has. */
  public static int levels(int width, int height) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
  }

  /** Returns a level's width or height, given that of level 0. */
  public static int side(int whole, int level) {
    return Math.max(1, whole >> level);
  }

  /** Returns the bytes of all the levels before this one. */
  static int offset(int width, int height, int level) {
    return IntStream.range(0, level).map(i -> side(width, i) * side(height, i) * PIXEL_BYTES).sum();
  }

  public int levels() {
    return levels(width, height);
  }

  public int width(int level) {
    return side(width, level);
  }

  public int height(int level) {
    return side(height, level);
  }

  /** Returns one level's pixels, which are good until {@link #close}. */
  public ByteBuffer level(int level) {
    return bytes.slice(offset(width, height, level), width(level) * height(level) * PIXEL_BYTES);
  }

  @Override
  public void close() {
    MemoryUtil.memFree(bytes);
  }

  /** Averages the level before. A pixel counts by its alpha, so an invisible one adds no colour. */
  private void shrinkInto(int level) {
    int tightRows = 0;
    int from = level - 1;
    requireNonNull(
        stbir_resize(
            level(from),
            width(from),
            height(from),
            tightRows,
            level(level),
            width(level),
            height(level),
            tightRows,
            STBIR_RGBA,
            STBIR_TYPE_UINT8,
            STBIR_EDGE_CLAMP,
            STBIR_FILTER_BOX),
        "There is not enough memory to make a texture's mipmaps.");
  }
}
