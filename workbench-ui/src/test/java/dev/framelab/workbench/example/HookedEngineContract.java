package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.model.Picture;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.sources.stream.StreamSource;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.Test;

/** What the hooks add to the contract, under Wine and for either graphics API. */
abstract class HookedEngineContract extends WatchedEngineContract {
  abstract String api();

  /** Wine keeps only the last byte of 0xC0000005. */
  @Override
  int statusOfCrash() {
    return 5;
  }

  @Test
  void itsPictureArrivesAndClosingAsksItToQuitCleanly() throws Exception {
    Path file = folder.resolve("ledger.json");
    List<Integer> colours = new ArrayList<>();
    StreamSource source =
        StreamSource.start(Watched.command(build(), file), Watched.WHOLE_RUN, line -> {});
    try (source) {
      awaitFrames(source, Watched.FRAMES);
      Awaitility.await()
          .atMost(Duration.ofMinutes(5))
          .until(() -> source.recording().album().latest().version() > 0);
      source.recording().album().latest().read(picture -> colours.addAll(landmarks(picture)));
    }
    Analysis analysis = source.analysis();

    assertThat(colours)
        .as("the moon, the lamp, a white band, a red band and the rock")
        .containsExactly(0xF0ECE0, 0xFFE078, 0xF0ECE0, 0xC83034, 0x1C1A28);
    Program program = analysis.run().program();
    assertThat(program.machine().api()).startsWith(api());
    assertThat(program.build().pointerBytes()).isEqualTo(8);

    Watched watched = new Watched(analysis, file);
    Watched.assertCleanedUp(analysis.run());
    watched.assertPairsMatchLedger();
    assertThat(Watched.faults(analysis)).isEmpty();
    assertThat(analysis.assets())
        .hasSameSizeAs(watched.ledger().assets())
        .allSatisfy(row -> assertThat(row.finalReferences()).isZero());
  }

  /** These pixels are the same in every frame, and would differ if the picture were flipped. */
  private static List<Integer> landmarks(Picture picture) {
    assertThat(List.of(picture.width(), picture.height())).containsOnly(512);
    return List.of(
        picture.rgb(404, 87),
        picture.rgb(128, 161),
        picture.rgb(128, 256),
        picture.rgb(128, 307),
        picture.rgb(77, 410));
  }
}
