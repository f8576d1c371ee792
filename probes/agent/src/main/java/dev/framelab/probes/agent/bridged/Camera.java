package dev.framelab.probes.agent.bridged;

import dev.framelab.probes.agent.stream.EventStream;
import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL12C;
import org.lwjgl.opengl.GL15C;
import org.lwjgl.opengl.GL21C;
import org.lwjgl.opengl.GL30C;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GLCapabilities;

/**
 * Takes a picture of the window a few times a second. The pixels go to a buffer object first, and
 * are fetched once the GPU has got that far, so the game never waits for them.
 */
final class Camera {
  private static final long PERIOD_NANOS = 250_000_000;

  /** What decides where glReadPixels puts each pixel. All of them are 0 for a picture. */
  private static final int[] PACKING = {
    GL11C.GL_PACK_ROW_LENGTH,
    GL11C.GL_PACK_SKIP_ROWS,
    GL11C.GL_PACK_SKIP_PIXELS,
    GL11C.GL_PACK_SWAP_BYTES
  };

  private final EventStream stream;
  private final GLCapabilities can;
  private final int[] packing = new int[PACKING.length];
  private final int source;
  private int buffer;
  private long due;
  private int width;
  private int height;

  /** The frame whose pixels are on their way, or -1. */
  private int pending = -1;

  private long fence;

  /** The context must be current, here and in every call. */
  Camera(EventStream stream, GLCapabilities can, boolean doubleBuffered) {
    source = doubleBuffered ? GL11C.GL_BACK : GL11C.GL_FRONT;
    this.stream = stream;
    this.can = can;
  }

  static boolean worksWith(GLCapabilities can) {
    return can.OpenGL21;
  }

  boolean isDue() {
    return pending < 0 && stream.clock().now() >= due && stream.wantsPicture();
  }

  boolean isPending() {
    return pending >= 0;
  }

  /** Asks for the back buffer's pixels, and puts back all the state that this takes. */
  void shoot(int newWidth, int newHeight) {
    due = stream.clock().now() + PERIOD_NANOS;
    boolean framebuffers = can.OpenGL30 || can.GL_ARB_framebuffer_object;
    int framebuffer =
        framebuffers || can.GL_EXT_framebuffer_object
            ? GL11C.glGetInteger(GL30C.GL_READ_FRAMEBUFFER_BINDING)
            : 0;
    if (newWidth <= 0 || newHeight <= 0 || (framebuffer != 0 && !framebuffers)) {
      return;
    }
    if (framebuffer != 0) {
      GL30C.glBindFramebuffer(GL30C.GL_READ_FRAMEBUFFER, 0);
    }
    int readBuffer = GL11C.glGetInteger(GL11C.GL_READ_BUFFER);
    int bound = GL11C.glGetInteger(GL21C.GL_PIXEL_PACK_BUFFER_BINDING);
    boolean kept = bindOwn();
    if (!kept) {
      buffer = GL15C.glGenBuffers();
      GL15C.glBindBuffer(GL21C.GL_PIXEL_PACK_BUFFER, buffer);
    }
    if (!kept || newWidth != width || newHeight != height) {
      width = newWidth;
      height = newHeight;
      GL15C.glBufferData(GL21C.GL_PIXEL_PACK_BUFFER, bytes(), GL15C.GL_STREAM_READ);
    }
    GL11C.glReadBuffer(source);
    readPixels();
    GL11C.glReadBuffer(readBuffer);
    GL15C.glBindBuffer(GL21C.GL_PIXEL_PACK_BUFFER, bound);
    if (framebuffer != 0) {
      GL30C.glBindFramebuffer(GL30C.GL_READ_FRAMEBUFFER, framebuffer);
    }
    fence = can.OpenGL32 ? GL32C.glFenceSync(GL32C.GL_SYNC_GPU_COMMANDS_COMPLETE, 0) : 0;
    pending = stream.frame();
  }

  /** Hands the picture over if it has arrived. With no fence to ask, that is two frames later. */
  void develop() {
    if (fence == 0
        ? stream.frame() < pending + 2
        : GL32C.glClientWaitSync(fence, 0, 0) == GL32C.GL_TIMEOUT_EXPIRED) {
      return;
    }
    if (fence != 0) {
      GL32C.glDeleteSync(fence);
    }
    int bound = GL11C.glGetInteger(GL21C.GL_PIXEL_PACK_BUFFER_BINDING);
    ByteBuffer pixels =
        bindOwn() ? GL15C.glMapBuffer(GL21C.GL_PIXEL_PACK_BUFFER, GL15C.GL_READ_ONLY) : null;
    if (pixels != null) {
      stream.picture(pending, pixels.asIntBuffer(), width, height);
      GL15C.glUnmapBuffer(GL21C.GL_PIXEL_PACK_BUFFER);
    }
    GL15C.glBindBuffer(GL21C.GL_PIXEL_PACK_BUFFER, bound);
    pending = -1;
  }

  private void readPixels() {
    int alignment = GL11C.glGetInteger(GL11C.GL_PACK_ALIGNMENT);
    GL11C.glPixelStorei(GL11C.GL_PACK_ALIGNMENT, Integer.BYTES);
    for (int i = 0; i < PACKING.length; i++) {
      packing[i] = GL11C.glGetInteger(PACKING[i]);
      GL11C.glPixelStorei(PACKING[i], 0);
    }
    GL11C.glReadPixels(0, 0, width, height, GL12C.GL_BGRA, GL12C.GL_UNSIGNED_INT_8_8_8_8_REV, 0L);
    for (int i = 0; i < PACKING.length; i++) {
      GL11C.glPixelStorei(PACKING[i], packing[i]);
    }
    GL11C.glPixelStorei(GL11C.GL_PACK_ALIGNMENT, alignment);
  }

  /**
   * False if there is none. A game that deletes a wrong number may have deleted it, and reused it.
   */
  private boolean bindOwn() {
    if (!GL15C.glIsBuffer(buffer)) {
      return false;
    }
    GL15C.glBindBuffer(GL21C.GL_PIXEL_PACK_BUFFER, buffer);
    return GL15C.glGetBufferParameteri(GL21C.GL_PIXEL_PACK_BUFFER, GL15C.GL_BUFFER_SIZE) == bytes()
        && GL15C.glGetBufferParameteri(GL21C.GL_PIXEL_PACK_BUFFER, GL15C.GL_BUFFER_USAGE)
            == GL15C.GL_STREAM_READ;
  }

  private long bytes() {
    return (long) Integer.BYTES * width * height;
  }
}
