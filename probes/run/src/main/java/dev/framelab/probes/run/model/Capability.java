package dev.framelab.probes.run.model;

/** What a source can measure, and what it obeys. A saved run keeps only what was measured. */
public enum Capability {
  PICTURES("pictures"),
  /** Assets, and the count of each. */
  REFERENCES("reference counts"),
  /** Each retain and release, with its line. */
  CALLS("the history of each count"),
  /** The game's share of each count, each frame structure's, and that of other assets. */
  HOLDERS("the holders of references"),
  /** Each frame's pairs. Without {@link #SUBMITS} they were seen as they were drawn. */
  PAIRS("pairs"),
  /** Pairs seen as they were submitted: the capacity, the drops, and the draws and binds. */
  SUBMITS("submitted pairs"),
  /** The threads and spans of {@link HandOff}. */
  SWAP("a swap"),
  /** The keys that each frame had read, and its simulation steps. */
  INPUT("keys"),
  /** The bytes that each thread allocated, and the collector's pauses. */
  HEAP("heap figures"),
  /** The GPU's time, and the bytes asked of it. */
  GPU("GPU figures"),
  SIZES("object sizes"),
  /** Stacks of the threads as they work and wait, and the load on the machine. */
  SAMPLES("stack samples"),
  /**
   * GPU objects, which are made and deleted and have no reference count. Each is an asset whose
   * count is 1 while it lives.
   */
  OBJECTS("GPU objects"),

  /** The program is running and can be stopped. This and all that follow are obeyed. */
  LIVE("a running program"),
  KEYS("a keyboard"),
  PAUSE("pausing"),
  DIALS("dials"),
  POP_OUT("a window of its own"),
  REPLAY("a running game to draw a frame again");

  private final String noun;

  Capability(String noun) {
    this.noun = noun;
  }

  /** Completes "This run lacks". */
  public String noun() {
    return noun;
  }

  public boolean isObeyed() {
    return compareTo(LIVE) >= 0;
  }
}
