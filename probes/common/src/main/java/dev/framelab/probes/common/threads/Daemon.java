package dev.framelab.probes.common.threads;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Makes threads that do not keep their JVM alive. */
public final class Daemon {
  private Daemon() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = make(name, work);
    thread.start();
    return thread;
  }

  /** One thread that does its jobs in turn. */
  public static ExecutorService executor(String name) {
    return Executors.newSingleThreadExecutor(work -> make(name, work));
  }

  private static Thread make(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }
}
