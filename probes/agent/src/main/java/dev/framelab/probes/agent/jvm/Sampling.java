package dev.framelab.probes.agent.jvm;

import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.stream.EventStream;
import dev.framelab.probes.common.stream.Facts;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.jvm.HeapChecks;
import dev.framelab.probes.jvm.JvmOptions;
import dev.framelab.probes.jvm.Sampler;
import dev.framelab.probes.jvm.WorkClock;
import java.util.concurrent.locks.LockSupport;

/** Keeps a flight recording of the game for as long as FrameLab is watching. */
final class Sampling implements Sampler.Host {
  private static final long POLL_NANOS = 200_000_000;
  private static final long EXIT_POLL_NANOS = 2_000_000;

  /** A FrameLab that lives but does not read may keep the game from ending for this long. */
  private static final long PATIENCE_NANOS = 60_000_000_000L;

  private final Watch watch;
  private final EventStream stream;
  private final Sampler sampler;

  private Sampling(Watch watch, boolean traced) {
    this.watch = watch;
    stream = watch.stream();
    sampler = new Sampler(watch.clock(), traced, this);
  }

  /** Returns once the recording has started or failed, with the checks that write to it. */
  static HeapChecks start(Watch watch, WorkClock work, boolean askedToTrace) {
    if (!JvmOptions.isOn("DebugNonSafepoints")) {
      Watch.say(
          "A sample may be blamed on a neighbouring line. For exact lines, start Java with -XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints.");
    }
    boolean traced = askedToTrace && canTrace();
    if (traced) {
      JvmFacts.tell(watch, Facts.TRACED, "");
    }
    Sampler sampler = new Sampling(watch, traced).sampler;
    sampler.watch(watch::frameThread, work);
    sampler.start();
    sampler.awaitStart();
    String warmup = watch.stream().option("warmup");
    return new HeapChecks(sampler, watch.clock(), warmup.isEmpty() ? 0 : Long.parseLong(warmup));
  }

  @Override
  public void sampling(String folder) {
    sampler.keepFilesAtExit(this::awaitFrameLab);
    if (!Sampler.isJvmEnding()) {
      JvmFacts.tell(watch, Facts.SAMPLES, folder);
      Daemon.start("FrameLab sampling", this::closeWhenAbandoned);
    }
  }

  /** A game may end while the flight recorder is starting, and nothing is wrong then. */
  @Override
  public void complain(String message) {
    if (!Sampler.isJvmEnding()) {
      Watch.say(message);
    }
  }

  private static boolean canTrace() {
    if (JvmOptions.isOn("UseTLAB")) {
      Watch.say("Allocations are not traced, because Java was started without -XX:-UseTLAB.");
      return false;
    }
    if (Runtime.version().feature() < 20
        && (JvmOptions.isOn("UseSerialGC") || JvmOptions.isOn("UseParallelGC"))) {
      // The run still counts as traced, since it is slowed as much. The analysis finds the gaps.
      Watch.say(
          "With this Java's Serial or Parallel collector, compiled code reports no allocations. To trace them all, start Java with -XX:+UseG1GC.");
    }
    return true;
  }

  private void awaitFrameLab() {
    JvmFacts.tell(watch, Facts.LAST_SAMPLE, "");
    long start = System.nanoTime();
    while (stream.read(Layout.SAMPLES_READ) == 0
        && !stream.isAbandoned()
        && System.nanoTime() - start < PATIENCE_NANOS) {
      LockSupport.parkNanos(EXIT_POLL_NANOS);
    }
  }

  /** A game that runs on unwatched should not pay for samples that nobody reads. */
  private void closeWhenAbandoned() {
    while (!stream.isAbandoned()) {
      LockSupport.parkNanos(POLL_NANOS);
    }
    if (!Sampler.isJvmEnding()) {
      sampler.close();
    }
  }
}
