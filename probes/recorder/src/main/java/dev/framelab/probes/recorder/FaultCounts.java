package dev.framelab.probes.recorder;

import dev.framelab.engine.resources.FaultLog;
import dev.framelab.probes.recorder.wire.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Tells the host of each fault, and again whenever its count has risen. Any thread may call it. */
final class FaultCounts {
  private final List<Seen> seen = new ArrayList<>();
  private final Outbox outbox;

  private record Seen(FaultLog.Entry entry, String site, long frame, AtomicLong posted) {}

  FaultCounts(Outbox outbox) {
    this.outbox = outbox;
  }

  synchronized void add(FaultLog.Entry entry, String site, long frame) {
    seen.add(new Seen(entry, site, frame, new AtomicLong()));
    postChanges();
  }

  synchronized void postChanges() {
    for (int index = 0; index < seen.size(); index++) {
      Seen fault = seen.get(index);
      FaultLog.Entry entry = fault.entry();
      long count = entry.count().get();
      if (fault.posted().getAndSet(count) != count) {
        String asset = entry.asset() == null ? null : Outbox.cut(entry.asset().name());
        outbox.post(
            new Notice.FaultSeen(
                index,
                entry.fault().id(),
                asset,
                entry.asset() == null ? -1 : AssetTable.idOf(entry.asset()),
                Outbox.cut(entry.message()),
                fault.site(),
                fault.frame(),
                count));
      }
    }
  }
}
