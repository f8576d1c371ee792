package dev.framelab.workbench.example;

import static dev.framelab.workbench.example.ExampleEngine.siteOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.analysis.Analysis;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example on Linux, where it reports through the macros of framelab.h. */
@Tag("slow")
class ManualMacrosTest extends WatchedEngineContract {
  @Override
  ExampleEngine build() {
    return ExampleEngine.GCC;
  }

  @Override
  String siteOfBirths() throws IOException {
    return siteOf("Engine/Graphics/cMesh.cpp", "FRAMELAB_CREATED");
  }

  @Override
  String siteOfPairs() throws IOException {
    return siteOf("Engine/Graphics/Graphics.cpp", "FRAMELAB_PAIR");
  }

  @Override
  int statusOfCrash() {
    return 134;
  }

  @Test
  void clangsBuildMatchesTheLedgerAndHasTheEnginesOwnNames() throws Exception {
    Watched watched = Watched.run(ExampleEngine.CLANG_THREAD_SANITIZER, folder);

    watched.assertMatchesLedger();
    assertThat(watched.analysis().assets())
        .extracting(row -> row.asset().name())
        .isEqualTo(watched.ledger().assets().stream().map(Ledger.Asset::name).toList());
    assertThat(watched.analysis().run().program().build().compiler()).startsWith("clang");
  }

  /** The ledger's lock would hide races, so these runs have none. A race changes the status. */
  @ParameterizedTest
  @ValueSource(
      strings = {"leak", "over-release", "use-after-free", "count-overflow", "unheld-pair"})
  void threadSanitizerFindsNoRaceInAWatchedRun(String fault) throws Exception {
    List<String> command =
        ExampleEngine.CLANG_THREAD_SANITIZER.command("--frames", "62", "--" + fault);
    Analysis analysis = Watched.toTheEnd(new ProcessBuilder(command));

    Watched.assertCleanedUp(analysis.run());
    assertThat(analysis.run().log()).isEmpty();
    assertThat(Watched.faults(analysis)).extracting(one -> one.id()).containsExactly(fault);
  }
}
