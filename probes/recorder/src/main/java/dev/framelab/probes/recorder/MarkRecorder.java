package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.engine.profile.hook.Watcher;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.jvm.ZoneMisuses;
import dev.framelab.probes.jvm.ZoneStack;
import dev.framelab.probes.recorder.wire.MarksMessage;
import dev.framelab.probes.recorder.wire.Notice;
import java.lang.invoke.MethodHandles;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hears of the game's zones and counters on every thread. Once a frame, the application thread
 * takes all that is new into that frame's {@link MarksWriter}.
 */
final class MarkRecorder implements Watcher {
  private static final int RECENT = 64;

  private final RunClock clock;
  private final Runnable enterProbe;
  private final Runnable leaveProbe;
  private final ZoneMisuses<First> misuses = new ZoneMisuses<>(Hook.MAX_ZONES);
  private final ZoneLanes lanes;
  private final ZoneStack applications;
  private final AtomicLong untimed = new AtomicLong();

  /** The bits of each counter's value. The last is for the names past the limit. */
  private final AtomicLong[] counters =
      Stream.generate(() -> new AtomicLong(Double.doubleToRawLongBits(Double.NaN)))
          .limit(Hook.MAX_COUNTERS + 1)
          .toArray(AtomicLong[]::new);

  @SuppressWarnings("ThreadLocalUsage") // A thread's lane belongs to one run.
  private final ThreadLocal<Guest> guests = ThreadLocal.withInitial(Guest::new);

  /** The guests that were last seen, by their threads' ids. It is quicker than the thread local. */
  private final @Nullable Guest[] recent = new Guest[RECENT];

  /** It is set before that thread starts. To any other thread, null gives the same answer. */
  private @Nullable Thread applicationThread;

  private volatile long frame;

  /** Where a misuse first occurred. Only a wrong close has a site, since finding one is slow. */
  private record First(String thread, String site, long frame) {}

  /** A thread other than the application thread. */
  private static final class Guest {
    final Thread thread = Thread.currentThread();
    @Nullable ZoneStack stack;

    /** Zones that it opened while it had no lane. It takes none until they are closed. */
    long untimedDepth;

    int probeDepth;
    long probeSince;
  }

  private MarkRecorder(RunClock clock, Runnable enterProbe, Runnable leaveProbe) {
    this.clock = clock;
    this.enterProbe = enterProbe;
    this.leaveProbe = leaveProbe;
    lanes = new ZoneLanes(clock, lane -> (zone, how) -> misused(zone, how, lane.ownersName));
    applications = lanes.get(0).stack;
  }

  /** Starts to watch. What runs between the two callbacks is the probes' time, on any thread. */
  static MarkRecorder watch(RunClock clock, Runnable enterProbe, Runnable leaveProbe) {
    try {
      // Otherwise the game's first zone would pay for making all the others.
      MethodHandles.lookup().ensureInitialized(Profile.class);
    } catch (IllegalAccessException e) {
      throw new LinkageError("The engine hides its zones.", e);
    }
    MarkRecorder recorder = new MarkRecorder(clock, enterProbe, leaveProbe);
    Hook.watch(recorder);
    return recorder;
  }

  void setApplicationThread(Thread thread) {
    applicationThread = thread;
  }

  @Override
  public void opened(int zone) {
    if (zone == Hook.MAX_ZONES) {
      untimed.incrementAndGet();
    } else if (Thread.currentThread() == applicationThread) {
      applications.open(zone);
    } else {
      openAsGuest(zone);
    }
  }

  @Override
  public void closed(int zone) {
    if (zone == Hook.MAX_ZONES) {
      return;
    }
    if (Thread.currentThread() == applicationThread) {
      applications.close(zone);
    } else {
      closeAsGuest(zone);
    }
  }

  @Override
  public void counted(int counter, double value) {
    counters[counter].lazySet(Double.doubleToRawLongBits(value));
  }

  /** Whether the game has named a zone or a counter. */
  boolean isUsed() {
    return Hook.ZONES.count() > 0 || Hook.COUNTERS.count() > 0;
  }

  /** Application thread: a zone that outlived its phase would count the wait that follows it. */
  void phaseEnded() {
    applications.abandonAll(ZoneMisuse.OPEN_AT_PHASE_END);
  }

  /** Application thread: takes time that a probe spent out of the zones that are open. */
  void excuse(long nanos) {
    applications.excuse(nanos);
  }

  /** A thread of the game's own: until {@link #leaveGuestProbe}, its time is not its zones'. */
  void enterGuestProbe() {
    Guest guest = guest();
    if (guest.probeDepth++ == 0) {
      guest.probeSince = clock.now();
    }
  }

  void leaveGuestProbe() {
    Guest guest = guest();
    if (guest.probeDepth > 0 && --guest.probeDepth == 0 && guest.stack != null) {
      guest.stack.excuse(clock.now() - guest.probeSince);
    }
  }

  /** Application thread: writes the counters, and the zones that closed since the last call. */
  void takeInto(MarksWriter message, long number) {
    lanes.freeEnded();
    message.begin(number);
    for (int i = 0; i < lanes.count(); i++) {
      message.lane(i, lanes.get(i));
    }
    for (int id = 0; id < Hook.COUNTERS.count(); id++) {
      message.counter(counters[id].get());
    }
    long lost = untimed.getAndSet(0);
    message.lost(lost, !Double.isNaN(Double.longBitsToDouble(counters[Hook.MAX_COUNTERS].get())));
    message.end();
  }

  /** Application thread: the number of the frame that a misuse is now filed under. */
  void setFrame(long number) {
    frame = number;
  }

  /** Tells the host of the misuses. It allocates, so the frame path never calls it. */
  void postMisuses(Outbox outbox) {
    lanes.freeEnded();
    misuses.tellChanges(
        misuse ->
            outbox.post(
                new Notice.ZoneMisused(
                    misuse.index,
                    Figures.cut(Hook.ZONES.get(misuse.zone), MarksMessage.MAX_CHARS),
                    misuse.how,
                    Figures.cut(misuse.first.thread(), MarksMessage.MAX_CHARS),
                    misuse.first.site(),
                    misuse.first.frame(),
                    misuse.count())));
  }

  private Guest guest() {
    Thread caller = Thread.currentThread();
    int slot = (int) caller.getId() & (RECENT - 1);
    Guest guest = recent[slot];
    if (guest == null || guest.thread != caller) {
      guest = guests.get();
      recent[slot] = guest;
    }
    return guest;
  }

  private void openAsGuest(int zone) {
    Guest guest = guest();
    if (guest.stack == null && guest.untimedDepth == 0) {
      ZoneLanes.Lane lane = lanes.claim();
      guest.stack = lane == null ? null : lane.stack;
    }
    if (guest.stack == null) {
      guest.untimedDepth++;
      untimed.incrementAndGet();
    } else {
      guest.stack.open(zone);
    }
  }

  private void closeAsGuest(int zone) {
    Guest guest = guest();
    if (guest.stack != null) {
      guest.stack.close(zone);
    } else if (guest.untimedDepth > 0) {
      guest.untimedDepth--;
    } else {
      misused(zone, ZoneMisuse.NOT_OPEN, Thread.currentThread().getName());
    }
  }

  private void misused(int zone, ZoneMisuse how, String thread) {
    if (!misuses.countAgain(zone, how)) {
      enterProbe.run();
      String site = how == ZoneMisuse.NOT_OPEN ? GameStack.site() : "";
      misuses.add(zone, how, new First(thread, site, frame));
      leaveProbe.run();
    }
  }
}
