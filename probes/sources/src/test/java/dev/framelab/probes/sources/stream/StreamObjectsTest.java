package dev.framelab.probes.sources.stream;

import static dev.framelab.probes.common.stream.RecordType.CREATED;
import static dev.framelab.probes.common.stream.RecordType.DESTROYED;
import static dev.framelab.probes.common.stream.RecordType.FIGURE;
import static dev.framelab.probes.common.stream.RecordType.MISUSED;
import static dev.framelab.probes.common.stream.RecordType.NAMED;
import static dev.framelab.probes.common.stream.RecordType.PAIR;
import static dev.framelab.probes.common.stream.RecordType.SAID;
import static dev.framelab.probes.common.stream.RecordType.SIZED;
import static dev.framelab.probes.common.stream.RecordType.STALLED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.GpuObjects;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The records that only the Java agent writes. */
class StreamObjectsTest {
  private static final long TEXTURE = 16;
  private static final long BUFFER = 17;

  private final ScriptedStream game =
      ScriptedStream.java()
          .put(CREATED, 10, TEXTURE, 0, "texture", "texture 1")
          .put(CREATED, 11, BUFFER, 0, "buffer", "buffer 1");

  private Analysis read() {
    return new Analysis(game.read(), Budgets.NONE);
  }

  @Test
  void objectsChangeTheirSizesAndNamesAndAreNoLeaks() {
    game.put(SAID, 0, 0, 0, "No picture.").put(SIZED, 0, TEXTURE, 64, "4 × 4").present(1, 0);
    game.put(SIZED, 0, TEXTURE, 256, "8 × 8").put(NAMED, 0, TEXTURE, 0, "hero");
    game.put(SIZED, 0, BUFFER, -1).put(PAIR, 0, BUFFER, Codes.NO_PROGRAM);
    game.put(PAIR, 0, Codes.NO_BUFFER, Codes.NO_PROGRAM)
        .present(1, 0)
        .put(DESTROYED, 90, BUFFER, 0);
    Analysis run = read();
    GpuObjects objects = run.gpuObjects().orElseThrow();

    assertThat(run.outline().origin()).isEqualTo(Origin.JAVA);
    assertThat(run.outline().saved().capabilities())
        .containsExactly(Capability.PAIRS, Capability.OBJECTS);
    assertThat(run.run().plan().game()).isEqualTo("My Game");
    assertThat(run.run().program().machine().jvm()).isEqualTo("OpenJDK 17");
    assertThat(run.run().notes()).containsExactly("No picture.");
    assertThat(run.run().log()).extracting(LogLine::text).containsExactly("No picture.");
    assertThat(run.assets())
        .extracting(row -> row.asset().name(), row -> row.asset().gpuBytes())
        .containsExactly(tuple("hero", 256L), tuple("buffer 1", null));
    assertThat(run.assets().get(1).deletion().orElseThrow().site()).isEqualTo("Game.java:90");
    assertThat(run.lastPairs())
        .extracting(pair -> pair.mesh().asset().name() + ", " + pair.effect().asset().name())
        .containsExactly("buffer 1, (no program)", "(no buffer), (no program)");
    assertThat(objects.totalAt(0).bytesText()).isEqualTo("64");
    assertThat(objects.total().bytesText()).isEqualTo("at least 256");
    assertThat(objects.total().aliveText()).isEqualTo("2");
    assertThat(objects.total().atEndText()).isEqualTo("1");
    assertThat(run.findings()).isEmpty();
  }

  @Test
  void figuresGoToTheirOwnFramesAndTheOthersStayUnknown() {
    game.present(1, 0).put(FIGURE, 0, 7, Codes.DRAWS).put(FIGURE, 0, 96, Codes.ALLOCATED_BYTES);
    game.put(FIGURE, 0, 2_000_000, Codes.PROBE_NANOS).after(10).present(1, 0);
    game.put(FIGURE, 0, 8, Codes.DRAWS).present(1, Layout.LOST);
    game.put(FIGURE, 0, 500, Codes.GPU_NANOS | (2L << 32)).present(1, 0);
    Run run = game.read();

    assertThat(run.history())
        .extracting(
            FrameRecord::number,
            frame -> frame.get(Counter.DRAW_CALLS),
            frame -> frame.get(Counter.GPU_NANOS),
            frame -> frame.allocated(0))
        .containsExactly(
            tuple(0L, -1L, -1L, -1L), tuple(1L, 7L, 500L, 96L), tuple(3L, -1L, -1L, -1L));
    assertThat(run.history().get(1).spans().busyNanos(0) / 1_000_000).isEqualTo(8);
    assertThat(run.outline().capabilities()).contains(Capability.GPU, Capability.HEAP);
  }

  @Test
  void onlyTheFrameThreadsStallsAreKeptAndThoseOfOneLineAreAddedUp() {
    game.present(1, 0);
    for (int thread : new int[] {0, 1, 0}) {
      long start = game.on(thread).now();
      game.after(3).put(STALLED, 40, start, Codes.COMPILED_SHADER, "glLinkProgram");
    }

    assertThat(game.present(1, 0).read().gpu().stalls())
        .containsExactly(
            new GpuPast.Stall(
                1, GpuPast.Why.COMPILING, 2, 6_000_002, "Game.java:40", "glLinkProgram"));
  }

  @Test
  void eachLineThatMisusesObjectsIsOneError() {
    game.present(1, 0).put(DESTROYED, 20, TEXTURE, 0).put(DESTROYED, 21, BUFFER, 0).present(1, 0);
    game.put(MISUSED, 30, TEXTURE, Codes.USED_AFTER_DELETION, "glBindTexture");
    game.put(MISUSED, 31, TEXTURE, Codes.DELETED_AGAIN, "glDeleteTextures");
    game.put(MISUSED, 31, BUFFER, Codes.DELETED_AGAIN, "glDeleteBuffers").present(1, 0);

    assertThat(read().findings())
        .allMatch(Finding::isError)
        .extracting(Finding::id, Finding::site, Finding::count)
        .containsExactly(
            tuple("used-after-deletion", "Game.java:30", 1L),
            tuple("deleted-twice", "Game.java:31", 2L));
    assertThat(read().findings().get(0).message())
        .isEqualTo(
            "glBindTexture was called on texture 1, which had been made at Game.java:10 and deleted at Game.java:20 in frame 1. First at Game.java:30 in frame 2; 1 time in all.");
  }

  /** No ring is large enough for so many records, so they go straight to the frames. */
  @Test
  void aHugeLeakBesideChurnIsCountedExactlyInBoundedMemory() {
    Recording run = StreamReader.newRecording("leak", null, OwnCode.USUAL, Origin.JAVA);
    Event event = new Event(new Event.Strand(1, 0, ""));
    Frames frames = framesOf(run, event.thread);
    long key = 16;
    for (int frame = 0; frame < 3_000; frame++) {
      for (int i = 0; i < 100; i++) {
        frames.take(fill(event, CREATED, ++key, 0, "texture"));
      }
      frames.take(fill(event, PAIR, key, Codes.NO_PROGRAM, ""));
      frames.take(fill(event, CREATED, ++key, 0, "buffer"));
      frames.take(fill(event, DESTROYED, key, 0, ""));
      frames.take(fill(event, RecordType.FRAME, event.nanos, frame, ""));
    }
    Analysis analysis = new Analysis(run.snapshot(), Budgets.NONE);

    assertThat(analysis.gpuObjects().orElseThrow().byKind())
        .extracting(GpuObjects.Group::madeText, GpuObjects.Group::aliveText)
        .containsExactly(tuple("300,000", "300,000"), tuple("3,000", "0"));
    assertThat(analysis.assets()).hasSizeLessThan(5_000);
    assertThat(analysis.lastPairs().get(0).mesh().isAlive()).isTrue();
    assertThat(analysis.findings()).extracting(Finding::id).containsExactly("objects-pile-up");

    frames.take(fill(event, DESTROYED, 20_000, 0, ""));
    assertThat(run.snapshot().gpu().complete()).as("after a forgotten object's end").isFalse();
  }

  @Test
  void theListOfALineIsRefilledAndSaysWhatItLacks() {
    int room = ObjectBook.MAX_LISTED_OF_A_LINE;
    Recording run = StreamReader.newRecording("many", null, OwnCode.USUAL, Origin.JAVA);
    Event event = new Event(new Event.Strand(1, 0, ""));
    Frames frames = framesOf(run, event.thread);
    for (int i = 0; i < 2 * room + 7; i++) {
      frames.take(fill(event, CREATED, TEXTURE + i, 0, "texture"));
    }
    frames.take(fill(event, RecordType.FRAME, event.nanos, 0, ""));
    for (int i = 0; i < room; i++) {
      frames.take(fill(event, DESTROYED, TEXTURE + i, 0, ""));
    }
    frames.take(fill(event, RecordType.FRAME, event.nanos, 1, ""));
    Analysis analysis = new Analysis(run.snapshot(), Budgets.NONE);
    GpuObjects now = analysis.gpuObjects().orElseThrow();
    GpuObjects before = analysis.at(0).gpuObjects().orElseThrow();

    assertThat(now.objectsOf(now.total())).filteredOn(AssetRow::isAlive).hasSize(room);
    assertThat(now.listNote(now.total())).endsWith("not listed here: 7 living objects.");
    assertThat(before.listNote(before.total())).contains("7 living", "are its latest");
  }

  private Frames framesOf(Recording run, Event.Strand presenter) {
    return new Frames(
        run,
        new Texts(game.stream),
        new OneThread(presenter, Origin.JAVA),
        Long.MAX_VALUE,
        new MissedCounts(game.stream, Clock.of(game.stream)),
        () -> false);
  }

  private static Event fill(Event event, RecordType type, long a, long b, String text) {
    event.type = type;
    event.nanos += 1_000;
    event.a = a;
    event.b = b;
    event.texts = List.of(text);
    return event;
  }
}
