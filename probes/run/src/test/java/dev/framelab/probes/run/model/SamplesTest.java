package dev.framelab.probes.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SamplesTest {
  private final SampleLedger ledger = new SampleLedger();

  private static StackSample at(long end) {
    return new StackSample("application", StackSample.State.RUNNING, end, 1, List.of());
  }

  @Test
  void pastTheLimitTheOldestGoAndTheirTimeIsNoLongerCovered() {
    long all = SampleLedger.MAX_SAMPLES + 1L;
    ledger.add(LongStream.rangeClosed(1, all).mapToObj(SamplesTest::at).toList(), List.of(), all);
    Samples kept = ledger.snapshot();

    assertThat(kept.stacks().size()).isLessThan(SampleLedger.MAX_SAMPLES);
    assertThat(kept.cover(0, 10)).isFalse();
    assertThat(kept.cover(all - 10, all)).isTrue();
    assertThat(kept.between(all - 2, all)).containsExactly(at(all - 1), at(all));
  }

  @Test
  void otherProgramsTakeNothingWhileAProcessorIsFree() {
    ledger.add(
        List.of(), List.of(new MachineLoad(100, 100, 800), new MachineLoad(200, 250, 1000)), 200);
    Samples samples = ledger.snapshot();

    assertThat(samples.takenByOthers(10, 90)).isZero();
    assertThat(samples.takenByOthers(90, 110)).isEqualTo(0.75);
  }
}
