package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.AssetRow;
import dev.framelab.probes.run.analysis.Finding;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.GameCall;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.sources.stream.StreamSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A finished run of the example engine, as FrameLab saw it and as the engine's ledger has it. */
record Watched(Analysis analysis, Path ledgerFile) {
  /** Enough for the fault, and then for a second shooting star at the address of the first. */
  static final int FRAMES = 70;

  static final int PAIRS = 12;

  static final Measurement WHOLE_RUN = new Measurement(0, Measurement.UNTIL_END, false, List.of());

  /** Another program on the machine can cause any of these. */
  private static final Set<String> ABOUT_TIME =
      Set.of("hitch", "application-bound", "render-bound");

  /** A run that goes on until it is stopped, unless the switches say otherwise. */
  static ProcessBuilder command(ExampleEngine build, Path ledgerFile, String... switches) {
    List<String> command = new ArrayList<>(build.command(switches));
    command.addAll(List.of("--pairs", Integer.toString(PAIRS), "--ledger", ledgerFile.toString()));
    return new ProcessBuilder(command);
  }

  static Watched run(ExampleEngine build, Path folder, String... switches)
      throws InterruptedException {
    Path file = folder.resolve("ledger.json");
    ProcessBuilder command = command(build, file, switches);
    command.command().addAll(List.of("--frames", Integer.toString(FRAMES)));
    return new Watched(toTheEnd(command), file);
  }

  static Analysis toTheEnd(ProcessBuilder command) throws InterruptedException {
    try (StreamSource source = StreamSource.start(command, WHOLE_RUN, line -> {})) {
      assertThat(source.awaitEnd(300_000)).as("the program ended").isTrue();
      return source.analysis();
    }
  }

  Ledger ledger() throws IOException {
    return Ledger.read(ledgerFile);
  }

  /** The findings that do not depend on how busy the machine was. */
  static List<Finding> faults(Analysis analysis) {
    return analysis.findings().stream().filter(one -> !ABOUT_TIME.contains(one.id())).toList();
  }

  static void assertCleanedUp(Run run) {
    assertThat(run.ended().ending())
        .as("%s%n%s", run.ended().message(), run.log())
        .isEqualTo(Ended.Ending.FINISHED);
    assertThat(run.cleanedUp()).as(run.ended().message()).isTrue();
  }

  void assertMatchesLedger() throws IOException {
    assertAssetsMatchLedger();
    assertPairsMatchLedger();
  }

  /** A call on a dead mesh is a finding, and is not among that mesh's calls. */
  void assertAssetsMatchLedger(String... callsOnTheDead) throws IOException {
    assertCleanedUp(analysis.run());
    Ledger ledger = ledger();
    assertThat(analysis.assets()).hasSameSizeAs(ledger.assets());
    for (int i = 0; i < ledger.assets().size(); i++) {
      Ledger.Asset own = ledger.assets().get(i);
      AssetRow seen = analysis.assets().get(i);
      String name = own.name();
      assertThat(seen.asset().type())
          .as("the type of %s", name)
          .isEqualTo(
              new LoadedAsset.Type("example::" + own.type(), ledger.sizes().get(own.type())));
      assertThat(seen.asset().kind()).isEqualTo(own.type().equals("cMesh") ? "mesh" : "effect");
      assertThat(seen.peak()).as("the peak of %s", name).isEqualTo(own.peak());

      Map<String, Long> retains = new TreeMap<>(own.retains());
      Map<String, Long> releases = new TreeMap<>(own.releases());
      boolean usedDead = retains.keySet().removeAll(List.of(callsOnTheDead));
      usedDead |= releases.keySet().removeAll(List.of(callsOnTheDead));
      assertThat(calls(seen, 1)).as("the retains of %s", name).isEqualTo(retains);
      assertThat(calls(seen, -1)).as("the releases of %s", name).isEqualTo(releases);
      assertThat(seen.finalReferences())
          .as("the final count of %s", name)
          .isEqualTo(usedDead ? 0 : own.count());
    }
  }

  void assertPairsMatchLedger() throws IOException {
    List<List<List<Integer>>> seen =
        analysis.frames().stream().map(frame -> pairsOf(frame.number())).toList();
    assertThat(seen).isNotEmpty().isEqualTo(ledger().frames());
  }

  private List<List<Integer>> pairsOf(long frame) {
    return analysis.pairs(analysis.run().pairsOf(frame).orElseThrow()).stream()
        .map(pair -> List.of(placeOf(pair.mesh()), placeOf(pair.effect())))
        .toList();
  }

  private int placeOf(AssetRow asset) {
    return analysis.indexOfAsset(asset.asset().id());
  }

  private static Map<String, Long> calls(AssetRow asset, int sign) {
    Map<String, Long> bySite = new TreeMap<>();
    for (GameCall call : asset.history().calls()) {
      if (Integer.signum(call.change()) == sign) {
        bySite.merge(call.site(), (long) Math.abs(call.change()), Long::sum);
      }
    }
    return bySite;
  }
}
