package dev.framelab.benchmarks.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.benchmarks.games.GdxGame;
import dev.framelab.benchmarks.games.Witness;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.watched.Apitrace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A game's run under apitrace with no agent, which its runs under the agent must match. */
record Trial(Apitrace traced, Seen seen, int blankFrames) {
  private static final String UNWATCHED = "unwatched.txt";

  /** Any run on a busy machine can have these. */
  private static final Set<String> OF_TIME = Set.of("thread-bound", "hitch");

  /** What a game's {@link Witness} wrote, by frame. */
  record Seen(List<Long> pixels, List<Long> errors, List<Long> figures) {
    static Seen read(Path file) throws IOException {
      Seen seen = new Seen(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      for (String line : Files.readAllLines(file)) {
        List<Long> numbers = Stream.of(line.split(" ")).map(Long::valueOf).toList();
        seen.pixels.add(numbers.get(0));
        seen.errors.add(numbers.get(1));
        seen.figures.add(numbers.get(2));
      }
      return seen;
    }
  }

  static Trial of(Class<?> game, String lwjgl, boolean modules, Path folder) throws Exception {
    Apitrace traced =
        new Apitrace(
            command(game, lwjgl, modules, folder.resolve(UNWATCHED)), folder, "glReadPixels");
    Seen seen = Seen.read(folder.resolve(UNWATCHED));
    // The swarm moves, so equal frames would mean that nothing was drawn.
    assertThat(seen.pixels()).hasSizeGreaterThanOrEqualTo(Witness.FRAMES).doesNotHaveDuplicates();
    return new Trial(traced, seen, game == GdxGame.class ? GdxGame.BLANK_FRAMES : 0);
  }

  static List<String> command(Class<?> game, String lwjgl, boolean modules, Path witnessFile)
      throws IOException {
    return modules
        ? Commands.onModulePath(lwjgl, witnessFile.getParent(), game, witnessFile.toString())
        : Commands.onClassPath(lwjgl, game, witnessFile.toString());
  }

  /** Returns what the game saw in the watched run. */
  Seen assertSame(Run run, Path witnessFile) throws IOException {
    Seen watched = Seen.read(witnessFile);
    assertThat(run.ended().ending()).as(run.ended().message()).isEqualTo(Ended.Ending.FINISHED);
    assertThat(watched.pixels()).as("pixels").isEqualTo(seen.pixels());
    assertThat(watched.errors()).as("OpenGL's errors").containsOnly(0L);

    traced.assertSame(run, blankFrames);
    assertThat(run.notes()).isEmpty();

    // The witness really does wait for the GPU and make garbage in each frame.
    assertThat(new Analysis(run, Budgets.NONE).findings())
        .filteredOn(finding -> !OF_TIME.contains(finding.id()))
        .extracting(Finding::id, finding -> finding.site().replaceFirst(":\\d+", ""))
        .containsExactlyInAnyOrder(
            tuple("waited-in-play", "Witness.java"), tuple("frame-allocation", ""));
    assertThat(run.pictures().thumbnails()).as("the agent's pictures").isNotEmpty();
    return watched;
  }
}
