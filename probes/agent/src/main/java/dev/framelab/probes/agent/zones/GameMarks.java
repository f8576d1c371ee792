package dev.framelab.probes.agent.zones;

import dev.framelab.probes.agent.game.Sites;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.jvm.ZoneMisuses;
import dev.framelab.probes.jvm.ZoneStack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game's zones as they close, and its counters once a frame. Any thread may use it. It
 * follows zones from before the first context too, so that their closing is not taken for a fault.
 */
public final class GameMarks {
  /** The stream's other lanes are kept for threads that call OpenGL, and for the agent's own. */
  private static final int MAX_THREADS = Layout.LANES * 3 / 4;

  /** The time of everything that happens before the first context. */
  private static final long TOO_EARLY = -1;

  private final int maxZones;
  private final NameIds zoneNames;
  private final NameIds counterNames;
  private final ZoneMisuses<First> misuses;
  private final Consumer<ZoneMisuses.Entry<First>> misuseWriter = this::write;
  private final AtomicLong untimed = new AtomicLong();

  /** The bits of each counter's value. The last is for the names past the limit. */
  private final AtomicLongArray counters;

  /** One more than the highest counter that has been set. */
  private final AtomicInteger countersUsed = new AtomicInteger();

  @SuppressWarnings("ThreadLocalUsage") // Each copy of the engine numbers its zones in its own way.
  private final ThreadLocal<Guest> guests = ThreadLocal.withInitial(Guest::new);

  /** They are guarded by this object's lock. */
  private final List<Seat> seats = new ArrayList<>();

  private long lastFrameEnd = TOO_EARLY;

  /** Where a misuse first occurred. Only a wrong close has a place. */
  private record First(String thread, int place) {}

  /** A thread that has used a zone. */
  private static final class Guest {
    @Nullable Seat seat;

    /** Zones that it opened while it had no seat. It takes none until they are closed. */
    long untimedDepth;
  }

  /** The open zones of one thread. Once that has ended, a later thread takes the seat over. */
  private final class Seat {
    @Nullable Thread owner;
    final ZoneStack stack =
        new ZoneStack(
            maxZones,
            GameMarks::now,
            (zone, start, end, probeNanos, addedNanos) -> write(zone, start),
            (zone, how) -> misused(zone, how, owner));
  }

  /** Each limit is also the id that the engine gives to every name past it. */
  public GameMarks(
      int maxZones, IntFunction<String> zones, int maxCounters, IntFunction<String> counters) {
    this.maxZones = maxZones;
    zoneNames = new NameIds(maxZones, zones);
    counterNames = new NameIds(maxCounters, counters);
    misuses = new ZoneMisuses<>(maxZones);
    this.counters = new AtomicLongArray(maxCounters + 1);
    for (int id = 0; id <= maxCounters; id++) {
      this.counters.set(id, Double.doubleToRawLongBits(Double.NaN));
    }
  }

  public void opened(int zone) {
    if (zone == maxZones) {
      untimed.incrementAndGet();
      return;
    }
    Guest guest = guests.get();
    if (guest.seat == null && guest.untimedDepth == 0) {
      guest.seat = takeSeat();
    }
    if (guest.seat == null) {
      guest.untimedDepth++;
      untimed.incrementAndGet();
    } else {
      guest.seat.stack.open(zone);
    }
  }

  public void closed(int zone) {
    if (zone == maxZones) {
      return;
    }
    Guest guest = guests.get();
    if (guest.seat != null) {
      guest.seat.stack.close(zone);
    } else if (guest.untimedDepth > 0) {
      guest.untimedDepth--;
    } else {
      misused(zone, ZoneMisuse.NOT_OPEN, Thread.currentThread());
    }
  }

  public void counted(int counter, double value) {
    counters.lazySet(counter, Double.doubleToRawLongBits(value));
    if (counter >= countersUsed.get()) {
      countersUsed.accumulateAndGet(counter + 1, Math::max);
    }
  }

  /** The thread that presents calls it, ahead of the frame's own record. */
  void frameEnded(Watch watch) {
    Lane lane = watch.lane();
    for (int id = 0; id < countersUsed.get(); id++) {
      lane.write(RecordType.COUNTER, 0, counters.get(id), counterNames.of(id, watch));
    }
    for (long left = untimed.getAndSet(0); left > 0; left--) {
      lane.write(RecordType.ZONE, 0, 0, 0); // A zone with no name is only counted.
    }
    synchronized (this) {
      for (int i = 0; i < seats.size(); i++) {
        if (Thread.currentThread().equals(seats.get(i).owner)) {
          // A zone may hold one present, as one around the whole loop's body does, but not two.
          seats.get(i).stack.abandonBetween(0, lastFrameEnd, ZoneMisuse.OPEN_FOR_A_WHOLE_FRAME);
        }
      }
      lastFrameEnd = now();
    }
    tellMisuses();
  }

  void tellMisuses() {
    freeSeats();
    misuses.tellChanges(misuseWriter);
  }

  private static long now() {
    Watch watch = Watch.current();
    return watch == null ? TOO_EARLY : watch.clock().now();
  }

  private void write(int zone, long start) {
    Watch watch = Watch.current();
    if (watch != null && start != TOO_EARLY) {
      watch.lane().write(RecordType.ZONE, 0, start, zoneNames.of(zone, watch));
    }
  }

  private void write(ZoneMisuses.Entry<First> misuse) {
    Watch watch = Watch.current();
    if (watch != null) {
      watch.overhead().begin();
      First first = misuse.first;
      watch
          .lane()
          .write(
              RecordType.ZONE_MISUSED,
              first.place(),
              misuse.count(),
              zoneNames.of(misuse.zone, watch),
              misuse.how.name(),
              first.thread());
      watch.overhead().end();
    }
  }

  private void misused(int zone, ZoneMisuse how, @Nullable Thread thread) {
    if (!misuses.countAgain(zone, how)) {
      Watch watch = Watch.current();
      int place = watch != null && how == ZoneMisuse.NOT_OPEN ? Sites.here(watch) : 0;
      misuses.add(zone, how, new First(thread == null ? "" : thread.getName(), place));
    }
  }

  /** Returns null if living threads have them all. */
  private synchronized @Nullable Seat takeSeat() {
    freeSeats();
    int index = 0;
    while (index < seats.size() && seats.get(index).owner != null) {
      index++;
    }
    if (index == MAX_THREADS) {
      return null;
    } else if (index == seats.size()) {
      seats.add(new Seat());
    }
    seats.get(index).owner = Thread.currentThread();
    return seats.get(index);
  }

  /** It reports the zones that the threads which have ended left open. */
  private synchronized void freeSeats() {
    for (int i = 0; i < seats.size(); i++) {
      Seat seat = seats.get(i);
      if (seat.owner != null && !seat.owner.isAlive()) {
        seat.stack.threadEnded();
        seat.owner = null;
      }
    }
  }
}
