package dev.framelab.benchmarks.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.benchmarks.games.FaultyGame;
import dev.framelab.benchmarks.games.GdxGame;
import dev.framelab.benchmarks.rounds.Contender;
import dev.framelab.probes.run.analysis.AllocationSites;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.sources.watched.Games;
import dev.framelab.workbench.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run of {@code framelab record} traces each fault of a libGDX game to the game's line. */
@Tag("display")
class PlantedFaultsTest {
  private static Analysis analysis;

  @BeforeAll
  static void recordTheGame(@TempDir Path folder) throws Exception {
    Path capture = folder.resolve("run.flcap");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Main.class.getName(), "record", "--allocation-sites", "--out=" + capture, "--"));
    arguments.addAll(Commands.onClassPath("3.3.3", FaultyGame.class));
    Games.outputOf(Contender.java(arguments));
    analysis = CaptureFile.read(capture).analysis();
  }

  @Test
  void theHitchIsTracedThroughTheEngine() throws IOException {
    SlowFrame hitch =
        analysis
            .run()
            .frame(GdxGame.BLANK_FRAMES + FaultyGame.HITCH_FRAME)
            .flatMap(analysis.slowFrames()::of)
            .orElseThrow();

    assertThat(hitch.site()).isEqualTo("FaultyGame.planRoute(" + lineOf("The hitch.") + ")");
  }

  @Test
  void onlyTheTexturesThatPileUpAreALeak() throws IOException {
    assertThat(analysis.findings())
        .filteredOn(finding -> finding.id().equals("objects-pile-up"))
        .extracting(Finding::site)
        .containsExactly(lineOf("The leak."));
  }

  @Test
  void theGarbageIsTheLargestSite() throws IOException {
    AllocationSites.Site largest = AllocationSites.of(analysis).sites().get(0);

    assertThat(largest.site()).isEqualTo("FaultyGame.render(" + lineOf("The garbage.") + ")");
    assertThat(largest.type()).endsWith("Vector2");
    assertThat(largest.objectsPerFrame()).isEqualTo(FaultyGame.SPARKS);
  }

  @Test
  void theLoadingAfterTheEnginesBlankFramesIsNotPlay() {
    List<FrameRecord> start = analysis.frames().subList(0, GdxGame.BLANK_FRAMES + 1);

    assertThat(analysis.timedFrames()).isNotEmpty().doesNotContainAnyElementsOf(start);
    assertThat(start).allMatch(frame -> frame.allocated(0) < 0);
    assertThat(analysis.frames().get(start.size()).allocated(0)).isPositive();
    assertThat(AllocationSites.of(analysis).sites())
        .noneMatch(site -> site.site().startsWith("FaultyGame.create"));
  }

  private static String lineOf(String comment) throws IOException {
    String source = "src/test/java/" + FaultyGame.class.getName().replace('.', '/') + ".java";
    List<String> lines = Files.readAllLines(Path.of(source));
    return "FaultyGame.java:"
        + IntStream.rangeClosed(1, lines.size())
            .filter(number -> lines.get(number - 1).endsWith("// " + comment))
            .findFirst()
            .orElseThrow();
  }
}
