package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;
import dev.framelab.probes.jvm.RunClock;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A frame of empty zones, against the two clock readings that each needs. A watched frame includes
 * taking its zones into their message. It is in the recorder's package to reach it.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Fork(1)
@SuppressWarnings("try") // A zone's variable is there only to be closed.
public class ZoneBenchmark {
  private static final int ZONES = 10_000;
  private static final Zone ZONE = Profile.zone("zone");

  /** A recorder for which the benchmark's thread is one that the game has started. */
  @State(Scope.Thread)
  public static class Watching {
    final MarksWriter message = new MarksWriter();
    final MarkRecorder recorder = MarkRecorder.watch(new RunClock(), () -> {}, () -> {});
  }

  /** The same, where it is the application thread. */
  @State(Scope.Thread)
  public static class WatchingApplication extends Watching {
    @Setup
    public void claim() {
      recorder.setApplicationThread(Thread.currentThread());
    }
  }

  @Benchmark
  @OperationsPerInvocation(ZONES)
  public void clocks(Blackhole sink) {
    for (int i = 0; i < ZONES; i++) {
      sink.consume(System.nanoTime());
      sink.consume(System.nanoTime());
    }
  }

  @Benchmark
  @OperationsPerInvocation(ZONES)
  public void application(WatchingApplication probes) {
    frame(probes);
  }

  @Benchmark
  @OperationsPerInvocation(ZONES)
  public void otherThread(Watching probes) {
    frame(probes);
  }

  /** JMH's loop reads a volatile field, so the compiler cannot lift the checks out of it. */
  @Benchmark
  public void unwatched() {
    try (Zone zone = ZONE.open()) {
      // The zone itself is what is timed.
    }
  }

  private static void frame(Watching probes) {
    for (int i = 0; i < ZONES; i++) {
      try (Zone zone = ZONE.open()) {
        // The zone itself is what is timed.
      }
    }
    probes.recorder.takeInto(probes.message, 0);
  }
}
