package dev.framelab.probes.jvm;

import static java.util.Objects.requireNonNull;

import dev.framelab.probes.common.threads.Daemon;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import jdk.jfr.FlightRecorder;
import jdk.jfr.FlightRecorderListener;
import jdk.jfr.Recording;
import jdk.jfr.RecordingState;
import org.jspecify.annotations.Nullable;

/**
 * Has the JVM's flight recorder (JFR) watch the game. It only writes. The host reads JFR's files,
 * since reading them here would make garbage in the heap that is being measured.
 */
public final class Sampler {
  private static final long CLOCK_NANOS = 100_000_000;

  /** A wait that is shorter is not recorded. An unpaced engine has thousands a second. */
  private static final Duration SHORTEST_WAIT = Duration.ofNanos(200_000);

  /** JFR deletes its oldest files past this. The host is seldom more than two seconds behind. */
  private static final long MAX_BYTES = 128 << 20;

  private final RunClock clock;
  private final boolean traced;
  private final Host host;
  private volatile @Nullable Watchdog watchdog;
  private volatile @Nullable Recording recording;
  private volatile boolean closed;
  private @Nullable CompletableFuture<Void> starting;

  /** The way to FrameLab. It is called on the thread that starts the recording. */
  public interface Host {
    /** The recording has started, and its files are in that folder. */
    void sampling(String folder);

    void complain(String message);
  }

  /** Tracing needs the JVM's options from {@link JvmOptions#needed}. */
  public Sampler(RunClock clock, boolean traced, Host host) {
    this.clock = clock;
    this.traced = traced;
    this.host = host;
  }

  /** Loads the flight recorder, which is most of a start. It records nothing, and makes no file. */
  public static void load() {
    try {
      FlightRecorder.getFlightRecorder();
    } catch (RuntimeException | LinkageError | InternalError e) {
      // The start will meet the same fault, and tell of it.
    }
  }

  /** Before {@link #start}: names the thread that runs the game's code, and its stretches. */
  public void watch(Supplier<Thread> game, WorkClock work) {
    watchdog = new Watchdog(game, work, clock, () -> !closed);
  }

  /** Starts recording in the background, which takes about a second. Later calls do nothing. */
  public synchronized void start() {
    if (starting == null) {
      starting = CompletableFuture.runAsync(this::record, job -> Daemon.start("sampler", job));
    }
  }

  public synchronized void awaitStart() {
    requireNonNull(starting).join();
  }

  /** Whether the host has been told of a recording. */
  public boolean hasRecorded() {
    return recording != null;
  }

  boolean traces() {
    return traced;
  }

  /** Ends the recording, and leaves its files for the host. None is started after this. */
  public synchronized void finish() {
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

  /**
   * For a program that ends its JVM whenever it likes. JFR's own shutdown hook ends the recording
   * and deletes its folder, and shutdown hooks run in no order. So {@code awaitHost} is called from
   * inside that hook, between the two steps. The recording must have started.
   */
  public void keepFilesAtExit(Runnable awaitHost) {
    FlightRecorder.addPeriodicEvent(FlightEvents.FileEnd.class, () -> tellTime(isJvmEnding()));
    FlightRecorder.addListener(
        new FlightRecorderListener() {
          @Override
          public void recordingStateChanged(Recording changed) {
            if (changed.equals(recording) && changed.getState() == RecordingState.STOPPED) {
              awaitHost.run();
            }
          }
        });
  }

  /** Ends the recording and deletes its files, in a program that runs on. */
  public void close() {
    closed = true;
    Recording running = recording;
    if (running != null) {
      running.close();
    }
  }

  public static boolean isJvmEnding() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return false;
    } catch (IllegalStateException ending) {
      return true;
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
      // Wine lacks the counters for this, and the JVM would print a warning at each attempt.
      if (System.getenv("WINECONFIGDIR") == null) {
        made.enable("jdk.CPULoad").withPeriod(Duration.ofMillis(200));
      }
      made.enable("jdk.GCHeapSummary");
      made.enable(HeapWire.Check.class);
      if (traced) {
        // The threads' own buffers (TLABs) are off, so this is every allocation.
        made.enable("jdk.ObjectAllocationOutsideTLAB").withStackTrace();
      }
      made.start();
      recording = made;
      tellTime(false);
      // The thread that stops the clock is being measured, so it gets no new object each time.
      FlightEvents.Clock reused = new FlightEvents.Clock();
      clock.onChange(() -> tellTime(reused));
      host.sampling(requireNonNull(System.getProperty("jdk.jfr.repository")));
      Daemon.start("sampler-clock", this::keepTelling);
      if (Watchdog.seesInsideLoops()) {
        Daemon.start("watchdog", requireNonNull(watchdog));
      }
    } catch (RuntimeException | LinkageError | InternalError e) {
      host.complain(
          "This JVM's flight recorder did not start, so slow frames have no causes: " + e);
    }
  }

  private void keepTelling() {
    while (!closed) {
      LockSupport.parkNanos(CLOCK_NANOS);
      tellTime(false);
    }
  }

  private void tellTime(boolean last) {
    FlightEvents.Clock event = new FlightEvents.Clock();
    event.last = last;
    tellTime(event);
  }

  private void tellTime(FlightEvents.Clock event) {
    event.begin();
    event.running = clock.isRunning();
    event.runNanos = clock.now();
    event.end();
    event.commit();
  }
}
