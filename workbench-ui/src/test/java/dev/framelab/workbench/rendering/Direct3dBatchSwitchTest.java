package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.host.EngineProcess;
import dev.framelab.probes.wire.Command;
import dev.framelab.probes.wire.Dials;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("windows")
class Direct3dBatchSwitchTest {
  @Test
  void theFirstBatchedFramesAllocateNothing() {
    try (EngineProcess engine = SampleProcess.start(GraphicsApi.DIRECT3D, "crowd", 64, 8, 8)) {
      await().atMost(Duration.ofMinutes(2)).until(() -> frames(engine, false).size() > 120);
      engine.send(new Command.Turn(Dials.NORMAL.withBatched(true)));
      await().atMost(Duration.ofMinutes(2)).until(() -> frames(engine, true).size() >= 10);

      List<FrameRecord> first = frames(engine, true).subList(0, 10);
      assertThat(first).extracting(FrameRecord::drawCalls).containsOnly(16);
      assertThat(first).extracting(FrameRecord::renderBytes).containsOnly(0L);
    }
  }

  private static List<FrameRecord> frames(EngineProcess engine, boolean batched) {
    return engine.capture().snapshot().history().stream()
        .filter(frame -> frame.extras().conditions().batched() == batched)
        .toList();
  }
}
