package dev.framelab.probes.record;

import dev.framelab.probes.wire.Notice;
import java.util.concurrent.atomic.AtomicLong;

/** Tells the host of the game's own retains and releases, each with its line. Any thread. */
final class GameCalls {
  private final AtomicLong skipped = new AtomicLong();
  private final Outbox outbox;
  private long skippedPosted;

  GameCalls(Outbox outbox) {
    this.outbox = outbox;
  }

  /** A call that the host is too far behind to take is only counted, and costs no stack trace. */
  void add(int asset, int change, long frame) {
    if (outbox.reserveCall()) {
      outbox.post(
          new Notice.GameCall(asset, change, frame, RunFacts.threadName(), GameStack.site()));
    } else {
      skipped.incrementAndGet();
    }
  }

  synchronized void postSkipped() {
    if (skipped.get() != skippedPosted) {
      skippedPosted = skipped.get();
      outbox.post(new Notice.CallsSkipped(skippedPosted));
    }
  }
}
