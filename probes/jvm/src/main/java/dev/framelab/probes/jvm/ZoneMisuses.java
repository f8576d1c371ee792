package dev.framelab.probes.jvm;

import dev.framelab.probes.common.steering.ZoneMisuse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the zones that were left open or closed twice. Any thread may call it. A zone has one
 * entry for each of those two faults.
 *
 * @param <F> what the caller keeps of a fault's first occurrence, such as its thread and its line
 */
public final class ZoneMisuses<F> {
  private final List<@Nullable Entry<F>> byZone = new ArrayList<>();
  private final List<Entry<F>> entries = new ArrayList<>();

  /** One fault of one zone. Its index is its place in the order of first occurrences. */
  public static final class Entry<F> {
    public final int index;
    public final int zone;
    public final ZoneMisuse how;
    public final F first;
    private long count = 1;
    private long told;

    private Entry(int index, int zone, ZoneMisuse how, F first) {
      this.index = index;
      this.zone = zone;
      this.how = how;
      this.first = first;
    }

    public long count() {
      return count;
    }
  }

  public ZoneMisuses(int zones) {
    while (byZone.size() < 2 * zones) {
      byZone.add(null);
    }
  }

  /** Counts a fault that has occurred before, with no allocation. Returns false for a new one. */
  public synchronized boolean countAgain(int zone, ZoneMisuse how) {
    Entry<F> entry = byZone.get(placeOf(zone, how));
    if (entry != null) {
      entry.count++;
    }
    return entry != null;
  }

  public synchronized void add(int zone, ZoneMisuse how, F first) {
    if (!countAgain(zone, how)) {
      Entry<F> entry = new Entry<>(entries.size(), zone, how, first);
      byZone.set(placeOf(zone, how), entry);
      entries.add(entry);
    }
  }

  /** Passes on the entries whose counts have risen since the last call. */
  public synchronized void tellChanges(Consumer<Entry<F>> listener) {
    for (int index = 0; index < entries.size(); index++) {
      Entry<F> entry = entries.get(index);
      if (entry.told != entry.count) {
        entry.told = entry.count;
        listener.accept(entry);
      }
    }
  }

  private static int placeOf(int zone, ZoneMisuse how) {
    return 2 * zone + (how == ZoneMisuse.NOT_OPEN ? 1 : 0);
  }
}
