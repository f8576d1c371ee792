package dev.framelab.workbench.rendering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.backend.GraphicsApi;
import dev.framelab.probes.common.steering.Command;
import dev.framelab.probes.common.steering.Dials;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.LogLine;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.sources.engine.EngineSetup;
import dev.framelab.probes.sources.engine.EngineSource;
import dev.framelab.workbench.games.GameCatalog;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** On a busy machine these frames take longer than a report would wait, so none is used. */
@Tag("slow")
class LargestCrowdTest {
  @Test
  void itFitsItsCounts() throws InterruptedException {
    EngineSetup setup =
        EngineSetup.unattended(
            new GameCatalog(List.of(), List.of(), 100_000).resolve("crowd"),
            new RunPlan("crowd", false, new Measurement(0, 2, false, List.of())),
            GraphicsApi.OPENGL,
            Dials.NORMAL,
            false,
            new Command.Resize(16, 16));
    try (EngineSource engine = new EngineSource(setup, line -> {})) {
      assertThat(engine.awaitEnd(300_000)).isTrue();
      Analysis analysis = new Analysis(engine.recording().snapshot(), Budgets.NONE);

      assertThat(analysis.passed()).as("%s", analysis.findings()).isTrue();
      assertThat(analysis.run().log()).extracting(LogLine::source).containsOnly(LogLine.Origin.LOG);
      assertThat(analysis.pairs().orElseThrow().peak()).isEqualTo(100_000);
      assertThat(analysis.assets())
          .hasSize(8)
          .allMatch(asset -> asset.peak() > 25_000 && asset.peak() <= 50_001);
    }
  }
}
