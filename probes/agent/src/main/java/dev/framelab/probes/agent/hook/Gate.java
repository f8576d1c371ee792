package dev.framelab.probes.agent.hook;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every hook is called through this gate, so that no fault of the agent's reaches the game. */
public final class Gate {
  /** Stands for a pointer to a Java array, which has no address. */
  public static final long IN_ARRAY = -1;

  private static volatile boolean closed;
  private static volatile Consumer<Throwable> onFailure = failure -> {};

  /** It is compared only with the current thread, so no other need see it in time. */
  private static @Nullable Thread unseen;

  private Gate() {}

  public static boolean isOpen() {
    return !closed && !Thread.currentThread().equals(unseen);
  }

  public static boolean hasClosed() {
    return closed;
  }

  /** No hook is ever called again. */
  public static void close() {
    closed = true;
  }

  /** Until {@link #endOwnCalls}, this thread's calls are the agent's. One thread at a time may. */
  public static void beginOwnCalls() {
    unseen = Thread.currentThread();
  }

  public static void endOwnCalls() {
    unseen = null;
  }

  public static void onFailure(Consumer<Throwable> listener) {
    onFailure = listener;
  }

  /** A hook has thrown. */
  public static void failed(Throwable failure) {
    onFailure.accept(failure);
    close();
  }

  public static long pointerTo(@Nullable Object array) {
    return array == null ? 0 : IN_ARRAY;
  }
}
