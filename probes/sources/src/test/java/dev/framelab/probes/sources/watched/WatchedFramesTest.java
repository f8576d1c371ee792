package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.lwjglgames.Blank;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.Run;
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
}
