package dev.framelab.probes.sources.stream;

import dev.framelab.probes.common.stream.Layout;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.agrona.concurrent.AtomicBuffer;

/** Reads the rings of all the program's threads as one sequence, in the order of time. */
final class Lanes {
  private final Lane[] lanes = new Lane[Layout.LANES];
  private final Lane[] busy = new Lane[Layout.LANES];

  Lanes(AtomicBuffer stream, Layout layout, Clock clock) {
    Arrays.setAll(lanes, index -> new Lane(stream, layout, index, clock, this::threadOf));
  }

  /**
   * Passes on what has been written, and says how many records that was.
   *
   * <p>It looks at the lanes twice. Whatever led to a record that the first look found had been
   * written by the second, so no effect is passed on ahead of its cause.
   */
  int read(Consumer<Event> events) {
    int owing = 0;
    for (Lane lane : lanes) {
      owing += lane.lookFirst() ? 1 : 0;
    }
    if (owing == 0) {
      return 0;
    }
    int count = 0;
    for (Lane lane : lanes) {
      if (lane.lookAgain()) {
        busy[count++] = lane;
      }
    }
    int passed = 0;
    for (; owing > 0; passed++) {
      int earliest = 0;
      for (int i = 1; i < count; i++) {
        earliest = busy[i].event.nanos < busy[earliest].event.nanos ? i : earliest;
      }
      Lane lane = busy[earliest];
      events.accept(lane.event);
      boolean owed = lane.owes();
      if (!lane.advance()) {
        busy[earliest] = busy[--count];
      }
      owing -= owed && !lane.owes() ? 1 : 0;
    }
    return passed;
  }

  /** A thread has a lane in each DLL that it runs in, and one name in them all. */
  private Event.Strand threadOf(Event.Strand announced) {
    List<Event> own =
        Stream.of(lanes)
            .map(lane -> lane.event)
            .filter(event -> event.thread.id() == announced.id())
            .toList();
    Event.Strand known = own.isEmpty() ? announced : own.get(0).thread;
    Event.Strand named =
        announced.name().isBlank()
            ? known
            : new Event.Strand(known.id(), known.lane(), announced.name());
    own.forEach(event -> event.thread = named);
    return named;
  }
}
