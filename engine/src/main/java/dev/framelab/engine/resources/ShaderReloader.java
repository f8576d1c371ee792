package dev.framelab.engine.resources;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.logging.Journal;
import dev.framelab.engine.shaders.ShaderFiles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/** Compiles an effect again when one of its files is saved. It checks on a thread of its own. */
final class ShaderReloader {
  private static final long INTERVAL_NANOS = 200_000_000;

  private final Map<GpuEffect, ShaderFiles> watched = new ConcurrentHashMap<>();
  private final AtomicBoolean started = new AtomicBoolean();
  private final RenderTasks tasks;
  private final AssetListener listener;
  private volatile boolean stopped;

  ShaderReloader(RenderTasks tasks, AssetListener listener) {
    this.tasks = tasks;
    this.listener = listener;
  }

  void watch(GpuEffect effect, ShaderFiles files) {
    if (!files.canChange()) {
      return;
    }
    watched.put(effect, files);
    if (started.compareAndSet(false, true)) {
      Thread thread = new Thread(this::poll, "shader-reloader");
      thread.setDaemon(true);
      thread.start();
    }
  }

  void stop() {
    stopped = true;
  }

  // This polls, because WatchService is slow on macOS and silent on network and shared folders.
  private void poll() {
    while (!stopped) {
      LockSupport.parkNanos(INTERVAL_NANOS);
      watched.keySet().removeIf(effect -> effect.references() == 0);
      watched.forEach(
          (effect, files) -> {
            if (files.changed()) {
              reload(effect, files);
            }
          });
    }
  }

  private void reload(GpuEffect effect, ShaderFiles files) {
    try {
      ShaderFiles.Texts texts = files.read();
      if (Boolean.TRUE.equals(tasks.call(() -> recompileIfAlive(effect, texts)))) {
        Journal.info("Reloaded " + effect + ".");
        listener.effectCompiled(effect, texts);
        listener.effectReloaded(effect, null);
      }
    } catch (AssetException e) {
      String error = e.getMessage() + "\nThe last good version stays in use.";
      Journal.error(error);
      listener.effectReloaded(effect, error);
    }
  }

  /** Deletions run on the render thread too, so none can come between the check and the use. */
  private static boolean recompileIfAlive(GpuEffect effect, ShaderFiles.Texts texts) {
    if (effect.references() == 0) {
      return false;
    }
    effect.recompile(texts.vertex(), texts.fragment());
    return true;
  }
}
