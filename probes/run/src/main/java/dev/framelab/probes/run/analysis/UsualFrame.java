package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.StackSample;
import java.util.List;

/**
 * What one thread does in a typical frame, which is no reason for a slow one. A game with its own
 * loop may sleep in every frame to hold its rate, and wait for the driver in every frame too.
 *
 * @param sampled its time under each chain of calls
 * @param waits the same for its sleeps and waits
 * @param blocked nanoseconds, as in {@link TimeAccount}
 */
record UsualFrame(HotLine.Usual sampled, HotLine.Usual waits, long blocked, long driver) {
  static final UsualFrame NOTHING =
      new UsualFrame(HotLine.Usual.NOTHING, HotLine.Usual.NOTHING, 0, 0);

  static UsualFrame of(Run run, List<FrameRecord> typical, int thread) {
    List<TimeAccount> accounts =
        typical.stream().map(frame -> new TimeAccount(run, frame, thread)).toList();
    HotLine.Usual sampled = HotLine.Usual.of(seen(accounts, true), accounts.size());
    if (run.has(Capability.SWAP) || accounts.isEmpty()) {
      return new UsualFrame(sampled, HotLine.Usual.NOTHING, 0, 0); // The engine does the waiting.
    }
    return new UsualFrame(
        sampled,
        HotLine.Usual.of(seen(accounts, false), accounts.size()),
        accounts.stream().mapToLong(account -> account.blocked).sum() / accounts.size(),
        accounts.stream().mapToLong(account -> account.driver).sum() / accounts.size());
  }

  private static List<StackSample> seen(List<TimeAccount> accounts, boolean sampled) {
    return accounts.stream()
        .flatMap(account -> account.seen.stream())
        .filter(sample -> sample.state().isSampled() == sampled)
        .toList();
  }
}
