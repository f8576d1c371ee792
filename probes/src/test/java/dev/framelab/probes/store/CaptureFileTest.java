package dev.framelab.probes.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.analysis.Finding;
import dev.framelab.probes.analysis.Timing;
import dev.framelab.probes.capture.Capture;
import dev.framelab.probes.capture.RunPlan;
import dev.framelab.probes.files.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
    CaptureFile.write(written, folder.resolve("a.flcap"));
    SavedCapture read = CaptureFile.read(folder.resolve("a.flcap"));
    assertSame(read.analysis(), written);
    assertThat(read.note()).isEmpty();
  }

  @Test
  void aLiveRunAndOneThatNeverStartedComeBack() throws IOException {
    Analysis past = Runs.named("game").at(1);
    assertSame(Runs.read(Runs.bytes(past)).analysis(), past);
    Analysis empty =
        new Analysis(new Capture(new RunPlan("game", false, null)).snapshot(), Budgets.NONE);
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
      SavedCapture read = Runs.read(cut);
      Analysis analysis = read.analysis();
      assertThat(read.note()).contains("cut off after frame " + (frames - 1), frames + " of its 7");
      assertThat(analysis.run().history()).hasSize(frames);
      assertThat(analysis.timing())
          .isEqualTo(frames > Runs.WARMUP ? whole.at(frames - 1).timing() : new Timing(Map.of()));
      assertThat(analysis.partial()).isTrue();
      assertThat(analysis.gpuObjectsLeft()).isNull();
      assertThat(analysis.assets())
          .hasSize(frames > 5 ? 3 : 2)
          .allMatch(row -> row.finalReferences() == null);
      assertThat(analysis.assets().get(0).peak()).isEqualTo(frames > 4 ? 6 : frames > 2 ? 3 : 0);
      assertThat(analysis.run().stills()).allMatch(still -> still.frame() < frames);
      assertThat(analysis.findings())
          .extracting(Finding::id)
          .contains("capture-cut-off", "over-release")
          .doesNotContain("leak", "game-quit");
    }
  }

  @Test
  void aCutCaptureThatIsSavedAgainStillSaysSo() throws IOException {
    byte[] file = Runs.bytes(Runs.named("game"));
    SavedCapture cut = Runs.read(Arrays.copyOf(file, file.length - 300));
    SavedCapture again = Runs.read(Runs.bytes(cut.analysis()));
    assertThat(again.note()).isNotEmpty().isEqualTo(cut.note());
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
    bytes[Chunk.FILE_HEAD_BYTES - 1] = 2;
    assertRefused(Files.write(file, bytes), "newer FrameLab (its format is version 2");
  }

  private static void assertRefused(Path file, String reason) {
    assertThatThrownBy(() -> CaptureFile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("Cannot open " + file, reason);
  }
}
