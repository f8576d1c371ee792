package dev.framelab.engine.opengl;

import org.lwjgl.system.Platform;
import org.lwjgl.system.libc.LibCStdlib;

/** The C heap, from which the driver takes its memory. */
public final class NativeHeap {
  /** Just under the largest block that moves glibc's thresholds. */
  private static final long BLOCK_BYTES = 31 << 20;

  private NativeHeap() {}

  /**
   * Mesa's software renderer allocates megabytes in each frame and frees them at its end. glibc may
   * then return them to the system and fault them in again, which can double a frame's time. It
   * keeps twice the largest block that it has seen freed (see mallopt(3)), so this shows it a large
   * one. The block is never touched, and costs no memory.
   */
  public static void keepFreedMemory() {
    if (Platform.get() == Platform.LINUX) {
      LibCStdlib.nfree(LibCStdlib.nmalloc(BLOCK_BYTES));
    }
  }
}
