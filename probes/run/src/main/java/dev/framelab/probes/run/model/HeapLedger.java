package dev.framelab.probes.run.model;

import dev.framelab.probes.run.model.HeapPast.Reading;
import dev.framelab.probes.run.model.HeapPast.Stretch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The changing side of {@link HeapPast}, kept within bounds. Entries that come out of order are
 * left out. Any thread may use it.
 */
public final class HeapLedger {
  /** Past this many collections, every second one is forgotten. */
  public static final int MAX_COLLECTIONS = 10_000;

  private static final int MAX_CHECKS = 1_000;

  /** Past this many, the two shortest neighbours become one. */
  private static final int MAX_STRETCHES = 100;

  private final GrowingLog<Reading> checks = new GrowingLog<>(new Reading[0]);
  private final List<Stretch> stretches = new ArrayList<>();
  private GrowingLog<Reading> collections = new GrowingLog<>(new Reading[0]);
  private boolean traced;
  private long maxBytes;

  /** Says that every allocation of this run is traced. */
  public synchronized void trace() {
    traced = true;
  }

  public synchronized void limited(long bytes) {
    maxBytes = bytes;
  }

  public synchronized void collected(Reading reading) {
    append(collections, reading);
    if (collections.size() > MAX_COLLECTIONS) {
      List<Reading> all = collections.view();
      collections = new GrowingLog<>(new Reading[0]);
      for (int i = 0; i < all.size(); i += 2) {
        collections.add(all.get(i));
      }
    }
  }

  public synchronized void checked(Reading reading) {
    append(checks, reading);
    if (checks.size() > MAX_CHECKS) {
      checks.dropOldest(MAX_CHECKS / 10);
    }
  }

  /** Also forgets the stretches that begin before the oldest frame that is kept. */
  public synchronized void traced(Stretch stretch, long oldestFrame) {
    stretches.removeIf(old -> old.first() < oldestFrame);
    if (stretches.isEmpty() || stretches.get(stretches.size() - 1).last() < stretch.first()) {
      stretches.add(stretch);
    }
    if (stretches.size() > MAX_STRETCHES) {
      int shortest =
          Collections.min(
              IntStream.range(0, MAX_STRETCHES).boxed().toList(),
              Comparator.comparingLong(
                  i -> stretches.get(i).frames() + stretches.get(i + 1).frames()));
      Stretch next = stretches.remove(shortest + 1);
      stretches.set(shortest, joined(stretches.get(shortest), next));
    }
  }

  public synchronized HeapPast snapshot() {
    return new HeapPast(
        traced, maxBytes, collections.view(), checks.view(), List.copyOf(stretches));
  }

  private static void append(GrowingLog<Reading> log, Reading reading) {
    if (log.size() == 0 || log.get(log.size() - 1).time() < reading.time()) {
      log.add(reading);
    }
  }

  private static Stretch joined(Stretch a, Stretch b) {
    Tallies both = new Tallies();
    a.tallies().forEach(both::add);
    b.tallies().forEach(both::add);
    return new Stretch(
        a.first(),
        b.last(),
        a.frames() + b.frames(),
        a.countedBytes() + b.countedBytes(),
        a.tracedBytes() + b.tracedBytes(),
        both.largestFirst());
  }
}
