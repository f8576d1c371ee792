package dev.framelab.engine.frame;

import static dev.framelab.engine.RecordingBackend.plain;
import static dev.framelab.engine.RecordingBackend.triangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.engine.RecordingBackend;
import dev.framelab.engine.assets.Holder;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.AssetListener;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.Colours;
import dev.framelab.engine.resources.FaultLog;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FrameTest {
  private final RecordingBackend backend = new RecordingBackend();
  private final List<FaultLog.Entry> faults = new ArrayList<>();
  private final AssetSystem system =
      new AssetSystem(
          backend,
          new AssetListener() {
            @Override
            public void faultOccurred(FaultLog.Entry fault) {
              faults.add(fault);
            }
          },
          Settings.defaults().withCapacity(2),
          false);
  private final GpuMesh mesh = (GpuMesh) triangle("m");
  private final GpuEffect effect = (GpuEffect) plain("e");
  private final Frame frame = new Frame(2, false);

  @AfterEach
  void close() {
    system.close();
  }

  private void add(GpuMesh what) {
    frame.add(what, effect, new Matrix4f(), Colours.WHITE, system.faults());
  }

  @Test
  void aSubmitTakesAReferenceToBothAssets() {
    add(mesh);
    assertThat(List.of(mesh.references(), effect.references())).containsExactly(2, 2);
    frame.release();
    assertThat(List.of(mesh.references(), effect.references())).containsExactly(1, 1);
  }

  @Test
  void exactlyTheCapacityFitsAndTheRestIsDroppedCountedAndLoggedOnce() {
    add(mesh);
    add(mesh);
    assertThat(faults).isEmpty();
    add(mesh);
    add(mesh);
    assertThat(List.of(frame.count(), frame.dropped(), mesh.references())).containsExactly(2, 2, 3);
    assertThat(faults)
        .extracting(f -> f.fault().id(), f -> f.count().get())
        .containsExactly(tuple("over-capacity", 2L));
  }

  @Test
  void aSlotIsReleasedBeforeItIsUsedAgain() {
    GpuMesh other = (GpuMesh) triangle("other");
    add(mesh);
    frame.release();
    add(other);
    assertThat(List.of(mesh.references(), other.references())).containsExactly(1, 2);
  }

  @Test
  void constantsAreUploadedAfterTheClearAndBeforeTheDrawsInOrder() {
    add(mesh);
    add((GpuMesh) triangle("n"));
    frame.setClearColour(0, 0, 0.25f);
    backend.calls.clear();
    frame.draw(backend);
    assertThat(backend.calls)
        .containsExactly("clear 0.0 0.0 0.25", "constants", "bind e", "draw m", "bind e", "draw n");
  }

  @Test
  void theClearColourIsBlackAgainAfterARelease() {
    frame.setClearColour(1, 1, 1);
    frame.release();
    frame.draw(backend);
    assertThat(backend.calls).contains("clear 0.0 0.0 0.0");
  }

  @Test
  void theConstantsAre144BytesInColumnMajorOrder() {
    frame.setView(new Matrix4f().translation(1, 2, 3), new Matrix4f().scaling(4));
    frame.setTime(5, 6);
    frame.draw(backend);
    float[] constants = backend.frameConstants.get(0);
    assertThat(constants).hasSize(144 / 4);
    assertThat(
            List.of(
                constants[12],
                constants[13],
                constants[64 / 4],
                constants[128 / 4],
                constants[132 / 4]))
        .containsExactly(1f, 2f, 4f, 5f, 6f);
  }

  @Test
  void aPairThatWouldOverflowEitherCountTakesNeitherReference() {
    while (effect.references() < 65_535) {
      effect.retain();
    }
    add(mesh);
    effect.retain();
    assertThat(List.of(frame.dropped(), mesh.references(), effect.references()))
        .containsExactly(1, 1, 65_535);
    assertThat(faults)
        .extracting(f -> f.fault().id(), f -> f.count().get())
        .containsExactly(tuple("count-overflow", 2L));
  }

  @Test
  void aDestroyedAssetIsNeitherDrawnNorRevivedNorDestroyedAgain() {
    mesh.release();
    add(mesh);
    mesh.retain();
    mesh.release();
    assertThat(List.of(frame.count(), mesh.references())).containsExactly(0, 0);
    assertThat(backend.calls).containsOnlyOnce("delete m");
    assertThat(faults)
        .extracting(f -> f.fault().id())
        .containsExactly("use-after-free", "over-release");
  }

  @Test
  void aReleaseTooManyCannotTakeTheFramesReference() {
    add(mesh);
    mesh.release();
    mesh.release();
    assertThat(faults).extracting(f -> f.fault().id()).containsExactly("over-release");
    assertThat(backend.calls).doesNotContain("delete m");
    frame.release();
    assertThat(backend.calls).containsOnlyOnce("delete m");
  }

  @Test
  void aHolderEmptiesItselfAndReleasesWhatItReplaces() {
    Holder<Mesh> holder = new Holder<>();
    holder.set(mesh);
    holder.set(triangle("next"));
    holder.release();
    holder.release();
    assertThat(backend.calls).containsOnlyOnce("delete m", "delete next");
    assertThat(faults).isEmpty();
    assertThatThrownBy(holder::get).hasMessageContaining("empty");
  }

  @Test
  void racingThreadsDestroyAnAssetOnceAndItsGpuObjectsOnTheRenderThread() {
    IntStream.range(1, 4).forEach(i -> mesh.retain());
    List<CompletableFuture<Void>> threads =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    CompletableFuture.runAsync(
                        () -> {
                          for (int round = 0; round < 20_000; round++) {
                            mesh.retain();
                            mesh.release();
                          }
                          mesh.release();
                        },
                        work -> new Thread(work).start()))
            .toList();
    threads.forEach(CompletableFuture::join);
    assertThat(backend.calls).doesNotContain("delete m");
    system.tasks().serve();
    assertThat(backend.calls).containsOnlyOnce("delete m");
    assertThat(backend.threads).containsExactly(Thread.currentThread());
    assertThat(faults).isEmpty();
  }
}
