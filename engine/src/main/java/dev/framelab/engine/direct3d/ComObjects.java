package dev.framelab.engine.direct3d;

/**
 * Counts the COM references that the back end holds. The count belongs to the render thread, which
 * spares every asset a pointer to it.
 */
final class ComObjects {
  private static final ThreadLocal<ComObjects> CURRENT = ThreadLocal.withInitial(ComObjects::new);

  private int held;

  private ComObjects() {}

  /** Starts counting for a new device. */
  static void reset() {
    CURRENT.remove();
  }

  static int held() {
    return CURRENT.get().held;
  }

  /** Takes over a reference that a call has handed out. A null pointer is none. */
  static long adopt(long object) {
    if (object != 0) {
      CURRENT.get().held++;
    }
    return object;
  }

  /** Gives up a reference, and returns how many others the object says it has. */
  static int release(long object) {
    if (object == 0) {
      return 0;
    }
    CURRENT.get().held--;
    return (int) Call.RELEASE.on(object);
  }

  static void releaseAll(long... objects) {
    for (long object : objects) {
      release(object);
    }
  }
}
