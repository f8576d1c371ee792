package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.source.PlainSource;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.run.store.Gif;
import dev.framelab.probes.run.store.Mutations;
import dev.framelab.probes.run.store.Runs;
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
  void aSpoiltFileIsRefusedOrGivesEveryReport() throws IOException {
    List<byte[]> sound =
        List.of(
            Runs.bytes(Runs.named("game")),
            Runs.recorded(1),
            Runs.bytes(PlainSource.finished(7).analysis()));
    long seed = Long.getLong("steadiness.seed", 1);
    Random random = new Random(seed);
    int opened = 0;
    for (int i = 0; i < FILES; i++) {
      Analysis analysis = Mutations.open(sound.get(i % sound.size()), random).orElse(null);
      if (analysis == null) {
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
    analysis.lastFrame().ifPresent(analysis::structuresAt);
    assertThat(past.lastPairs()).allMatch(pair -> pair.mesh() != null);
    analysis.assets().forEach(analysis::eventsOf);
    try {
      Gif.write(analysis.run(), 0, 1, folder.resolve("a.gif"));
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("Cannot make a GIF");
    }
  }
}
