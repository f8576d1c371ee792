package dev.framelab.probes.run.model;

import java.util.Locale;
import java.util.Optional;

/** The kind of program that a run came from. */
public enum Origin {
  /** A game on FrameLab's own engine. */
  ENGINE;

  /** Empty if it is not known. Only the engine has a swap and also measures its Java objects. */
  public static Optional<Origin> of(Outline run) {
    return run.has(Capability.SWAP) && run.has(Capability.SIZES)
        ? Optional.of(ENGINE)
        : Optional.empty();
  }

  /** Its name in the JSON report, which never changes. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
