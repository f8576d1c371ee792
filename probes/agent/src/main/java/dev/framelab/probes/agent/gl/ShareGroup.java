package dev.framelab.probes.agent.gl;

/** The objects that some contexts have in common. They last until the last of those is gone. */
final class ShareGroup {
  private final Names[] names = new Names[Kind.values().length];
  private int members;

  ShareGroup() {
    for (int kind = 0; kind < names.length; kind++) {
      names[kind] = new Names();
    }
  }

  @SuppressWarnings("EnumOrdinal") // Every bind comes this way, and an array is the quickest.
  Names of(Kind kind) {
    return names[kind.ordinal()];
  }

  synchronized ShareGroup join() {
    members++;
    return this;
  }

  synchronized void leave() {
    if (--members == 0) {
      for (Names some : names) {
        Ledger.orphaned(some);
      }
    }
  }
}
