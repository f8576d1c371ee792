package dev.framelab.probes.sources.stream;

import dev.framelab.probes.run.model.Capability;
import java.util.Set;

/** Follows the things that a program makes and draws, and tells a run of them. */
interface Inventory {
  /**
   * Takes a record about those things, and passes over one that its kind of program never writes.
   */
  void take(Event event);

  /** Some records from before that time were dropped. */
  void lost(long nanos);

  /** Tells the run of all that has changed, as it stands at that frame. */
  void tell(long frame);

  /** A frame has been shown, and none of its records was dropped. */
  void shown(Shape.Shown frame);

  /** The stream has ended, with or without the program's clean-up. */
  void finish(boolean cleanedUp);

  /** What the records so far show that the program measures. */
  Set<Capability> capabilities();
}
