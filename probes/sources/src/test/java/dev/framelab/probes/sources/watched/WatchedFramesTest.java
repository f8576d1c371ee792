package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.lwjglgames.Blank;
import dev.framelab.lwjglgames.OddState;
import dev.framelab.lwjglgames.Stage;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class WatchedFramesTest {
  @Test
  void eachPresentIsAFrame() throws InterruptedException {
    Run run = Games.record(Blank.class, "25");

    assertThat(run.frames()).hasSize(25);
    assertThat(run.plan().game()).isEqualTo("Blank");
    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.FINISHED);
  }

  @Test
  void thePictureIsTheWindowsAndLeavesTheGamesStateAsItWas() throws InterruptedException {
    try (StreamSource source =
        StreamSource.start(Games.command(OddState.class), Games.WHOLE, line -> {})) {
      source.awaitEnd(Long.MAX_VALUE);
      List<Integer> seen = new ArrayList<>();
      source
          .recording()
          .album()
          .latest()
          .read(
              picture ->
                  seen.addAll(
                      List.of(
                          picture.width(),
                          picture.height(),
                          picture.rgb(0, 0),
                          picture.rgb(159, 119))));

      assertThat(seen).containsExactly(Stage.WIDTH, Stage.HEIGHT, 0xFF6600, 0x0000FF);
      Run run = source.recording().snapshot();
      assertThat(run.log().stream().map(LogLine::text).filter(line -> line.startsWith("state")))
          .singleElement()
          .asString()
          .endsWith("8, 8, 8, 8, 1], error 0");
      assertThat(run.assets()).as("the agent's own objects are not listed").hasSize(2);
      assertThat(run.frames())
          .as("a software renderer has no GPU time")
          .allMatch(frame -> frame.get(Counter.GPU_NANOS) < 0);
    }
  }

  @Test
  void aRendererThatIsNotSoftwareHasItsFramesTimed() throws InterruptedException {
    ProcessBuilder command = Games.command(OddState.class);
    command.environment().put("force_gl_renderer", "A graphics card"); // Mesa's own option.

    Run run = Games.record(command);

    assertThat(run.program().machine().renderer()).isEqualTo("A graphics card");
    assertThat(run.frames().subList(1, 15))
        .allSatisfy(frame -> assertThat(frame.get(Counter.GPU_NANOS)).isNotNegative());
  }
}
