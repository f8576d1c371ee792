package dev.framelab.probes.wire;

/** Starts a thread that does not keep its JVM alive. */
public final class Daemon {
  private Daemon() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
