package dev.framelab.engine.profile.hook;

/**
 * Numbers names from 0, up to a limit. Any thread may use it. It is a hash table of its own,
 * because Java's maps allocate for each new entry.
 */
public final class Names {
  private final String[] names;

  /** Each slot holds an id plus one, or 0 while it is empty. At most half are ever used. */
  private final int[] slots;

  private volatile int count;

  Names(int limit) {
    names = new String[limit];
    slots = new int[2 * limit];
  }

  /** Returns the name's id. A new name that has no room gets the limit. */
  public int idOf(String name) {
    // Without the lock, another thread's new entry may look half made. Then the lock is taken.
    int id = slots[slotOf(name)] - 1;
    return id >= 0 && name.equals(names[id]) ? id : add(name);
  }

  /** How many names there are. Those with lower ids may then be read. */
  public int count() {
    return count;
  }

  public String get(int id) {
    return names[id];
  }

  private synchronized int add(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A zone or a counter needs a name that is not blank.");
    }
    int slot = slotOf(name);
    if (slots[slot] == 0 && count < names.length) {
      int id = count;
      names[id] = name;
      slots[slot] = id + 1;
      count = id + 1;
    }
    return slots[slot] == 0 ? names.length : slots[slot] - 1;
  }

  /** The slot that holds the name, or else the empty one where it belongs. */
  private int slotOf(String name) {
    int slot = Math.floorMod(name.hashCode(), slots.length);
    while (slots[slot] != 0 && !name.equals(names[slots[slot] - 1])) {
      slot = (slot + 1) % slots.length;
    }
    return slot;
  }
}
