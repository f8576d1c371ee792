package dev.framelab.probes.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.backend.WindowState;
import dev.framelab.probes.analysis.Analysis;
import dev.framelab.probes.analysis.Budgets;
import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Notice;
import dev.framelab.probes.wire.SharedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run is never refused for its length: the oldest goes, and what is left stays true. */
class HistoryLimitsTest {
  private final ScriptedRun live = new ScriptedRun(null, "game");

  @Test
  void aLiveRunKeepsItsNewest18000Frames() {
    IntStream.range(0, 18_500).forEach(i -> live.frame(0, 2 + i % 2, 0));
    Snapshot run = live.capture.snapshot();

    assertThat(run.history()).hasSize(18_000);
    assertThat(run.frame(499)).isEmpty();
    assertThat(run.frame(500)).isPresent();
    assertThat(run.stills()).hasSize(18_000);
    assertThat(run.assets().get(0).at(501).map(Count::references)).contains(3);
  }

  @Test
  void theNewest1000DestroyedAssetsStayListedAndTheRestAreCounted() {
    for (int id = 2; id < 1_012; id++) {
      live.load(id, "brief", "mesh");
      live.frame(id, 0, 0);
    }
    Analysis analysis = live.analysis(Budgets.NONE);

    assertThat(analysis.assets()).hasSize(1_002);
    assertThat(analysis.run().assetsForgotten()).isEqualTo(10);
  }

  @Test
  void theNewest2000LinesAnd200CallsAreKept() {
    for (int i = 0; i < 2_005; i++) {
      live.capture.accept(new Notice.Line(Notice.Source.OUT, "line " + i));
      live.capture.accept(new Notice.GameCall(0, 1, i, "application", "G.java:1"));
    }
    Snapshot run = live.capture.snapshot();

    assertThat(run.log().lines())
        .hasSize(2_000)
        .first()
        .extracting(LogLines.Entry::text)
        .isEqualTo("line 5");
    assertThat(run.log().total()).isEqualTo(2_005);
    assertThat(run.assets().get(0).calls())
        .hasSize(200)
        .first()
        .extracting(Notice.GameCall::frame)
        .isEqualTo(1_805L);
  }

  @Test
  void aPeakOutlivesTheMillionChangesThatAreKept() {
    AssetLedger ledger = new AssetLedger();
    ledger.loaded(new Notice.AssetLoaded(0, "busy", "mesh", "", null, "", 0, ""));
    for (int frame = 0; frame <= 1_000_000; frame++) {
      ledger.changed(0, new Count(frame, 1, 1, 0, frame == 7 ? 99 : 1 + frame % 2), 0);
    }
    AssetHistory history = ledger.histories(0).get(0);

    assertThat(history.counts().size()).isEqualTo(500_001);
    assertThat(history.at(7)).isEmpty();
    assertThat(history.forgottenPeak()).isEqualTo(99);
  }

  @Test
  void fourMillionPairsAreKept() {
    PairLists lists = new PairLists();
    UnsafeBuffer message = new UnsafeBuffer(new byte[FrameMessage.mesh(100_000)]);
    message.putLong(FrameMessage.PAIR_COUNT, 100_000);
    for (int frame = 0; frame < 43; frame++) {
      message.putInt(FrameMessage.mesh(0), frame);
      lists.add(frame, message);
    }

    assertThat(lists.copy().stream().map(PairList::frame)).hasSize(40).startsWith(3L);
  }

  @Test
  void picturesTake48MibAndARepeatedOneTakesNone() {
    Stills stills = new Stills();
    for (int frame = 0; frame < 100; frame += 2) {
      byte[] bytes = new byte[1 << 20];
      stills.add(new Still(frame, 512, 512, bytes), 0);
      stills.add(new Still(frame + 1, 512, 512, bytes), 0);
    }

    assertThat(stills.copy().stream().map(Still::frame)).hasSize(96).startsWith(4L);
  }

  @Test
  void aViewportPastTheLargestPictureIsScaledDown(@TempDir Path folder) throws IOException {
    SharedFile shared = SharedFile.create(Files.createFile(folder.resolve("shared")), 1024);
    shared.setSize(8192, 2000);
    WindowState.Size size = shared.size();
    shared.unmap();

    assertThat(size).isEqualTo(new WindowState.Size(4096, 1000));
  }
}
