package dev.framelab.probes.sources.stream;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Ends a process with all that it has started. */
final class ProcessTree {
  private static final long GRACE_NANOS = 2_000_000_000;
  private static final long POLL_NANOS = 10_000_000;

  private ProcessTree() {}

  /** They are asked first, where the system can ask, so that a JVM removes its own files. */
  static void end(ProcessHandle root) {
    if (!root.isAlive()) {
      return;
    }
    List<ProcessHandle> all = Stream.concat(Stream.of(root), root.descendants()).toList();
    all.forEach(ProcessHandle::destroy);
    awaitEnd(all);
    List<ProcessHandle> left =
        all.stream()
            .filter(ProcessTree::runs)
            .flatMap(one -> Stream.concat(Stream.of(one), one.descendants()))
            .toList();
    left.forEach(ProcessHandle::destroyForcibly);
    awaitEnd(left);
  }

  /** An orphan that has ended is "alive" until the system reaps it, but has no command. */
  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private static void awaitEnd(List<ProcessHandle> all) {
    long start = System.nanoTime();
    while (all.stream().anyMatch(ProcessTree::runs) && System.nanoTime() - start < GRACE_NANOS) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }
}
