package dev.framelab.probes.sources.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.lwjglgames.Flood;
import dev.framelab.probes.common.stream.Layout;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.watched.Games;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the agent does when it writes faster than FrameLab reads. */
@Tag("display")
class AgentRingsTest {
  private static final Layout SMALL = new Layout(1_024, 256);

  @Test
  void aRecordedGameWaitsAndLosesNothing() throws InterruptedException {
    try (StreamSource source =
        StreamSource.start(Games.command(Flood.class), SMALL, Games.WHOLE, Map.of(), line -> {})) {
      source.awaitEnd(Long.MAX_VALUE);
      List<FrameRecord> frames = source.recording().snapshot().history();

      assertThat(frames)
          .extracting(frame -> frame.get(Counter.PAIRS))
          .containsExactly(2L, 2L, 2L, 2L, 2L, (long) Flood.DRAWS, 2L, 2L);
    }
  }

  @Test
  void aLiveGameDropsWholeFramesAndKeepsItsObjects() {
    StreamSource source =
        StreamSource.start(Games.command(Flood.class, "on"), SMALL, null, Map.of(), line -> {});
    try (source) {
      await()
          .forever()
          .until(
              () -> source.recording().newest().filter(frame -> frame.number() > 10).isPresent());
    }
    Run run = source.recording().snapshot();

    assertThat(run.history())
        .allMatch(frame -> frame.get(Counter.PAIRS) == (frame.number() == 5 ? Flood.DRAWS : 2))
        .allMatch(frame -> frame.get(Counter.DRAW_CALLS) == frame.get(Counter.PAIRS));
    assertThat(run.assets()).filteredOn(one -> one.asset().kind().equals("texture")).hasSize(1);
    assertThat(run.ended().ending()).isEqualTo(Ended.Ending.FINISHED);
  }
}
