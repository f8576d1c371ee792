package dev.framelab.probes.agent.sizes;

import dev.framelab.probes.agent.game.Meter;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.hook.Hook;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.sizes.ClassCensus;
import dev.framelab.probes.common.stream.CensusRecords;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.common.threads.Daemon;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the game's classes are counted, and marks the frames that a count disturbs as
 * paused. Nothing that counting needs is loaded before the first count.
 */
public final class Census implements Meter {
  private static final long POLL_NANOS = 100_000_000;
  private static final long SHORT_NANOS = 5_000_000;

  /** So many short rests are a quarter of a second. */
  private static final int MAX_RESTS = 50;

  /** A game that plays on for so many frames was not ending after all, and is counted again. */
  private static final int FRAMES_OF_PLAY = 60;

  /** So many are ten seconds. */
  private static final int RESTS_FOR_WRITING = 2_000;

  private static volatile @Nullable Census current;

  private final Watch watch;

  /** The number of frames after which FrameLab wants a count, or 0 if it wants none. */
  private final long finalFrames;

  /** A game that ends once it has shown so many frames is counted then. */
  private volatile long endingDue = 1;

  private final AtomicReference<@Nullable Runnable> waiting = new AtomicReference<>();
  private volatile boolean counting;

  /** The last frame that a count has disturbed: the one after its end, which starts cold. */
  private volatile long lastDisturbed = -1;

  private int restsLeft;

  private Census(Watch watch) {
    this.watch = watch;
    String wanted = watch.stream().option(CensusRecords.OPTION);
    finalFrames = wanted.isEmpty() ? 0 : Long.parseLong(wanted);
  }

  /** A thread of its own answers requests, since the game may be showing no frames. */
  public static Census start(Watch watch) {
    Census census = new Census(watch);
    current = census;
    Daemon.start("FrameLab sizes", census::answerRequests);
    return census;
  }

  /** This is the last moment at which the objects that only the game's loop holds are alive. */
  @Hook(value = "glfwWindowShouldClose", result = true)
  public static void askedToClose(int answer) {
    if (answer != 0) {
      closes();
    }
  }

  @Hook(
      value = {"glfwDestroyWindow", "glfwTerminate", "SDL_DestroyWindow"},
      before = true)
  public static void closes() {
    Census census = current;
    if (census != null) {
      census.exiting();
    }
  }

  @Override
  public void presented(Lane lane) {
    if (counting || watch.stream().frame() <= lastDisturbed) {
      watch.stream().flagFrame(Layout.PAUSED);
    }
  }

  @Override
  public void betweenFrames() {
    Runnable job = waiting.get() == null ? null : waiting.getAndSet(null);
    if (job != null) {
      watch.overhead().begin();
      watch.clock().stop();
      job.run();
      watch.clock().resume();
      watch.overhead().end();
    }
    if (watch.stream().frame() == finalFrames) {
      count(/* ending= */ false, Runnable::run);
      endingDue = Long.MAX_VALUE;
    }
  }

  @Override
  public void exiting() {
    if (finalFrames > 0) {
      watch.overhead().begin();
      countAtEnd();
      watch.overhead().end();
    }
  }

  private synchronized void countAtEnd() {
    if (watch.stream().frame() >= endingDue) {
      endingDue = (long) watch.stream().frame() + FRAMES_OF_PLAY;
      count(/* ending= */ true, Runnable::run);
    }
  }

  private void answerRequests() {
    int answered = 0;
    while (watch.equals(Watch.current())) {
      int wanted = watch.stream().read(Layout.CENSUSES_WANTED);
      if (wanted != answered) {
        answered = wanted;
        count(/* ending= */ false, this::runBetweenFrames);
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /**
   * Has the thread that presents run a job between two frames, where it can stop the run's clock.
   * If no frame ends soon, the calling thread runs it.
   */
  private void runBetweenFrames(Runnable job) {
    CompletableFuture<Void> done = CompletableFuture.runAsync(job, waiting::set);
    for (int rest = 0; rest < MAX_RESTS && waiting.get() != null; rest++) {
      LockSupport.parkNanos(SHORT_NANOS);
    }
    Runnable untaken = waiting.getAndSet(null);
    if (untaken != null) {
      untaken.run();
    }
    done.join();
  }

  private synchronized void count(boolean ending, Executor pause) {
    counting = true;
    restsLeft = RESTS_FOR_WRITING;
    ClassCensus census;
    try {
      stillCounting();
      census = new CensusTaker(watch, this::stillCounting).take(ending, pause);
    } catch (LinkageError e) {
      census = failed("its Java lacks a part that counting needs, such as jdk.management", e);
    } catch (RuntimeException | OutOfMemoryError e) {
      census = failed("its JVM did not answer", e);
    }
    CensusRecords.write(census, this::write);
    lastDisturbed = watch.stream().frame() + 1L;
    counting = false;
  }

  private ClassCensus failed(String why, Throwable cause) {
    return ClassCensus.failed(
        watch.stream().frame() - 1L,
        "The game's objects could not be counted: " + why + " (" + cause + ").");
  }

  /** FrameLab gives up on a game that has been asked to quit and is silent. */
  private void stillCounting() {
    write(0, 0, CensusRecords.COUNTING);
  }

  /** A count may be larger than a ring, so FrameLab is given time to read. */
  private void write(long a, long b, String... texts) {
    Lane lane = watch.lane();
    for (; restsLeft > 0 && !lane.isMostlyEmpty(); restsLeft--) {
      LockSupport.parkNanos(SHORT_NANOS);
    }
    lane.write(RecordType.CLASS, 0, a, b, texts);
  }
}
