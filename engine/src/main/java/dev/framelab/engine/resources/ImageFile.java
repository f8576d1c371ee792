package dev.framelab.engine.resources;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.limits.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import org.lwjgl.system.MemoryUtil;

/** An image's file in native memory, which stb_image decodes. Any one thread may use it. */
final class ImageFile implements AutoCloseable {
  private static final int MARKER = 0xFF;
  private static final int START_OF_IMAGE = 0xD8;
  private static final int END_OF_IMAGE = 0xD9;
  private static final int START_OF_SCAN = 0xDA;

  private final String texture;
  private final String name;
  private final ByteBuffer bytes;
  private final int[] width = {0};
  private final int[] height = {0};

  /** Reads the file, or throws {@link AssetException}. */
  ImageFile(String texture, TextureData data) {
    this.texture = texture;
    name = data.name();
    try (InputStream in = data.open()) {
      bytes = readAll(in);
    } catch (IOException e) {
      throw failure("cannot be read: " + e.getMessage());
    }
  }

  /** Returns the pixels, for the caller to free with {@code stbi_image_free}. */
  ByteBuffer decode() {
    if (!bytes.hasRemaining()) {
      throw failure("is empty");
    }
    int[] channels = {0};
    if (!stbi_info_from_memory(bytes, width, height, channels)) {
      throw failure("is not a PNG or JPEG image, or its start is damaged");
    }
    if (Math.min(width(), height()) < 1 || Math.max(width(), height()) > Limits.TEXTURE_SIDE) {
      throw failure(
          "is %s by %s pixels, but a side must be from 1 to %s"
              .formatted(width(), height(), Limits.TEXTURE_SIDE));
    }
    if (isUnfinishedJpeg()) {
      throw failure("is cut off before its end");
    }
    ByteBuffer pixels =
        stbi_load_from_memory(bytes, width, height, channels, PackedTexture.PIXEL_BYTES);
    if (pixels == null) {
      throw failure("cannot be decoded: " + stbi_failure_reason());
    }
    return pixels;
  }

  int width() {
    return width[0];
  }

  int height() {
    return height[0];
  }

  @Override
  public void close() {
    MemoryUtil.memFree(bytes);
  }

  // The bytes stay off the heap, which may be much smaller than a large image.
  private ByteBuffer readAll(InputStream in) throws IOException {
    if (in.available() > Limits.IMAGE_BYTES) {
      throw tooLong();
    }
    ByteBuffer read = MemoryUtil.memAlloc(in.available() + 1);
    try (ReadableByteChannel channel = Channels.newChannel(in)) {
      while (channel.read(read) >= 0) {
        if (read.position() > Limits.IMAGE_BYTES) {
          throw tooLong();
        }
        if (!read.hasRemaining()) {
          read = MemoryUtil.memRealloc(read, 2 * read.capacity());
        }
      }
      return read.flip();
    } catch (IOException | RuntimeException e) {
      MemoryUtil.memFree(read.clear());
      throw e;
    }
  }

  /** stb_image reports no error for a JPEG whose end is missing, and makes up the rest. */
  private boolean isUnfinishedJpeg() {
    if (!isMarker(0, START_OF_IMAGE)) {
      return false;
    }
    // The segments before the scan are skipped by their lengths, as one may hold a whole thumbnail.
    int at = 2;
    while (byteAt(at) == MARKER && !isMarker(at, START_OF_SCAN)) {
      at += byteAt(at + 1) == MARKER ? 1 : 2 + (byteAt(at + 2) << 8 | byteAt(at + 3));
    }
    while (at < bytes.limit() && !isMarker(at, END_OF_IMAGE)) {
      at++;
    }
    return at >= bytes.limit();
  }

  private boolean isMarker(int at, int kind) {
    return byteAt(at) == MARKER && byteAt(at + 1) == kind;
  }

  private int byteAt(int at) {
    return at < bytes.limit() ? Byte.toUnsignedInt(bytes.get(at)) : 0;
  }

  private AssetException tooLong() {
    return failure("is larger than the limit of " + (Limits.IMAGE_BYTES >> 20) + " MiB");
  }

  private AssetException failure(String cause) {
    return new AssetException("Cannot load texture '%s': %s %s.".formatted(texture, name, cause));
  }
}
