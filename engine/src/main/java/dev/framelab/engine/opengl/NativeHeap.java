package dev.framelab.engine.opengl;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** The C heap, from which the driver takes its memory. */
public final class NativeHeap {
  private static final int M_TOP_PAD = -2;
  private static final int M_MMAP_THRESHOLD = -3;

  /** The size of one of a thread's heaps in glibc. With this much to spare, none is unmapped. */
  private static final int HEAP_BYTES = 64 << 20;

  private NativeHeap() {}

  /**
   * Mesa's software renderer allocates megabytes in each frame and frees them at its end. By
   * default glibc may return them to the system and fault them in again, which can double a frame's
   * time. This tells it to keep them; see mallopt(3).
   */
  public static void keepFreedMemory() {
    if (Platform.get() != Platform.LINUX) {
      return;
    }
    long process = DynamicLinkLoader.ndlopen(NULL, DynamicLinkLoader.RTLD_LAZY);
    long mallopt = DynamicLinkLoader.dlsym(process, "mallopt");
    if (mallopt != NULL) {
      JNI.invokeI(M_TOP_PAD, HEAP_BYTES, mallopt);
      // Once any option is set, glibc no longer raises the mmap threshold by itself.
      JNI.invokeI(M_MMAP_THRESHOLD, HEAP_BYTES / 2, mallopt);
    }
  }
}
