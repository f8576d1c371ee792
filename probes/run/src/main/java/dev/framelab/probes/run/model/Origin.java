package dev.framelab.probes.run.model;

import java.util.Locale;
import java.util.Optional;

/** The kind of program that a run came from. */
public enum Origin {
  /** A game on FrameLab's own engine. */
  ENGINE,
  /** A C++ program with framelab.h. */
  NATIVE,
  /** An LWJGL program with the agent. */
  JAVA;

  /** Empty if it is not known. An older capture does not say, but only the engine had these two. */
  public static Optional<Origin> of(Outline run) {
    boolean engine = run.has(Capability.SWAP) && run.has(Capability.SIZES);
    return Optional.ofNullable(run.origin() == null && engine ? ENGINE : run.origin());
  }

  /** Its name in the JSON report, which never changes. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
