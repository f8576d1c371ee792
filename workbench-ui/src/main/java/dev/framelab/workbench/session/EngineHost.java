package dev.framelab.workbench.session;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.wire.Command;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One engine process at a time. They are started and stopped on a thread of its own. */
final class EngineHost implements AutoCloseable {
  private final ExecutorService lifecycle =
      Executors.newSingleThreadExecutor(
          work -> {
            Thread thread = new Thread(work, "engine-lifecycle");
            thread.setDaemon(true);
            return thread;
          });

  private CompletableFuture<EngineProcess> run = new CompletableFuture<>();

  /** The old process ends first: it may hold a debugger's port. */
  void start(Supplier<EngineProcess> next) {
    stop();
    run = CompletableFuture.supplyAsync(next, lifecycle);
  }

  /** Empty while one process gives way to the next. */
  Optional<EngineProcess> engine() {
    return run.isDone() && !run.isCompletedExceptionally()
        ? Optional.of(run.join())
        : Optional.empty();
  }

  /** Why the process could not be started. */
  Optional<String> failure() {
    return run.isCompletedExceptionally()
        ? Optional.of(
            run.handle(
                    (none, e) -> String.valueOf(requireNonNullElse(e.getCause(), e).getMessage()))
                .join())
        : Optional.empty();
  }

  /** A command for a process that is still starting waits for it, in order. */
  void send(Command command) {
    whenStarted(engine -> engine.send(command));
  }

  void stop() {
    whenStarted(EngineProcess::close);
  }

  /** Stops the process, and shows no more of it. */
  void forget() {
    stop();
    run = new CompletableFuture<>();
  }

  /** Waits for the process to end. Closing twice is harmless. */
  @Override
  public void close() {
    if (!lifecycle.isShutdown()) {
      stop();
      CompletableFuture.runAsync(lifecycle::shutdown, lifecycle).join();
    }
  }

  private void whenStarted(Consumer<EngineProcess> action) {
    CompletableFuture<EngineProcess> target = run;
    lifecycle.execute(
        () -> {
          if (target.isDone() && !target.isCompletedExceptionally()) {
            action.accept(target.join());
          }
        });
  }
}
