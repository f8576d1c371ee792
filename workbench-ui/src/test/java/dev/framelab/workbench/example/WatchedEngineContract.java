package dev.framelab.workbench.example;

import static dev.framelab.workbench.example.ExampleEngine.FAULTY_FRAME;
import static dev.framelab.workbench.example.ExampleEngine.siteOf;
import static dev.framelab.workbench.example.Watched.FRAMES;
import static dev.framelab.workbench.example.Watched.PAIRS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.analysis.MarkFigures;
import dev.framelab.probes.run.analysis.MarkFigures.CounterRow;
import dev.framelab.probes.run.analysis.MarkFigures.ZoneRow;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.sources.stream.StreamSource;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What FrameLab must see of every build of the example, whether hooks or macros report it. */
abstract class WatchedEngineContract {
  private static final String FAULTS = "Game/Faults.cpp";

  @TempDir Path folder;

  abstract ExampleEngine build();

  /** The line that reports the birth of a mesh. */
  abstract String siteOfBirths() throws IOException;

  /** The line that reports a pair. */
  abstract String siteOfPairs() throws IOException;

  /** The exit status after {@code --crash}. */
  abstract int statusOfCrash();

  @Test
  void aCleanRunMatchesTheLedgerAndHasNoFault() throws Exception {
    Watched watched = Watched.run(build(), folder);
    Analysis analysis = watched.analysis();

    watched.assertMatchesLedger();
    assertThat(Watched.faults(analysis)).isEmpty();
    assertThat(analysis.frames()).hasSize(FRAMES);
    assertThat(analysis.outline().capabilities())
        .contains(Capability.SWAP, Capability.REFERENCES, Capability.PAIRS);
    assertThat(analysis.outline().threads())
        .extracting(Outline.Track::name)
        .containsExactly("application", "render");
    List<Ledger.Asset> own = watched.ledger().assets();
    assertThat(own.get(9).address()).as("an address used again").isEqualTo(own.get(8).address());
    assertThat(analysis.assets().subList(8, 10))
        .extracting(row -> row.asset().frame(), row -> row.asset().thread())
        .containsExactly(tuple(0L, "application"), tuple(60L, "application"));

    MarkFigures marks = MarkFigures.of(analysis);
    assertThat(marks.zones())
        .extracting(ZoneRow::name, ZoneRow::thread, ZoneRow::calls)
        .containsExactlyInAnyOrder(
            tuple("move the scene", "application", (long) FRAMES),
            tuple("place the stars", "application", (long) FRAMES),
            tuple("draw the pairs", "render", (long) FRAMES));
    assertThat(marks.counters())
        .extracting(CounterRow::name, CounterRow::min, CounterRow::max)
        .containsExactly(tuple("still stars", PAIRS - 6.0, PAIRS - 5.0));
  }

  @Test
  void aLeakIsFoundWithTheLinesOfItsBirthAndItsRetain() throws Exception {
    Watched watched = Watched.run(build(), folder, "--leak");

    watched.assertMatchesLedger();
    Finding leak = assertOnlyFault(watched, "leak", "dinghy", siteOfBirths());
    assertThat(leak.message()).contains(siteOf(FAULTS, "Nothing releases this"));
  }

  @Test
  void anOverReleaseIsFoundAtItsLine() throws Exception {
    Watched watched = Watched.run(build(), folder, "--over-release");
    String site = siteOf(FAULTS, "one too many");

    watched.assertAssetsMatchLedger(site);
    watched.assertPairsMatchLedger();
    assertOnlyFault(watched, "over-release", "dinghy", site);
  }

  @Test
  void aUseAfterFreeIsFoundAtItsLine() throws Exception {
    Watched watched = Watched.run(build(), folder, "--use-after-free");
    String site = siteOf(FAULTS, "already dead");

    watched.assertAssetsMatchLedger(site);
    watched.assertPairsMatchLedger();
    assertOnlyFault(watched, "use-after-free", "dinghy", site);
  }

  @Test
  void aCountThatWrapsRoundIsFoundAtItsLine() throws Exception {
    Watched watched = Watched.run(build(), folder, "--count-overflow");

    watched.assertMatchesLedger();
    assertOnlyFault(watched, "count-overflow", "dinghy", siteOf(FAULTS, "has no room"));
  }

  @Test
  void aPairThatItsFrameDidNotHoldIsFoundWhereItWasDrawn() throws Exception {
    Watched watched = Watched.run(build(), folder, "--unheld-pair");

    watched.assertMatchesLedger();
    assertOnlyFault(watched, "unheld-pair", "boat", siteOfPairs());
  }

  @Test
  void aHitchIsBlamedOnItsZone() throws Exception {
    Watched watched = Watched.run(build(), folder, "--hitch");
    Analysis analysis = watched.analysis();
    String site = siteOf(FAULTS, "forecast the weather");

    watched.assertMatchesLedger();
    assertThat(Watched.faults(analysis)).isEmpty();
    assertThat(analysis.findings())
        .filteredOn(finding -> finding.site().equals(site))
        .extracting(Finding::id, Finding::frame, Finding::count)
        .containsExactly(tuple("hitch", (long) FAULTY_FRAME, 1L));
    assertThat(analysis.slowFrames().of(analysis.run().frame(FAULTY_FRAME).orElseThrow()))
        .hasValueSatisfying(slow -> assertThat(slow.thread()).isEqualTo(HandOff.APPLICATION));
  }

  @Test
  void aCrashKeepsItsFramesAndGivesItsStatusAndNoLeak() throws Exception {
    Analysis analysis = Watched.run(build(), folder, "--crash").analysis();

    assertThat(analysis.run().ended().ending()).isEqualTo(Ended.Ending.DIED);
    assertThat(analysis.run().ended().message())
        .containsPattern("status " + statusOfCrash() + "\\b");
    // The render thread may be up to two frames behind the one that crashes.
    assertThat(analysis.frames()).hasSizeBetween(FAULTY_FRAME - 2, FAULTY_FRAME);
    assertThat(analysis.lastPairs()).hasSize(PAIRS);
    assertThat(analysis.assets()).hasSize(9).allMatch(row -> row.finalReferences() == null);
    assertThat(Watched.faults(analysis)).extracting(Finding::id).containsExactly("engine-died");
  }

  static void awaitFrames(StreamSource source, int frames) {
    await()
        .atMost(Duration.ofMinutes(5))
        .until(() -> source.recording().snapshot().newestFrame() >= frames || source.awaitEnd(0));
    assertThat(source.recording().snapshot().ended()).isNull();
  }

  private static Finding assertOnlyFault(Watched watched, String id, String asset, String site)
      throws IOException {
    List<Finding> faults = Watched.faults(watched.analysis());
    assertThat(faults)
        .extracting(Finding::id, Finding::site, Finding::frame, Finding::count)
        .containsExactly(tuple(id, site, (long) FAULTY_FRAME, 1L));
    int place = watched.analysis().indexOfAsset(faults.get(0).place().assetId());
    assertThat(watched.ledger().assets().get(place).name()).isEqualTo(asset);
    return faults.get(0);
  }
}
