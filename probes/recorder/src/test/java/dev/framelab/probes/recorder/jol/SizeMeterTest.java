package dev.framelab.probes.recorder.jol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.frame.Frame;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.common.sizes.SizedType;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeMeterTest {
  private static final Backend.Description BACKEND =
      new Backend.Description("", "", "", GpuMesh.class, GpuEffect.class, 0, 0);

  @Test
  void onlyATintedGamePaysForTints() {
    Settings plain = Settings.defaults().withCapacity(100);

    assertThat(SizeMeter.ofFrame(Frame.of(plain)).bytes()).isEqualTo(1_040);
    assertThat(SizeMeter.entry(Frame.of(plain.withTransforms()), 100).bytes()).isEqualTo(72);
    assertThat(SizeMeter.entry(Frame.of(plain.withTints()), 100).bytes()).isEqualTo(76);
  }

  /** The JVM's allocation counter is a second opinion that owes nothing to JOL. */
  @ParameterizedTest
  @CsvSource({"1, false, 8", "99, false, 8", "100, false, 8", "16, true, 72"})
  void aFramesSizeIsWhatMakingOneAllocates(int capacity, boolean transforms, long entry) {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    Frame a = new Frame(capacity, transforms);
    long before = threads.getCurrentThreadAllocatedBytes();
    Frame b = new Frame(capacity, transforms);
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    Map<SizedType, Size> sizes = SizeMeter.measure(BACKEND, a, b, capacity, null, null).sizes();
    assertThat(sizes.get(SizedType.FRAME).bytes()).isEqualTo(allocated);
    assertThat(sizes.get(SizedType.FRAMES).bytes()).isEqualTo(2 * allocated);
    assertThat(sizes.get(SizedType.ENTRY).bytes()).isEqualTo(entry);
    assertThat(sizes.get(SizedType.FRAME).maps())
        .allMatch(map -> map.spans().stream().mapToLong(ByteMap.Span::bytes).sum() == map.bytes());
  }
}
