package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.lwjglgames.Workout;
import dev.framelab.probes.run.model.AssetHistory;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("display")
class WatchedCallsTest {
  private static Run run;

  @BeforeAll
  static void record() throws InterruptedException {
    run = Games.record(Workout.class);
  }

  @Test
  void eachWayToDrawOrUploadIsCountedOrUnknown() {
    assertThat(run.frames()).hasSameSizeAs(Workout.STEPS);
    for (FrameRecord frame : run.frames()) {
      Workout.Step step = Workout.STEPS.get((int) frame.number());
      assertThat(
              List.of(
                  frame.get(Counter.DRAW_CALLS),
                  frame.get(Counter.TRIANGLES),
                  frame.get(Counter.UPLOADED_BYTES),
                  pairsOf(frame)))
          .as(step.name())
          .containsExactly(step.draws(), step.triangles(), step.uploaded(), step.pairs());
    }
    assertThat(run.faults()).isEmpty();
  }

  @Test
  void objectsHaveTheBytesThatWereAskedFor() {
    assertThat(run.assets())
        .extracting(AssetHistory::asset)
        .extracting(LoadedAsset::name, LoadedAsset::gpuBytes, LoadedAsset::detail)
        .contains(
            tuple("first", 400L, ""),
            tuple("second", 300L, ""),
            tuple("indices", 48L, ""),
            tuple("other indices", null, ""),
            tuple("persistent", 64L, ""),
            tuple("mipmapped", 3L * (64 + 16 + 4 + 2 + 1), "16 × 4, RGB, 5 levels"),
            tuple("old direct", null, ""),
            tuple("cube", 6L * 8 * (64 + 16), "8 × 8, RGBA16F, cube map, 2 levels"),
            tuple("layers", 160L + 40, "4 × 4 × 10, R8, 2 levels"),
            tuple("solid", 160L + 20, "4 × 4 × 10, R8, 2 levels"),
            tuple("blocks", 32L + 8 + 8, "8 × 8, COMPRESSED_RED_RGTC1, 3 levels"),
            tuple("compressed", 32L, "8 × 4, COMPRESSED_RG_RGTC2"),
            tuple("any depth", null, "8 × 8, DEPTH_COMPONENT"),
            tuple("automatic", 16L + 4, "2 × 2, format 0x4, 2 levels"),
            tuple("samples", 1600L, "10 × 10, DEPTH24_STENCIL8, 4 samples"));
  }

  private static String pairsOf(FrameRecord frame) {
    Map<Integer, String> names = new HashMap<>();
    run.assets().forEach(history -> names.put(history.asset().id(), history.asset().name()));
    int[] ids = run.pairsOf(frame.number()).orElse(new int[0]);
    assertThat(ids).hasSize(2 * (int) frame.get(Counter.DRAW_CALLS));
    return IntStream.range(0, ids.length / 2)
        .mapToObj(
            i ->
                names.getOrDefault(ids[2 * i], "-") + "/" + names.getOrDefault(ids[2 * i + 1], "-"))
        .distinct()
        .collect(Collectors.joining(" "));
  }
}
