package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.run.model.MarkLedger;
import dev.framelab.probes.run.model.Marks;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Tells a run of the zones that a Java game has left open or closed twice. */
final class ZoneFaults {
  private static final int MAX_FAULTS = 1_000;
  private static final int MAX_NAME = 255;

  private final MarkLedger ledger;
  private final Texts texts;
  private final Map<Key, First> known = new HashMap<>();

  private record Key(long zone, ZoneMisuse how) {}

  private record First(int index, long frame) {}

  ZoneFaults(MarkLedger ledger, Texts texts) {
    this.ledger = ledger;
    this.texts = texts;
  }

  /** A fault comes again, with its new count, in each frame in which that has risen. */
  void take(Event event, long frame) {
    ZoneMisuse how =
        Stream.of(ZoneMisuse.values())
            .filter(value -> value.name().equals(event.text(0)))
            .findFirst()
            .orElse(null);
    if (how == null || event.a <= 0 || event.a >= 1L << 42) {
      return; // As with the other records, a kind that is not known is passed over.
    }
    String zone = texts.of(event.b);
    Key key = new Key(event.b, how);
    if (known.size() < MAX_FAULTS) {
      known.putIfAbsent(key, new First(known.size(), frame));
    }
    First first = known.get(key);
    if (first != null) {
      String thread = Figures.cut(event.text(1), MAX_NAME);
      ledger.misused(
          first.index(),
          new Marks.Misuse(zone, how, thread, texts.site(event.place), first.frame(), event.a));
    }
  }
}
