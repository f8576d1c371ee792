package dev.framelab.probes.agent.gl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects of one kind by their names, with no lock and no boxing. A deleted object stays
 * until its name is given out again, or it is forgotten.
 */
final class Names {
  private static final int FEWEST_SLOTS = 16;

  private volatile @Nullable GlObject[] slots = new GlObject[FEWEST_SLOTS];
  private int taken;

  @Nullable GlObject find(int name) {
    @Nullable GlObject[] table = slots;
    for (int at = start(name, table); ; at = (at + 1) & (table.length - 1)) {
      GlObject object = table[at];
      if (object == null || object.name == name) {
        return object;
      }
    }
  }

  /** It takes the place of any other with its name. */
  synchronized void put(GlObject object) {
    if (2 * taken >= slots.length) {
      List<GlObject> kept = matching(Ledger::remembers);
      @Nullable GlObject[] table =
          new GlObject[Math.max(FEWEST_SLOTS, 4 * Integer.highestOneBit(kept.size() * 3 / 2))];
      taken = 0;
      for (GlObject old : kept) {
        insert(old, table);
      }
      slots = table;
    }
    insert(object, slots);
  }

  synchronized List<GlObject> matching(Predicate<GlObject> wanted) {
    List<GlObject> found = new ArrayList<>();
    for (GlObject object : slots) {
      if (object != null && wanted.test(object)) {
        found.add(object);
      }
    }
    return found;
  }

  private void insert(GlObject object, @Nullable GlObject[] table) {
    for (int at = start(object.name, table); ; at = (at + 1) & (table.length - 1)) {
      GlObject there = table[at];
      if (there == null || there.name == object.name) {
        taken += there == null ? 1 : 0;
        table[at] = object;
        return;
      }
    }
  }

  private static int start(int name, @Nullable GlObject[] table) {
    return (name * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1);
  }
}
