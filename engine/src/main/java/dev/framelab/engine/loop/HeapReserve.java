package dev.framelab.engine.loop;

import org.jspecify.annotations.Nullable;

/**
 * A piece of the heap that is set aside until the rest has run out. Shutting down and saying why
 * both need memory, and a game that has filled the heap still holds all of it. Any thread may call.
 */
public final class HeapReserve {
  private static final long LEAST_BYTES = 4 << 20;
  private static final long MOST_BYTES = 64 << 20;

  @SuppressWarnings("UnusedVariable") // It is there only to take up room.
  private static volatile byte @Nullable [] reserve;

  private HeapReserve() {}

  /** G1 hands memory out in regions of up to 1/1024 of the heap, so this is two at least. */
  static void setAside() {
    long share = Runtime.getRuntime().maxMemory() / 512;
    reserve = new byte[(int) Math.max(LEAST_BYTES, Math.min(MOST_BYTES, share))];
  }

  /** Gives the reserve to the garbage collector. It allocates nothing. */
  public static void spend() {
    reserve = null;
  }
}
