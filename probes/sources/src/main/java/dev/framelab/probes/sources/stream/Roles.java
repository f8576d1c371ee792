package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.RecordType;
import java.util.List;
import java.util.Optional;

/**
 * Two threads that hand frames over, and the two events by which they do so.
 *
 * @param filled the event that the application thread signals, and the render thread waits for
 * @param free the event that goes the other way
 */
record Roles(long application, long render, long filled, long free) {
  private static final int SEARCHED = 100;

  /**
   * Looks in the events up to the first frame for this order: one thread waits for A and signals B,
   * and then the thread that presents has waited for B and signals A.
   */
  static Optional<Roles> find(List<Event> events, long presenter) {
    List<Event> all =
        events.stream()
            .filter(e -> e.type == RecordType.WAITED || e.type == RecordType.SIGNALLED)
            .toList();
    List<Event> last = all.subList(Math.max(0, all.size() - SEARCHED), all.size());
    for (int back = last.size() - 1; back >= 0; back--) {
      for (int forth = back - 1; forth >= 0; forth--) {
        Event there = last.get(forth);
        Roles roles = new Roles(there.thread.id(), presenter, there.b, last.get(back).b);
        if (roles.application != presenter
            && roles.filled != roles.free
            && roles.submits(there)
            && roles.swaps(last.get(back))
            && last.subList(0, forth).stream().anyMatch(roles::awaitsFree)
            && last.subList(forth, back).stream().anyMatch(roles::awaitsFilled)) {
          return Optional.of(roles);
        }
      }
    }
    return Optional.empty();
  }

  boolean awaitsFree(Event event) {
    return is(event, RecordType.WAITED, application, free);
  }

  boolean submits(Event event) {
    return is(event, RecordType.SIGNALLED, application, filled);
  }

  boolean awaitsFilled(Event event) {
    return is(event, RecordType.WAITED, render, filled);
  }

  boolean swaps(Event event) {
    return is(event, RecordType.SIGNALLED, render, free);
  }

  private static boolean is(Event event, RecordType type, long thread, long subject) {
    return event.type == type && event.thread.id() == thread && event.b == subject;
  }
}
