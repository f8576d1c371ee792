package dev.framelab.probes.agent.gl;

import org.jspecify.annotations.Nullable;

/** What the rest of the agent may know of the calling thread's OpenGL context. */
public final class CurrentContext {
  private CurrentContext() {}

  /** The same object for as long as the context lasts. It is null if the thread has none. */
  public static @Nullable Object identity() {
    Context context = Contexts.current();
    return context.isGone() ? null : context;
  }

  /** The window, surface or device context that it draws to, or 0 if that is unknown. */
  public static long window() {
    return Contexts.current().window;
  }

  /** Runs the task once, just ahead of this context's next draw, clear, copy or dispatch. */
  public static void beforeNextWork(Runnable task) {
    Contexts.current().drawing.beforeNextWork(task);
  }
}
