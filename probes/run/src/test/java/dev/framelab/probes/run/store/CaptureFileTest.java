package dev.framelab.probes.run.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.Timing;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.source.PlainSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureFileTest {
  @TempDir Path folder;

  private static void assertSame(Analysis read, Analysis written) {
    assertThat(read.run()).usingRecursiveComparison().isEqualTo(written.run());
    assertThat(read.budgets()).isEqualTo(written.budgets());
    assertThat(read.ownCpp()).isEqualTo(written.ownCpp());
    assertThat(read.findings()).isEqualTo(written.findings());
  }

  @ParameterizedTest
  @ValueSource(strings = {"<script>", "=1+1", "a|b", "é\n\"\\\0 😀 \ud83d"})
  void everyFieldComesBack(String name) {
    Analysis written = Runs.named(name);
    CaptureWriter.write(written, folder.resolve("a.flcap"));
    CaptureFile read = CaptureFile.read(folder.resolve("a.flcap"));
    assertSame(read.analysis(), written);
    assertThat(read.analysis().partial()).isFalse();
  }

  /** Reflection gives methods in no fixed order, so one run would have many different files. */
  @Test
  void noMethodIsWrittenAsAField() throws IOException {
    assertThat(new String(Runs.bytes(Runs.named("game")), ISO_8859_1))
        .contains("\"origin\":")
        .doesNotContain("\"watched\":", "\"untilEnd\":");
  }

  /** A laptop's heap must go on holding the long captures that it has opened before. */
  @Test
  void aFrameOfTheEngineNeedsUnder380BytesOfRoom() throws IOException {
    Run frames =
        Runs.with(LongStream.range(0, 2_000).mapToObj(n -> Runs.frame(n, 1)).toList(), List.of());
    byte[] file = Runs.bytes(new Analysis(frames, Budgets.NONE));

    CaptureFile read = CaptureReader.read(new ByteArrayInputStream(file), 2_000 * 380 + 30_000);

    assertThat(read.analysis().partial()).isFalse();
  }

  @Test
  void aLiveRunAndOneThatNeverStartedComeBack() throws IOException {
    Analysis past = Runs.named("game").at(1);
    assertSame(Runs.read(Runs.bytes(past)).analysis(), past);
    Analysis empty =
        new Analysis(
            new Recording(new RunPlan("game", false, null), past.outline()).snapshot(),
            Budgets.NONE);
    assertSame(Runs.read(Runs.bytes(empty)).analysis(), empty);
  }

  @Test
  void everyCutOpensUpToItsLastWholeFrameOrIsRefused() throws IOException {
    Analysis whole = Runs.named("game");
    byte[] file = Runs.bytes(whole);
    List<Integer> frameEnds = new ArrayList<>();
    int offset = Chunk.FILE_HEAD_BYTES;
    for (Chunk chunk : Runs.chunks(file)) {
      offset += Chunk.HEAD_BYTES + chunk.body().length + 4;
      if (chunk.kind().equals(Chunk.FRAME)) {
        frameEnds.add(offset);
      }
    }
    for (int length = 1; length < file.length; length++) {
      byte[] cut = Arrays.copyOf(file, length);
      int frames = (int) frameEnds.stream().filter(end -> end <= cut.length).count();
      if (frames == 0) {
        assertThatThrownBy(() -> Runs.read(cut)).hasMessageContaining("cut off before its first");
        continue;
      }
      CaptureFile read = Runs.read(cut);
      Analysis analysis = read.analysis();
      assertThat(analysis.run().ended().message())
          .contains("cut off after frame " + (frames - 1), frames + " of its 7");
      assertThat(analysis.run().history()).hasSize(frames);
      assertThat(analysis.timing())
          .isEqualTo(
              frames > Runs.WARMUP ? whole.at(frames - 1).timing() : new Timing(Map.of(), 2));
      assertThat(analysis.partial()).isTrue();
      assertThat(analysis.gpuObjectsLeft()).isNull();
      assertThat(analysis.assets())
          .hasSize(frames > 5 ? 3 : 2)
          .allMatch(row -> row.finalReferences() == null);
      assertThat(analysis.assets().get(0).peak()).isEqualTo(frames > 4 ? 6 : frames > 2 ? 3 : 0);
      assertThat(analysis.run().pictures().thumbnails()).allMatch(still -> still.frame() < frames);
      assertThat(analysis.findings())
          .extracting(Finding::id)
          .contains("capture-cut-off", "over-release")
          .doesNotContain("leak", "game-quit");
    }
  }

  @Test
  void aCutCaptureThatIsSavedAgainStillSaysSo() throws IOException {
    byte[] file = Runs.bytes(Runs.named("game"));
    CaptureFile cut = Runs.read(Arrays.copyOf(file, file.length - 300));
    CaptureFile again = Runs.read(Runs.bytes(cut.analysis()));
    assertThat(again.analysis().run().ended().message()).contains("is cut off after frame");
    assertSame(again.analysis(), cut.analysis());
  }

  @Test
  void aLowerCaseChunkAndANewFieldArePassedOver() throws IOException {
    Analysis written = Runs.named("game");
    List<Chunk> chunks = Runs.chunks(Runs.bytes(written));
    String end = new String(chunks.remove(chunks.size() - 1).body(), UTF_8);
    chunks.add(1, new Chunk("next", new byte[] {1, 2, 3}));
    String counted = end.replaceFirst("\\d+", chunks.size() + ",\"later\":[1]");
    chunks.add(new Chunk(Chunk.END, counted.getBytes(UTF_8)));

    assertSame(Runs.read(Runs.file(chunks)).analysis(), written);
  }

  @Test
  void whatIsNoCaptureIsRefusedByName() throws IOException {
    Path file = folder.resolve("a.flcap");
    assertRefused(file, "there is no such file");
    assertRefused(folder, "it is a folder");
    assertRefused(Files.writeString(file, ""), "it is empty");
    assertRefused(Files.writeString(file, "{\"game\": 1}"), "it is not a FrameLab capture");
    byte[] bytes = Runs.bytes(Runs.named("game"));
    assertRefused(Files.write(file, Arrays.copyOf(bytes, bytes.length + 1)), "after its end");
    bytes[Chunk.FILE_HEAD_BYTES - 1] = 3;
    assertRefused(Files.write(file, bytes), "newer FrameLab (its format is version 3");
  }

  private static void assertRefused(Path file, String reason) {
    assertThatThrownBy(() -> CaptureFile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("Cannot open " + file, reason);
  }

  @Test
  void aBitFlippedInAnyByteIsRefused() throws IOException {
    byte[] file = Runs.bytes(Runs.named("game"));
    for (int i = 0; i < file.length; i++) {
      byte[] damaged = file.clone();
      damaged[i] ^= (byte) (1 << i % 8);
      assertThatThrownBy(() -> Runs.read(damaged), "byte %s", i)
          .isInstanceOf(Refusal.class)
          .hasMessageMatching("it (is damaged|is not a FrameLab capture|was saved by a newer).*");
    }
  }

  @Test
  void aSourceThatIsNotTheEngineComesBackWithAllButWhatItObeyed() throws IOException {
    Run written = PlainSource.finished(30).analysis().run();

    Run read = Runs.read(Runs.bytes(new Analysis(written, Budgets.NONE))).analysis().run();

    assertThat(read)
        .usingRecursiveComparison()
        .ignoringFields("outline.capabilities", "history.counters")
        .isEqualTo(written);
    assertThat(read.outline().capabilities()).containsExactly(Capability.REFERENCES);
    assertThat(read.history())
        .allMatch(frame -> frame.get(Counter.PAIRS) == -1 && frame.allocated(0) == -1);
  }

  @Test
  void aFaultOfALaterReleaseIsShown() throws IOException {
    List<Chunk> chunks = Runs.chunks(Runs.bytes(Runs.named("game")));
    chunks.replaceAll(
        c ->
            !c.kind().equals(Chunk.FAULT)
                ? c
                : new Chunk(
                    c.kind(),
                    new String(c.body(), UTF_8).replace("over-release", "later").getBytes(UTF_8)));

    assertThat(Runs.read(Runs.file(chunks)).analysis().findings())
        .filteredOn(Finding::isError)
        .extracting(Finding::id)
        .contains("later");
  }

  @ParameterizedTest
  @CsvSource({
    "pairs, -1",
    "dropped, 4294967296",
    "keysRead, -1",
    "keysRead, 8",
    "steps, -2",
    "renderWorkMs, 4294967295",
    "batched, 2",
    "number, 9007199254740992"
  })
  void aFigureThatNoFrameCanHaveIsRefused(String column, long value) throws IOException {
    assertThatThrownBy(() -> readWith(Chunk.FRAME, FrameRows.COLUMNS.indexOf(column), value))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(column);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void aCountOrAPeakBelowZeroIsRefused(int position) {
    assertThatThrownBy(() -> readWith(Chunk.COUNT, position, -1)).isInstanceOf(Refusal.class);
  }

  @ParameterizedTest
  @CsvSource({"capacity, 0", "pixels, 4294967296", "gpuBytes, 9223372036854775807"})
  void aFieldOutOfItsRangeIsRefused(String field, long value) throws IOException {
    List<Chunk> chunks = Runs.chunks(Runs.bytes(Runs.named("game")));
    for (int i = 0; i < 2; i++) {
      String json =
          new String(chunks.get(i).body(), UTF_8)
              .replaceFirst("(\"" + field + "\":)\\d+", "$1" + value);
      chunks.set(i, new Chunk(chunks.get(i).kind(), json.getBytes(UTF_8)));
    }
    assertThatThrownBy(() -> Runs.read(Runs.file(chunks)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(field);
  }

  /** Reads a capture with one number changed, in the first row of that kind. */
  private static void readWith(String kind, int position, long value) throws IOException {
    List<Chunk> chunks = Runs.chunks(Runs.bytes(Runs.named("game")));
    int index = chunks.stream().map(Chunk::kind).toList().indexOf(kind);
    long[] row = Json.read(chunks.get(index), long[].class);
    row[position] = value;
    chunks.set(index, new Chunk(kind, Json.bytes(row)));
    Runs.read(Runs.file(chunks));
  }
}
