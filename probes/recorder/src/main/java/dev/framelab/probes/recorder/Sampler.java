package dev.framelab.probes.recorder;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.recorder.wire.FlightEvents;
import dev.framelab.probes.recorder.wire.Notice;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;

/**
 * Has the JVM's flight recorder (JFR) watch the game. It only writes. The host reads JFR's files,
 * since reading them here would make garbage in the heap that is being measured.
 */
final class Sampler {
  private static final long CLOCK_NANOS = 100_000_000;

  /** A wait that is shorter is not recorded. An unpaced engine has thousands a second. */
  private static final Duration SHORTEST_WAIT = Duration.ofNanos(200_000);

  /** JFR deletes its oldest files past this. The host is seldom more than two seconds behind. */
  private static final long MAX_BYTES = 128 << 20;

  private final Outbox outbox;
  private final RunClock clock;
  private volatile List<Long> threadIds = List.of();
  private volatile @Nullable Watchdog watchdog;
  private volatile @Nullable Recording recording;
  private @Nullable CompletableFuture<Void> starting;

  Sampler(Outbox outbox, RunClock clock) {
    this.outbox = outbox;
    this.clock = clock;
  }

  /** Render thread, before {@link #start}. */
  @SuppressWarnings("deprecation") // Java 17 has no other way to ask for a thread's id.
  void watch(Thread application, ThreadMeter meter) {
    threadIds = List.of(application.getId(), Thread.currentThread().getId());
    watchdog = new Watchdog(application, meter, clock);
  }

  /** Starts recording in the background, which takes about a second. Later calls do nothing. */
  synchronized void start() {
    if (starting == null) {
      starting = CompletableFuture.runAsync(this::record, job -> Daemon.start("sampler", job));
    }
  }

  synchronized void awaitStart() {
    requireNonNull(starting).join();
  }

  /** Whether the host has been told of a recording. */
  boolean hasRecorded() {
    return recording != null;
  }

  /** Ends the recording, and leaves its files for the host. None is started after this. */
  synchronized void finish() {
    if (starting == null) {
      starting = CompletableFuture.completedFuture(null);
    }
    starting.join();
    Recording running = recording;
    if (running != null) {
      tellTime(true);
      running.stop();
    }
  }

  private void record() {
    try {
      Recording made = new Recording();
      made.setName("FrameLab");
      made.setMaxSize(MAX_BYTES);
      made.enable(FlightEvents.Clock.class);
      made.enable(FlightEvents.Overdue.class);
      made.enable("jdk.ExecutionSample").withPeriod(FlightEvents.PERIOD);
      made.enable("jdk.NativeMethodSample").withPeriod(FlightEvents.PERIOD);
      for (String wait :
          List.of("ThreadSleep", "ThreadPark", "JavaMonitorEnter", "JavaMonitorWait")) {
        made.enable("jdk." + wait).withThreshold(SHORTEST_WAIT).withStackTrace();
      }
      made.enable("jdk.SystemGC").withoutThreshold().withStackTrace();
      made.enable("jdk.AllocationRequiringGC").withStackTrace();
      made.enable("jdk.GCPhasePause").withoutThreshold();
      made.enable("jdk.CPULoad").withPeriod(Duration.ofMillis(200));
      HeapEvents.enable(made);
      made.start();
      recording = made;
      tellTime(false);
      clock.onChange(() -> tellTime(false));
      outbox.post(
          new Notice.Sampling(requireNonNull(System.getProperty("jdk.jfr.repository")), threadIds));
      Daemon.start("sampler-clock", this::keepTelling);
      if (Watchdog.seesInsideLoops()) {
        Daemon.start("watchdog", requireNonNull(watchdog));
      }
    } catch (RuntimeException | LinkageError | InternalError e) {
      outbox.postLine(
          Notice.Source.LOG_ERROR,
          "This JVM's flight recorder did not start, so slow frames have no causes: " + e);
    }
  }

  private void keepTelling() {
    while (true) {
      LockSupport.parkNanos(CLOCK_NANOS);
      tellTime(false);
    }
  }

  private void tellTime(boolean last) {
    FlightEvents.Clock event = new FlightEvents.Clock();
    event.last = last;
    event.begin();
    event.running = clock.isRunning();
    event.runNanos = clock.now();
    event.end();
    event.commit();
  }
}
