package dev.framelab.probes.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A run is never refused for its length: the oldest goes, and what is left stays true. */
class HistoryLimitsTest {
  private final ScriptedRun live = new ScriptedRun(null, "game");

  @Test
  void aLiveRunKeepsItsNewest18000Frames() {
    IntStream.range(0, 18_500).forEach(i -> live.frame(0, 2 + i % 2, 0));
    Run run = live.recording.snapshot();

    assertThat(run.history()).hasSize(18_000);
    assertThat(run.frame(499)).isEmpty();
    assertThat(run.frame(500)).isPresent();
    assertThat(run.pictures().thumbnails()).hasSize(18_000);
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
    assertThat(analysis.run().omitted().assets()).isEqualTo(10);
  }

  @Test
  void theNewest2000LinesAnd200CallsAreKept() {
    for (int i = 0; i < 2_005; i++) {
      live.recording.logged(new LogLine(i, LogLine.Origin.OUT, "line " + i));
      live.recording.called(0, new GameCall(1, i, "application", "G.java:1"));
    }
    Run run = live.recording.snapshot();

    assertThat(run.log()).hasSize(2_000).first().extracting(LogLine::text).isEqualTo("line 5");
    assertThat(run.omitted().lines()).isEqualTo(5);
    assertThat(run.assets().get(0).calls())
        .hasSize(200)
        .first()
        .extracting(GameCall::frame)
        .isEqualTo(1_805L);
  }

  @Test
  void aPeakOutlivesTheMillionChangesThatAreKept() {
    AssetLedger ledger = new AssetLedger();
    ledger.loaded(new LoadedAsset(0, "busy", "mesh", "", null, "", 0, ""), 0);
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
    for (int frame = 0; frame < 43; frame++) {
      int[] ids = new int[200_000];
      ids[0] = frame;
      live.recording.submitted(new PairList(frame, ids));
    }

    assertThat(live.recording.snapshot().pairLists().stream().map(PairList::frame))
        .hasSize(40)
        .startsWith(3L);
  }

  @Test
  void picturesTake48MibAndARepeatedOneTakesNone() {
    Album album = new Album();
    for (int frame = 0; frame < 100; frame += 2) {
      byte[] bytes = new byte[1 << 20];
      album.add(new Thumbnail(frame, 512, 512, bytes));
      album.add(new Thumbnail(frame + 1, 512, 512, bytes));
    }

    assertThat(album.snapshot().thumbnails().stream().map(Thumbnail::frame))
        .hasSize(96)
        .startsWith(4L);
  }

  @Test
  void anAssetWhoseEndIsToldTwiceIsForgottenOnce() {
    ScriptedRun run = new ScriptedRun(null, "mesh");
    run.recording.counted(0, new Count(0, 0, 0));
    run.recording.counted(0, new Count(1, 0, 0));
    for (int id = 2; id < 2 + AssetLedger.MAX_DESTROYED; id++) {
      run.load(id, "spark", "mesh");
      run.recording.counted(id, new Count(id, 0, 0));
    }

    assertThat(run.recording.snapshot().omitted().assets()).isEqualTo(1);
  }
}
