package dev.framelab.engine.resources;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.assets.AssetException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work that only the render thread may do, because only it may call the graphics API. Any thread
 * may hand work in. The render thread does it whenever it would otherwise wait.
 */
public final class RenderTasks {
  private final Thread renderThread = Thread.currentThread();
  private final Queue<Runnable> queue = new ArrayDeque<>();
  private boolean closed;

  /** Runs the task now if this is the render thread, or else soon. False after {@link #close}. */
  boolean post(Runnable task) {
    boolean inline = Thread.currentThread() == renderThread;
    synchronized (this) {
      if (closed) {
        return false;
      }
      if (!inline) {
        queue.add(task);
      }
    }
    if (inline) {
      task.run();
    } else {
      LockSupport.unpark(renderThread);
    }
    return true;
  }

  /** Runs the task and waits for it, throwing what it threw. Null after {@link #close}. */
  <T> @Nullable T call(Supplier<T> task) {
    CompletableFuture<Void> turn = new CompletableFuture<>();
    CompletableFuture<T> result = turn.thenApply(unused -> task.get());
    if (!post(() -> turn.complete(null))) {
      return null;
    }
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof AssetException refused) {
        // Thrown afresh, so that the trace shows the game's call and not the render thread.
        throw new AssetException(requireNonNull(refused.getMessage()));
      }
      throw e;
    }
  }

  public boolean hasWork() {
    return waiting() > 0;
  }

  /** Does the work that is waiting now, but not work that arrives meanwhile. Render thread only. */
  public void serve() {
    for (int left = waiting(); left > 0; left--) {
      next().run();
    }
  }

  /** Refuses new work and finishes the old, so that no caller waits for ever. */
  void close() {
    synchronized (this) {
      closed = true;
    }
    serve();
  }

  private synchronized int waiting() {
    return queue.size();
  }

  private synchronized Runnable next() {
    return queue.remove();
  }
}
