package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import org.agrona.concurrent.AtomicBuffer;

/** The table in which a program whose ring is full leaves each asset's newest count. */
record MissedCounts(AtomicBuffer stream, Clock clock) {
  /** Passes on those from before that time. The others belong to a later frame. */
  void tell(Assets assets, long upToNanos) {
    for (int at = Layout.MISSED_AT; at < Layout.OPTIONS_AT; at += Layout.MISSED_BYTES) {
      long ticks = stream.getLongVolatile(at + 8);
      if (ticks != 0 && clock.unchecked(ticks) <= upToNanos) {
        assets.missed(stream.getLong(at), clock.unchecked(ticks), stream.getLong(at + 16));
      }
    }
  }
}
