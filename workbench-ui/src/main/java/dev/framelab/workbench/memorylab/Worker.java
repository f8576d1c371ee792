package dev.framelab.workbench.memorylab;

import dev.framelab.probes.common.threads.Daemon;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Runs one slow job at a time off the window's thread. A new job ends the one before it. */
final class Worker implements AutoCloseable {
  private final ExecutorService thread;
  private @Nullable Task<?> current;

  Worker(String name) {
    thread = Daemon.executor(name);
  }

  /** Starts a job. Unless it is cancelled, one of the two callbacks runs on the window's thread. */
  <T> void start(Callable<T> job, Consumer<T> done, Consumer<Throwable> failed) {
    cancel();
    Task<T> task =
        new Task<>() {
          @Override
          protected T call() throws Exception {
            return job.call();
          }
        };
    task.setOnSucceeded(event -> done.accept(task.getValue()));
    task.setOnFailed(event -> failed.accept(task.getException()));
    current = task;
    thread.execute(task);
  }

  void cancel() {
    if (current != null) {
      // The job may have ended already, with its result queued, so the callbacks are removed too.
      current.setOnSucceeded(null);
      current.setOnFailed(null);
      current.cancel();
    }
  }

  /** Waits a moment, so that the job can end its process and delete its temporary files. */
  @Override
  public void close() {
    cancel();
    thread.shutdown();
    try {
      thread.awaitTermination(3, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
