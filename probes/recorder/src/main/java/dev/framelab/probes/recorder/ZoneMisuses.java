package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.recorder.wire.MarksMessage;
import dev.framelab.probes.recorder.wire.Notice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the zones that were left open or closed twice, and tells the host. Any thread may call it.
 * A zone has one entry for each of those two faults, with the place where it first occurred.
 */
final class ZoneMisuses {
  private final @Nullable Entry[] byZone = new Entry[2 * Hook.MAX_ZONES];
  private final List<Entry> entries = new ArrayList<>();

  private static final class Entry {
    final int zone;
    final Notice.Misuse how;
    final String thread;
    final String site;
    final long frame;
    long count = 1;
    long posted;

    Entry(int zone, Notice.Misuse how, String thread, String site, long frame) {
      this.zone = zone;
      this.how = how;
      this.thread = thread;
      this.site = site;
      this.frame = frame;
    }
  }

  /** Counts a fault that has occurred before, with no allocation. Returns false for a new one. */
  synchronized boolean countAgain(int zone, Notice.Misuse how) {
    Entry entry = byZone[placeOf(zone, how)];
    if (entry != null) {
      entry.count++;
    }
    return entry != null;
  }

  /** Only a wrong close has a site. Where a zone was opened is not kept, since that is slow. */
  void add(int zone, Notice.Misuse how, String thread, long frame) {
    String site = how == Notice.Misuse.NOT_OPEN ? GameStack.site() : "";
    synchronized (this) {
      if (!countAgain(zone, how)) {
        Entry entry = new Entry(zone, how, cut(thread), site, frame);
        byZone[placeOf(zone, how)] = entry;
        entries.add(entry);
      }
    }
  }

  synchronized void postChanges(Outbox outbox) {
    for (int index = 0; index < entries.size(); index++) {
      Entry entry = entries.get(index);
      if (entry.posted != entry.count) {
        entry.posted = entry.count;
        String zone = cut(Hook.ZONES.get(entry.zone));
        outbox.post(
            new Notice.ZoneMisused(
                index, zone, entry.how, entry.thread, entry.site, entry.frame, entry.count));
      }
    }
  }

  private static int placeOf(int zone, Notice.Misuse how) {
    return 2 * zone + (how == Notice.Misuse.NOT_OPEN ? 1 : 0);
  }

  private static String cut(String name) {
    return Figures.cut(name, MarksMessage.MAX_CHARS);
  }
}
