package dev.framelab.probes.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.jvm.CpuClock;
import dev.framelab.probes.recorder.wire.FrameMessage;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@SuppressWarnings("EnumOrdinal") // The wire numbers the phases so.
class ThreadMeterTest {
  private final UnsafeBuffer message = new UnsafeBuffer(new byte[FrameMessage.mesh(0)]);
  private long cpu;

  private long figure(int which) {
    return message.getLong(FrameMessage.APPLICATION + which);
  }

  @Test
  void theProbesTimeIsInNoPhaseHoweverTheyNest() {
    ThreadMeter meter = new ThreadMeter(new CpuClock(() -> cpu, 1, 0));
    meter.begin(Phase.UPDATE, 100);
    meter.enterProbe(110);
    meter.enterProbe(120);
    meter.leaveProbe(130);
    meter.leaveProbe(150);
    meter.end(200);
    meter.takeInto(message, FrameMessage.APPLICATION);

    assertThat(message.getLong(FrameMessage.phaseNanos(Phase.UPDATE.ordinal()))).isEqualTo(60);
    assertThat(message.getLong(FrameMessage.phaseProbeNanos(Phase.UPDATE.ordinal()))).isEqualTo(40);
    assertThat(figure(FrameMessage.THREAD_PROBE_NANOS)).isEqualTo(40);
  }

  @ParameterizedTest
  @CsvSource({"0, 70", "25, 45", "100, 0"})
  void timeOffTheProcessorCountsInWorkAloneAndOnlyBeyondTheClocksTick(long tick, long off) {
    ThreadMeter meter = new ThreadMeter(new CpuClock(() -> cpu, 1, tick));
    meter.begin(Phase.UPDATE, 0);
    cpu += 30;
    meter.begin(Phase.APPLICATION_WAIT, 100);
    meter.begin(Phase.SUBMIT, 1_000);
    cpu += 50;
    meter.end(1_050);
    meter.takeInto(message, FrameMessage.APPLICATION);

    assertThat(figure(FrameMessage.THREAD_OFF_CPU_NANOS)).isEqualTo(off);
  }
}
