package dev.framelab.probes.sources.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class CollectorLogTest {
  private final CollectorLog log = new CollectorLog();

  @Test
  void onlyAFullCollectionThatLeavesTheWholeHeapFullIsFutile() {
    assertThat(log.read("[gc,init] Heap Max Capacity: 1G")).isTrue();
    assertThat(log.hasFilledWithin(Duration.ofDays(1))).isFalse();
    log.read("[gc     ] GC(7) Pause Full (G1 Compaction Pause) 99M->98M(100M) 80.1ms");
    assertThat(log.isFull()).isFalse();
    assertThat(log.hasFilledWithin(Duration.ofDays(1))).isTrue();
    log.read("[gc     ] GC(8) Pause Young (Normal) (G1 Evacuation Pause) 999M->990M(1024M) 9.1ms");
    assertThat(log.isFull()).isTrue();
    assertThat(log.wasFutile()).isFalse();
    log.read("[gc     ] GC(9) Pause Full (G1 Compaction Pause) 1020M->1019M(1024M) 800.1ms");
    assertThat(log.wasFutile()).isTrue();
    assertThat(log.message()).startsWith("The heap of 1,024 MB ran out.");
  }

  @Test
  void theUsersOwnLogIsLeftToTheUser() {
    assertThat(log.read("[0.004s][info][gc] Using G1")).isFalse();
  }
}
