package dev.framelab.probes.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.jvm.CpuClock;
import dev.framelab.probes.jvm.RunClock;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WorkGateTest {
  private final RunClock clock = new RunClock();
  private final ThreadMeter meter = new ThreadMeter(new CpuClock(() -> 0, 1, 0));
  private final WorkGate gate = new WorkGate(meter, clock);

  @Test
  void workThatWouldStartOnAStoppedClockWaitsUntilTheClockRuns() throws Exception {
    assertThat(gate.close()).isTrue();
    clock.stop();
    CompletableFuture<Boolean> timed =
        CompletableFuture.supplyAsync(
            () -> {
              meter.begin(Phase.UPDATE, clock.now());
              gate.pass();
              return clock.isRunning();
            });
    while (meter.work.workingSince() < 0) {
      Thread.sleep(1);
    }
    Thread.sleep(50); // A gate that let the thread through would show by now.
    clock.resume();
    gate.open();

    assertThat(timed.get(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void closingSaysThatWorkIsUnderWay() {
    meter.begin(Phase.UPDATE, clock.now());
    gate.pass();

    assertThat(gate.close()).isFalse();
  }
}
