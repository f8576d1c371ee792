package dev.framelab.probes.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.engine.profile.Profile;
import dev.framelab.engine.profile.Zone;
import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.probes.common.steering.ZoneMisuse;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.recorder.wire.FrameMessage;
import dev.framelab.probes.recorder.wire.MarksMessage;
import dev.framelab.probes.recorder.wire.SharedFile;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.SharedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Zones from the game's calls to the run. The test's own thread is the application thread. */
class MarksTest {
  private static final Zone OUTER = Profile.zone("outer");
  private static final Zone INNER = Profile.zone("inner");

  private final RunClock clock = new RunClock();
  private final MarkRecorder recorder = MarkRecorder.watch(clock, () -> {}, () -> {});
  private final MarksWriter writer = new MarksWriter();
  private final Recording run =
      new Recording(new RunPlan("game", false, null), HandOff.outline(List.of()));
  private SharedFile shared;
  private SharedReader reader;
  private Outbox outbox;
  private long frame;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    shared = SharedFile.create(Files.createFile(folder.resolve("s")), SharedFile.FRAME_RING_BYTES);
    reader = new SharedReader(shared, run);
    outbox = new Outbox(shared.notices(), 10);
    recorder.setApplicationThread(Thread.currentThread());
  }

  @AfterEach
  void close() {
    Hook.watch(null);
    shared.unmap();
  }

  @Test
  void recursionIsCountedOnceAndTheProbesTimeNotAtAll() {
    OUTER.open();
    OUTER.open();
    long from = clock.now();
    while (clock.now() < from + 5_000) {
      Thread.onSpinWait();
    }
    recorder.excuse(5_000);
    OUTER.close();
    OUTER.close();

    Marks marks = endFrame();

    FrameZones zones = marks.singles().get(0);
    assertThat(zones.nanos(0)).isEqualTo(zones.end(0) - zones.start(0) - 5_000);
    assertThat(zones.nanos(1)).isEqualTo(zones.end(1) - zones.start(1) - 5_000);
    assertThat(marks.frames().get(0).total(0))
        .isEqualTo(new FrameMarks.Total(0, 2, zones.nanos(1)));
    assertThat(marks.misuses()).isEmpty();
  }

  @Test
  void aPauseIsInNoZone() {
    clock.stop();
    OUTER.open();
    long from = System.nanoTime();
    while (System.nanoTime() - from < 5_000) {
      Thread.onSpinWait();
    }
    OUTER.close();

    assertThat(endFrame().frames().get(0).total(0)).isEqualTo(new FrameMarks.Total(0, 1, 0));
  }

  @Test
  void aZoneThatALoopLeavesOpenIsOneWarningAndSpoilsNoOther() {
    OUTER.open();
    for (int i = 0; i < 5_000; i++) {
      INNER.open();
      Profile.zone("sound").open().close();
    }
    OUTER.close();

    Marks marks = endFrame();

    assertThat(calls(marks))
        .containsExactly("sound on application: 5000", "outer on application: 1");
    assertThat(marks.misuses())
        .extracting(Marks.Misuse::zone, Marks.Misuse::count)
        .containsExactly(tuple("inner", 5_000L));
  }

  @Test
  void aZoneAcrossFramesIsOneWarningAndAnExtraCloseAnother() {
    OUTER.open();
    endFrame();
    OUTER.close();
    OUTER.open();
    INNER.open().close();
    INNER.close();
    INNER.close();
    OUTER.close();

    Marks marks = endFrame();

    assertThat(calls(marks)).containsExactly("inner on application: 1", "outer on application: 1");
    assertThat(marks.misuses())
        .extracting(Marks.Misuse::zone, Marks.Misuse::how, Marks.Misuse::frame, Marks.Misuse::count)
        .containsExactly(
            tuple("outer", ZoneMisuse.OPEN_AT_PHASE_END, 0L, 1L),
            tuple("inner", ZoneMisuse.NOT_OPEN, 1L, 2L));
  }

  @Test
  void zonesPastTheLimitAreCountedAndTheirTotalsStayExact() throws InterruptedException {
    INNER.open().close(); // So that the next frame wraps around the ring.
    endFrame();
    OUTER.open();
    IntStream.range(0, 20_000).forEach(i -> INNER.open().close());
    OUTER.close();
    onThread("loader", () -> IntStream.range(0, 10).forEach(i -> INNER.open().close()));

    Marks marks = endFrame();

    FrameZones zones = marks.singles().get(1);
    FrameMarks totals = marks.frames().get(1);
    assertThat(zones.size()).isEqualTo(MarksMessage.MAX_ZONES);
    assertThat(IntStream.range(1, zones.size())).allMatch(i -> zones.start(i) >= zones.end(i - 1));
    assertThat(totals.dropped().summed()).isEqualTo(20_011 - MarksMessage.MAX_ZONES);
    assertThat(calls(marks))
        .containsExactly(
            "inner on application: 20000", "outer on application: 1", "inner on loader: 10");
    assertThat(totals.nanos(0))
        .isBetween(IntStream.range(0, zones.size()).mapToLong(zones::nanos).sum(), totals.nanos(1));
  }

  @Test
  void threadsThatComeAndGoShareALaneAndOneThatEndsInAZoneIsReported() throws InterruptedException {
    for (int i = 0; i < 100; i++) {
      onThread("job-" + i, () -> INNER.open().close());
    }
    onThread("render", () -> INNER.open().close());
    onThread("job-100", OUTER::open);

    Marks marks = endFrame();

    assertThat(calls(marks))
        .containsExactly("inner on job-0 and others: 100", "inner on render (2): 1");
    assertThat(marks.misuses())
        .containsExactly(
            new Marks.Misuse("outer", ZoneMisuse.OPEN_AT_THREAD_END, "job-100", "", 0, 1));
  }

  @Test
  void manyThreadsAreInOneZoneAtOnceAndThoseWithNoLaneAreCounted() throws InterruptedException {
    Phaser allInside = new Phaser(20);
    List<Thread> threads = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      threads.add(
          new Thread(
              () -> {
                OUTER.open();
                allInside.arriveAndAwaitAdvance();
                OUTER.close();
              },
              "worker"));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }

    Marks marks = endFrame();

    assertThat(calls(marks)).hasSize(15).doesNotHaveDuplicates().allMatch(s -> s.endsWith(": 1"));
    assertThat(marks.frames().get(0).dropped().untimed()).isEqualTo(5);
    assertThat(marks.misuses()).isEmpty();
  }

  @Test
  void aDroppedFrameTakesOnlyItsOwnZonesWithIt() {
    Profile.zone("never sent").open().close();
    recorder.takeInto(writer, frame++);
    Profile.zone("no frame").open().close();
    recorder.takeInto(writer, frame++);
    writer.sendTo(shared.frames());
    assertThat(endFrame().frames()).isEmpty();
    Profile.zone("never sent").open().close();
    Profile.zone("no frame").open().close();

    Marks marks = endFrame();

    assertThat(marks.frames()).extracting(FrameMarks::frame).containsExactly(3L);
    assertThat(calls(marks))
        .containsExactlyInAnyOrder("never sent on application: 1", "no frame on application: 1");
  }

  private static void onThread(String name, Runnable work) throws InterruptedException {
    Thread thread = new Thread(work, name);
    thread.start();
    thread.join();
  }

  private Marks endFrame() {
    recorder.phaseEnded();
    recorder.takeInto(writer, frame);
    assertThat(writer.sendTo(shared.frames())).isTrue();
    UnsafeBuffer message = new UnsafeBuffer(new byte[FrameMessage.mesh(0)]);
    message.putLong(FrameMessage.NUMBER, frame);
    message.putLong(FrameMessage.PICTURE, -1);
    shared.frames().write(FrameMessage.TYPE, message, 0, message.capacity());
    recorder.setFrame(++frame);
    recorder.postMisuses(outbox);
    outbox.send();
    while (reader.read()) {
      Thread.onSpinWait();
    }
    return run.snapshot().marks();
  }

  /** Of the newest frame that had any. */
  private static List<String> calls(Marks marks) {
    FrameMarks newest = marks.frames().get(marks.frames().size() - 1);
    List<String> calls = new ArrayList<>();
    for (int i = 0; i < newest.totals(); i++) {
      Marks.Kind kind = marks.names().zones().get(newest.total(i).kind());
      String thread = marks.names().threads().get(kind.thread());
      calls.add(kind.name() + " on " + thread + ": " + newest.total(i).calls());
    }
    return calls;
  }
}
