package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.lwjglgames.Steady;
import dev.framelab.probes.run.model.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the agent's counts against those of apitrace, which sits between LWJGL and the driver. */
@Tag("display")
class OutsideCountTest {
  @Test
  void apitraceCountsTheSameDrawsBindsAndObjects(@TempDir Path folder) throws Exception {
    Apitrace traced = new Apitrace(Games.command(Steady.class).command(), folder, "glFlush");

    Run run = Games.record(Steady.class);

    traced.assertSame(run, 0);
    assertThat(run.frames()).hasSize(Steady.FRAMES);
    assertThat(run.faults()).isEmpty();
    assertThat(run.notes()).isEmpty();
  }
}
