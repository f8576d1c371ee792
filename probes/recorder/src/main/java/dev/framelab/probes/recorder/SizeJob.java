package dev.framelab.probes.recorder;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.resources.GpuAsset;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.probes.common.sizes.JavaSizes;
import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.recorder.jol.SizeMeter;
import dev.framelab.probes.recorder.wire.Notice;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Has JOL measure the frames and the game's first mesh and effect, off the engine's threads. */
final class SizeJob {
  static final String THREAD_NAME = "jol";

  private final Outbox outbox;
  private volatile @Nullable Supplier<JavaSizes> meter;
  private volatile @Nullable GpuAsset mesh;
  private volatile @Nullable GpuAsset effect;
  private @Nullable CompletableFuture<Void> running;

  SizeJob(Outbox outbox) {
    this.outbox = outbox;
  }

  void prepare(Backend.Description backend, Frame a, Frame b, int capacity) {
    meter = () -> SizeMeter.measure(backend, a, b, capacity, mesh, effect);
  }

  void offer(GpuAsset asset) {
    if (mesh == null && asset instanceof GpuMesh) {
      mesh = asset;
    } else if (effect == null && asset instanceof GpuEffect) {
      effect = asset;
    }
  }

  /** Measures what exists now, and waits for the result. */
  void measure() {
    inBackground().join();
  }

  /** Starts measuring the game's assets in the background. Later calls do nothing. */
  synchronized void start() {
    if (running == null) {
      running = inBackground();
    }
  }

  synchronized void finish() {
    start();
    requireNonNull(running).join();
  }

  private CompletableFuture<Void> inBackground() {
    return CompletableFuture.runAsync(this::post, job -> Daemon.start(THREAD_NAME, job));
  }

  private void post() {
    try {
      if (meter != null) {
        outbox.post(new Notice.Measured(meter.get()));
      }
    } catch (RuntimeException | LinkageError e) {
      outbox.postLine(Notice.Source.LOG_ERROR, "JOL cannot measure sizes in this JVM: " + e);
    }
  }
}
