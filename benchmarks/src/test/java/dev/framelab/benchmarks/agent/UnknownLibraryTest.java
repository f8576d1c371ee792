package dev.framelab.benchmarks.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.benchmarks.games.UnknownGame;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.watched.Games;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("display")
class UnknownLibraryTest {
  @ParameterizedTest
  @CsvSource({
    "2.9.3, org.lwjgl.opengl.Display, The game uses LWJGL 2",
    "3.1.6, draw, The game uses LWJGL 3.1.6",
    "3.3.3, org.lwjgl.vulkan.VkInstance, The game uses Vulkan",
    "3.3.3, too-new, GL11 cannot be hooked: Unsupported class file"
  })
  void theAgentSaysOnceWhatItDoesNotKnowAndTheGameRunsOn(
      String lwjgl, String deed, String message, @TempDir Path folder) throws Exception {
    Path ranOn = folder.resolve("ran-on");

    Run run =
        Games.record(
            new ProcessBuilder(
                Commands.onClassPath(lwjgl, UnknownGame.class, deed, ranOn.toString())));

    assertThat(run.log()).map(LogLine::text).filteredOn(line -> line.contains(message)).hasSize(1);
    assertThat(run.history()).isEmpty();
    assertThat(ranOn).exists();
  }
}
