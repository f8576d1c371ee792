package dev.framelab.probes.sources.stream;

import static dev.framelab.probes.sources.stream.ScriptedStream.APPLICATION;
import static dev.framelab.probes.sources.stream.ScriptedStream.EFFECT;
import static dev.framelab.probes.sources.stream.ScriptedStream.MESH;
import static dev.framelab.probes.sources.stream.ScriptedStream.RENDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.OutputFile;
import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.common.stream.RecordType;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.run.store.CaptureWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Whatever is in a stream, the reader ends in good order, and what it keeps can be analysed. */
class DamagedStreamTest {
  private static final int FRAMES = 5;

  @Test
  void aStreamThatIsCutAtAnyByteKeepsExactlyTheFramesBefore() {
    ScriptedStream program = ScriptedStream.loaded().turns(FRAMES);
    List<String> whole = frames(program.read());
    for (int thread : List.of(RENDER, APPLICATION)) {
      program = ScriptedStream.loaded().turns(FRAMES);
      // The last frame before a cut may lack its end, so it is not kept.
      int kept = FRAMES - 1;
      for (int at = program.end(thread) - 1; at >= ScriptedStream.LAYOUT.ring(thread); at--) {
        program.stream.putByte(at, (byte) 0);
        List<String> frames = frames(program.read());
        assertThat(frames).isEqualTo(whole.subList(0, frames.size()));
        assertThat(frames.size()).isGreaterThanOrEqualTo(kept - 1);
        kept = Math.min(kept, frames.size());
      }
      assertThat(kept).isZero();
    }
  }

  @Test
  void aNewerStreamIsRefusedByName() {
    ScriptedStream program = ScriptedStream.loaded().turns(1);
    program.stream.putInt(Layout.WRITER_VERSION, 2);

    assertThatThrownBy(program::read)
        .hasMessageContaining("version 2")
        .hasMessageContaining("Update FrameLab");
  }

  @Property(tries = 150, seed = "14")
  void scribblesNeverChangeAFrameThatIsKept(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> whole = frames(ScriptedStream.loaded().turns(FRAMES).read());
    ScriptedStream program = ScriptedStream.loaded().turns(FRAMES);
    int thread = random.nextInt(2);
    int ring = ScriptedStream.LAYOUT.ring(thread);
    byte[] bytes = new byte[1 + random.nextInt(40)];
    random.nextBytes(bytes);
    program.stream.putBytes(random.nextInt(ring, program.end(thread)), bytes);

    Run run = program.read();

    assertThat(frames(run)).isEqualTo(whole.subList(0, run.history().size()));
    assertThat(run.faults()).isEmpty();
    analyse(run);
  }

  @Property(tries = 150, seed = "15")
  void scribblesOnTheHeadAndTheTablesDoNoHarm(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    ScriptedStream program = ScriptedStream.loaded().turns(2).turn(Layout.LOST).turns(4);
    int[] starts = {
      0,
      Layout.PICTURE_STATE,
      Layout.SYSTEM,
      Layout.LANES_AT,
      Layout.TEXTS_AT + Layout.TEXT_BYTES,
      Layout.MISSED_AT
    };
    for (int i = random.nextInt(1, 6); i > 0; i--) {
      int at = starts[random.nextInt(starts.length)] + 4 * random.nextInt(40);
      program.stream.putInt(at, random.nextBoolean() ? random.nextInt() : random.nextInt(4));
    }

    Run run;
    try {
      run = program.read();
    } catch (Unreadable refused) {
      assertThat(refused.getMessage()).containsAnyOf("damaged", "Update FrameLab");
      return;
    }
    analyse(run);
  }

  /** These have the right checksums, as those of a program that misuses the macros would. */
  @Property(tries = 250, seed = "16")
  void recordsInAnyOrderAndWithAnyValuesGiveARun(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    ScriptedStream program = ScriptedStream.loaded().turns(random.nextInt(3));
    RecordType[] types = RecordType.values();
    for (int i = 0; i < 120; i++) {
      RecordType type = types[random.nextInt(types.length)];
      long[] small = {0, 1, 1, 2, 2, 3};
      long[] any = {
        0, 1, 2, -1, 65_535, MESH, EFFECT, Long.MAX_VALUE, Long.MIN_VALUE, random.nextLong()
      };
      boolean wild = random.nextInt(60) == 0;
      long a =
          type.isSpan()
              ? program.now() - random.nextInt(3_000_000)
              : random.nextBoolean() ? MESH : EFFECT;
      long b = type == RecordType.PAIR ? EFFECT : small[random.nextInt(small.length)];
      program.on(random.nextInt(3)).after(random.nextInt(3));
      if (type == RecordType.FRAME && !wild) {
        program.present(random.nextInt(2), random.nextInt(4) == 0 ? random.nextInt(4) : 0);
      } else if (random.nextInt(12) == 0) {
        program.turns(1);
      } else {
        program.put(
            type,
            random.nextInt(9),
            wild ? any[random.nextInt(any.length)] : a,
            wild ? any[random.nextInt(any.length)] : b,
            "<b>\t",
            "=1");
      }
    }

    analyse(program.read());
  }

  /** Few keys and codes are used, so that the records meet each other's objects. */
  @Property(tries = 150, seed = "17")
  void anAgentsRecordsInAnyOrderAndWithAnyValuesGiveARun(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    ScriptedStream program = ScriptedStream.java();
    RecordType[] types = RecordType.values();
    long[] any = {0, 1, -1, 1L << 32, 1L << 41, Long.MAX_VALUE, Long.MIN_VALUE, random.nextLong()};
    long keys = 16;
    for (int i = 0; i < 200; i++) {
      RecordType type = types[random.nextInt(types.length)];
      long a = type == RecordType.CREATED ? keys++ : keys - random.nextInt(4);
      long b = type == RecordType.PAIR ? keys - random.nextInt(4) : random.nextInt(12);
      boolean wild = random.nextInt(type == RecordType.SIZED ? 3 : 100) == 0;
      program.on(random.nextInt(8) / 7).after(random.nextInt(3));
      if (type == RecordType.FRAME && !wild) {
        program.present(random.nextInt(2), random.nextInt(4) == 0 ? random.nextInt(4) : 0);
      } else {
        a = type == RecordType.FIGURE || (wild && i % 2 == 0) ? any[random.nextInt(any.length)] : a;
        b = type == RecordType.STALLED || type == RecordType.MISUSED ? b % 4 : b;
        b |= type == RecordType.FIGURE && b == Codes.GPU_NANOS ? random.nextLong(5) << 32 : 0;
        program.put(
            type,
            random.nextInt(3),
            type.isSpan() && !wild ? program.now() - random.nextInt(3_000_000) : a,
            wild ? any[random.nextInt(any.length)] : b,
            "<b>\t",
            "=1");
      }
    }
    Run run = program.read();

    assertThat(run.outline().capabilities())
        .doesNotContain(Capability.REFERENCES, Capability.CALLS, Capability.SWAP);
    analyse(run);
  }

  private static void analyse(Run run) throws IOException {
    Analysis analysis = new Analysis(run, Budgets.NONE);
    List<String> findings = analysis.findings().stream().map(Finding::message).toList();
    Path file = Files.createTempFile("damaged", ".flcap");
    try {
      OutputFile.write(file, out -> CaptureWriter.write(analysis, out));
      Analysis saved = CaptureFile.read(file).analysis();
      assertThat(saved.findings()).extracting(Finding::message).isEqualTo(findings);
      assertThat(saved.run().gpu()).isEqualTo(run.gpu());
    } finally {
      Files.delete(file);
    }
  }

  private static List<String> frames(Run run) {
    return run.history().stream()
        .map(
            frame ->
                frame.number()
                    + " "
                    + frame.spans().all()
                    + Arrays.toString(run.pairsOf(frame.number()).orElseThrow()))
        .toList();
  }
}
