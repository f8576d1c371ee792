package dev.framelab.probes.jvm;

/**
 * Decides when a full collection is worth its pause. A heap that is growing is checked at ever
 * longer gaps, and one that only holds garbage is soon left alone. Times are the run's.
 */
final class CheckSchedule {
  private static final long FIRST_GAP_NANOS = 1_000_000_000;
  private static final long FIRST_PATIENCE_BYTES = 4 << 20;

  /** A smaller change is not taken for growth, here or in the analysis. */
  private static final long RISE_BYTES = 2 << 20;

  private static final long NEVER = Long.MAX_VALUE;

  private long kept = -1;
  private long earliest;
  private long gap = FIRST_GAP_NANOS;
  private long patience = FIRST_PATIENCE_BYTES;

  /** Whether the last check found no growth, so that a fuller heap is probably garbage. */
  private boolean calm;

  // The check that the next rise is counted from.
  private long markBytes;
  private long markTime;

  /** When to look whether the growth has stopped, even if nothing has been allocated. */
  private long latest = NEVER;

  /** Whether {@link #isDue} may be true, so that it is worth reading the heap's size. */
  boolean mayBeDue(long now, boolean justCollected) {
    return now >= earliest && (!calm || justCollected || now >= latest);
  }

  boolean isDue(long now, long usedBytes, boolean justCollected) {
    return mayBeDue(now, justCollected)
        && (kept < 0 || now >= latest || usedBytes - kept >= patience);
  }

  void checked(long now, long keptBytes) {
    boolean first = kept < 0;
    boolean rose = !first && keptBytes >= markBytes + RISE_BYTES;
    boolean over = !rose && (first || now >= latest || keptBytes <= markBytes - RISE_BYTES);
    if (rose) {
      latest = now + 2 * (now - markTime);
      gap += gap / 4;
    } else if (over) {
      latest = NEVER;
      gap = FIRST_GAP_NANOS;
    }
    if (rose || over) {
      markBytes = keptBytes;
      markTime = now;
    }
    calm = !first && !rose;
    patience = calm ? Math.min(2 * patience, 1L << 40) : FIRST_PATIENCE_BYTES;
    kept = keptBytes;
    earliest = now + gap;
  }
}
