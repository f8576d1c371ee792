package dev.framelab.probes.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.files.BadInputException;
import dev.framelab.probes.report.Comparison;
import dev.framelab.probes.report.ReportFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaptureFuzzTest {
  private static final int FILES = Boolean.getBoolean("steadiness.full") ? 10_000 : 300;

  @TempDir Path folder;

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
  void aSpoiltFileIsRefusedOrGivesEveryReport() throws IOException {
    List<List<Chunk>> sound =
        List.of(Runs.chunks(Runs.bytes(Runs.named("game"))), Runs.chunks(VersionOneTest.bytes()));
    long seed = Long.getLong("steadiness.seed", 1);
    Random random = new Random(seed);
    int opened = 0;
    for (int i = 0; i < FILES; i++) {
      Analysis analysis;
      try {
        analysis = Runs.read(Runs.file(Mutations.of(sound.get(i % 2), random))).analysis();
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).startsWith("it ").hasLineCount(1).hasSizeLessThan(200);
        continue;
      }
      assertThatCode(() -> use(analysis))
          .as("file %s of seed %s", i, seed)
          .doesNotThrowAnyException();
      opened++;
    }
    System.out.println("result: " + FILES + " spoilt captures, of which " + opened + " opened");
    assertThat(opened).as("both sides were tried").isBetween(FILES / 10, FILES * 9 / 10);
  }

  private void use(Analysis analysis) throws IOException {
    for (ReportFormat format : ReportFormat.values()) {
      ReportFormat.write(analysis, folder.resolve("r." + format.extension()));
    }
    CaptureFile.read(folder.resolve("r.flcap"));
    Comparison comparison = new Comparison("a", Runs.named("game"), "b", analysis);
    comparison.text();
    comparison.write(folder.resolve("c.json"));
    // What only the window asks for.
    Analysis past = analysis.at(3);
    past.findings();
    past.trials();
    assertThat(past.lastPairs()).allMatch(pair -> pair.mesh() != null);
    analysis.assets().forEach(analysis::eventsOf);
    try {
      Gif.write(analysis.run(), 0, 1, folder.resolve("a.gif"));
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("Cannot make a GIF");
    }
  }
}
