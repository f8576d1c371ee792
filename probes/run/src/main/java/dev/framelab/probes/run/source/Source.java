package dev.framelab.probes.run.source;

import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Recording;

/**
 * Where a run comes from: a running program, or a file. A source fills a {@link Recording}, at once
 * or from a thread of its own, and states its {@link Capability capabilities} in that recording's
 * outline.
 */
public interface Source extends AutoCloseable {
  Recording recording();

  /**
   * The run as it is now. A source that knows the budgets and the C++ sizes to judge it by adds
   * them.
   */
  default Analysis analysis() {
    return new Analysis(recording().snapshot(), Budgets.NONE);
  }

  /** Takes a command that its capabilities promise, and never waits. */
  default void obey(Command command) {}

  default Moment moment() {
    return Moment.NONE;
  }

  /** Ends the program, if there is one, and waits until the recording is complete. */
  @Override
  default void close() {}
}
