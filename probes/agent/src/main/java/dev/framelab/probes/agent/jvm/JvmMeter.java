package dev.framelab.probes.agent.jvm;

import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.hook.FirstCalls;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.Facts;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.common.threads.Daemon;
import dev.framelab.probes.jvm.Sampler;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Measures the JVM's side of each frame. Its tools take a second or so to start, so they start on
 * another thread, after the game's start. It must be the last of the meters, since the others' work
 * at the present is not the game's.
 */
public final class JvmMeter implements Meter {
  private final Watch watch;
  private final boolean traced;
  private final CompletableFuture<Void> started = new CompletableFuture<>();
  private volatile @Nullable Gauges gauges;
  private @Nullable Thread frameThread;
  private boolean starting;
  private boolean inPresent;

  public JvmMeter(Watch watch) {
    this.watch = watch;
    traced = Boolean.parseBoolean(watch.stream().option("traced"));
    FirstCalls.chargeTo(watch.overhead(), traced);
    if (watch.stream().isPatient() && has("jdk.jfr")) {
      Daemon.start("FrameLab loading", Sampler::load); // It shortens the wait in start().
    }
  }

  @Override
  public void waitBegins() {
    Gauges known = gauges;
    if (known != null) {
      known.rest();
    }
  }

  @Override
  public void presenting(long window, boolean ofGlfw) {
    inPresent = true;
  }

  @Override
  public void waitEnded() {
    Gauges known = gauges;
    if (known != null && !inPresent) {
      known.work();
    }
  }

  @Override
  @SuppressWarnings("deprecation") // Java 17 has no other way to ask for a thread's id.
  public void presented(Lane lane) {
    inPresent = false;
    watch.overhead().begin();
    if (frameThread == null && has("jdk.management") && has("jdk.jfr")) {
      lane.write(RecordType.FACT, 0, 0, 0, Facts.SAMPLER); // Ahead of the first frame's record.
    }
    if (isDueToStart() && watch.stream().isPatient()) {
      watch.clock().stop(); // Already now, so that the samples cover all of the next frame.
    }
    Thread thread = Thread.currentThread();
    if (!thread.equals(frameThread)) {
      frameThread = thread;
      lane.write(RecordType.FACT, 0, thread.getId(), 0, Facts.FRAME_THREAD);
    }
    Gauges known = gauges;
    if (known != null) {
      known.endFrame(lane);
    }
    watch.overhead().end();
  }

  @Override
  public void betweenFrames() {
    watch.overhead().begin();
    if (isDueToStart()) {
      start();
    }
    Gauges known = gauges;
    if (known != null) {
      known.beginFrame();
    }
    watch.overhead().end();
  }

  private boolean isDueToStart() {
    return !starting && watch.isPlaying();
  }

  /** A measurement waits, so that it has every later frame and no hitch of FrameLab's making. */
  private void start() {
    starting = true;
    Daemon.start("FrameLab start", this::startTools);
    if (watch.stream().isPatient()) {
      watch.clock().stop();
      started.join();
    }
    watch.clock().resume();
  }

  private void startTools() {
    try {
      JvmFacts.tellFolders(watch);
      if (!has("jdk.management")) {
        Watch.say(
            "This Java lacks the module jdk.management, so the heap is not measured and slow frames have no causes.");
        return;
      }
      JvmFacts.tellSettings(watch);
      Gauges made = new Gauges(watch);
      gauges = made;
      if (has("jdk.jfr")) {
        made.checkHeapWith(Sampling.start(watch, made.workClock(), traced));
      } else {
        Watch.say(
            "This Java lacks the module jdk.jfr, so slow frames have no causes and the heap's growth is not checked.");
      }
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      Watch.say("The JVM cannot be measured, so slow frames have no causes: " + e);
    } finally {
      started.complete(null);
    }
  }

  private static boolean has(String module) {
    return ModuleLayer.boot().findModule(module).isPresent();
  }
}
