package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.sources.engine.EngineSource;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("windows")
class Direct3dBatchSwitchTest {
  @Test
  void theFirstBatchedFramesAllocateNothing() {
    try (EngineSource engine = SampleProcess.start(GraphicsApi.DIRECT3D, "crowd", 64, 8, 8)) {
      await().atMost(Duration.ofMinutes(2)).until(() -> frames(engine, false).size() > 120);
      engine.obey(new Command.Turn(Dials.NORMAL.withBatched(true)));
      await().atMost(Duration.ofMinutes(2)).until(() -> frames(engine, true).size() >= 10);

      List<FrameRecord> first = frames(engine, true).subList(0, 10);
      assertThat(first).extracting(frame -> frame.get(Counter.DRAW_CALLS)).containsOnly(16L);
      assertThat(first).extracting(frame -> frame.allocated(HandOff.RENDER)).containsOnly(0L);
    }
  }

  private static List<FrameRecord> frames(EngineSource engine, boolean batched) {
    return engine.recording().snapshot().history().stream()
        .filter(frame -> frame.conditions().batched() == batched)
        .toList();
  }
}
