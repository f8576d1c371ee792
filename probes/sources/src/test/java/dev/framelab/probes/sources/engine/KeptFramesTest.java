package dev.framelab.probes.sources.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.RunPlan;
import dev.framelab.probes.run.store.Runs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;

/** The limits on --frames and on captures count on this size. */
class KeptFramesTest {
  @Test
  void aKeptFrameOfTheEngineTakesUnder400Bytes() {
    Recording run = new Recording(new RunPlan("game", true, null), HandOff.outline(List.of()));
    for (int number = 0; number < 1_000; number++) {
      run.shown(Runs.frame(number, 16_000_000));
    }

    long bytes = GraphLayout.parseInstance(run.snapshot().history()).totalSize();

    assertThat(bytes / 1_000).isBetween(100L, 400L);
  }
}
