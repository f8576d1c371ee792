package dev.framelab.probes.sources.flight;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.jvm.FlightEvents;
import dev.framelab.probes.run.model.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import jdk.jfr.consumer.EventStream;
import jdk.jfr.consumer.RecordedEvent;
import org.jspecify.annotations.Nullable;

/**
 * Follows the flight recorder of another JVM through its files, on a thread of its own, and tells a
 * recording what it has seen.
 */
final class FlightReader implements AutoCloseable {
  /** Threads hand their events in separately, so the newest few may still lack a neighbour. */
  private static final long UNSETTLED_NANOS = 50_000_000;

  /**
   * As JFR starts, Java 17 throws away all the code that it has compiled. In a program that is
   * already running, the frames just after that are slow through no fault of its own.
   */
  private static final long RECOMPILING_NANOS = 1_500_000_000;

  private final FlightClock clock = new FlightClock();
  private final Recording run;
  private final SampleReader samples;
  private final HeapReader heap;
  private final Thread thread;
  private volatile @Nullable EventStream stream;
  private volatile boolean closed;
  private volatile long events;
  private volatile long passedOn = -1;
  private boolean sawLast;

  /** Starts reading that folder. A failure is told to {@code complain}, and ends the samples. */
  FlightReader(
      Path folder,
      Map<Long, String> frameThreads,
      UnaryOperator<String> sourceFiles,
      Recording run,
      Consumer<String> complain) {
    this.run = run;
    Stacks stacks = new Stacks(sourceFiles, run.snapshot().plan().ownCode());
    samples = new SampleReader(run.samples(), stacks, frameThreads);
    heap = new HeapReader(run, stacks, frameThreads);
    thread = Daemon.start("flight-reader", () -> follow(folder, complain));
  }

  /** Waits until the run has its samples up to that time, or no event has come for so long. */
  @SuppressWarnings("Interruption") // The thread is this reader's own.
  void awaitUpTo(long time, Duration patience) throws InterruptedException {
    long seen = events;
    for (long waited = 0;
        thread.isAlive() && passedOn < time && waited < patience.toMillis();
        waited += 20) {
      // JFR looks for more events once a second, and at once if its sleep is interrupted.
      thread.interrupt();
      thread.join(20);
      if (events != seen) {
        seen = events;
        waited = 0;
      }
    }
    if (!thread.isAlive()) {
      heap.passOn(passedOn); // The last frames may have reached the run after their events did.
    }
  }

  /** Lets go of the files, which Windows cannot delete while they are open. */
  @Override
  @SuppressWarnings("Interruption")
  public void close() {
    closed = true;
    Optional.ofNullable(stream).ifPresent(EventStream::close);
    thread.interrupt();
    try {
      thread.join(2_000);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void follow(Path folder, Consumer<String> complain) {
    try (EventStream opened = EventStream.openRepository(folder)) {
      stream = opened;
      opened.setStartTime(Instant.EPOCH);
      opened.onEvent(this::read);
      opened.onFlush(this::flushed);
      opened.onError(failure -> complain.accept("A sample could not be read: " + failure));
      if (!closed) {
        opened.start();
      }
    } catch (IOException | RuntimeException | InternalError e) {
      if (!closed) {
        complain.accept(
            "The flight recorder's files could not be read, so later frames have no samples: " + e);
      }
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only this thread writes the count.
  private void read(RecordedEvent event) {
    events++;
    switch (event.getEventType().getName()) {
      case FlightEvents.CLOCK -> {
        long runNanos = event.getLong("runNanos");
        if (clock.newest() < 0) {
          boolean startedLate = run.snapshot().plan().measurement() == null;
          run.samples().began(runNanos + (startedLate ? RECOMPILING_NANOS : 0));
        }
        clock.read(event.getStartTime(), event.getEndTime(), runNanos, event.getBoolean("running"));
        sawLast |= event.getBoolean("last");
      }
      default -> {
        long time = clock.at(event.getEndTime());
        if (time >= 0) {
          samples.read(event, time);
          heap.read(event, time);
        }
      }
    }
  }

  private void flushed() {
    long upTo = clock.newest() - (sawLast || clock.standsStill() ? 0 : UNSETTLED_NANOS);
    samples.passOn(upTo);
    heap.passOn(upTo);
    passedOn = upTo;
    if (sawLast) {
      requireNonNull(stream).close();
    }
  }
}
