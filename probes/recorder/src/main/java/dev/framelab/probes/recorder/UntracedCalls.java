package dev.framelab.probes.recorder;

import dev.framelab.probes.recorder.wire.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the game's retains and releases that got no stack trace, exactly and for each asset. Any
 * thread may count, which neither allocates nor waits.
 */
final class UntracedCalls {
  /** So many fit a notice. */
  private static final int ASSETS_IN_A_NOTICE = 200;

  private static final AtomicLongFieldUpdater<Counts> RETAINS =
      AtomicLongFieldUpdater.newUpdater(Counts.class, "retains");
  private static final AtomicLongFieldUpdater<Counts> RELEASES =
      AtomicLongFieldUpdater.newUpdater(Counts.class, "releases");
  private static final AtomicIntegerFieldUpdater<Counts> LISTED =
      AtomicIntegerFieldUpdater.newUpdater(Counts.class, "listed");

  /** The head of a list of the counts that have risen since they were last posted. */
  private final AtomicReference<@Nullable Counts> risen = new AtomicReference<>();

  private final Outbox outbox;
  private final LongSupplier frame;
  private long total;
  private long postedInFrame;

  /** One asset's calls that the host has yet to hear of. */
  static final class Counts {
    private final int asset;

    // These three are changed through the updaters above, which cannot reach private fields.
    volatile long retains;
    volatile long releases;
    volatile int listed;

    private @Nullable Counts next;

    Counts(int asset) {
      this.asset = asset;
    }
  }

  /** The supplier gives the number of the frame that the game is preparing. */
  UntracedCalls(Outbox outbox, LongSupplier frame) {
    this.outbox = outbox;
    this.frame = frame;
  }

  void count(Counts counts, int change) {
    if (change > 0) {
      RETAINS.incrementAndGet(counts);
    } else {
      RELEASES.incrementAndGet(counts);
    }
    if (counts.listed == 0 && LISTED.compareAndSet(counts, 0, 1)) {
      do {
        counts.next = risen.get();
      } while (!risen.compareAndSet(counts.next, counts));
    }
  }

  /** Posts what has been counted since the last time. */
  synchronized void post() {
    long from = postedInFrame;
    postedInFrame = frame.getAsLong();
    Counts counts = risen.getAndSet(null);
    while (counts != null) {
      List<Notice.Untraced> rows = new ArrayList<>();
      while (counts != null && rows.size() < ASSETS_IN_A_NOTICE) {
        Counts next = counts.next;
        // This comes before the counts are taken, so that a later call lists the asset again.
        counts.listed = 0;
        long retains = RETAINS.getAndSet(counts, 0);
        long releases = RELEASES.getAndSet(counts, 0);
        total += retains + releases;
        rows.add(new Notice.Untraced(counts.asset, retains, releases));
        counts = next;
      }
      outbox.postCalls(new Notice.CallsSkipped(total, from, frame.getAsLong(), rows));
    }
  }
}
