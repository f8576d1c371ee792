package dev.framelab.workbench.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.workbench.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The example engine with nothing watching. Other tests trust its ledger. */
@Tag("slow")
class ExampleEngineTest {
  @TempDir Path folder;

  @Test
  void itsLedgerHasEveryAssetAndPairOfTheScene() throws IOException {
    Path file = folder.resolve("ledger.json");
    Tool.output(
        ExampleEngine.GCC.command("--frames", "62", "--pairs", "7", "--ledger", file.toString()));
    Ledger ledger = Ledger.read(file);

    assertThat(ledger.frames()).hasSize(62).allSatisfy(pairs -> assertThat(pairs).hasSize(7));
    assertThat(ledger.frames().get(0))
        .extracting(pair -> ledger.assets().get(pair.get(0)).name())
        .containsExactly(
            "sky and sea", "shooting star", "star", "moon", "beam", "lighthouse", "boat");
    assertThat(ledger.assets()).hasSize(10).allMatch(asset -> asset.count() == 0);
    Ledger.Asset moon = ledger.assets().get(4);
    assertThat(moon.retains().values()).containsExactly(62L);
    assertThat(moon.releases().values()).containsExactlyInAnyOrder(62L, 1L);
    List<Ledger.Asset> shootingStars = ledger.assets().subList(8, 10);
    assertThat(shootingStars.get(1).address()).isEqualTo(shootingStars.get(0).address());
  }

  @Test
  void theMemoryLabVerifiesItsTypesForBothOfTheCoursesBuilds() throws Exception {
    String project = ExampleEngine.SOURCES.toString();
    Cli.Result result =
        Cli.finish(folder, Cli.command(folder, "layout", project, "--json").start());

    assertThat(result.status()).as(result.out() + result.err()).isZero();
    assertThat(new ObjectMapper().readTree(result.out()).get("types"))
        .extracting(
            type ->
                "%s %s %s"
                    .formatted(
                        type.get("role").asText(), type.get("target").asText(), type.get("bytes")))
        .containsExactlyInAnyOrder(
            "mesh x64 32",
            "mesh x86 20",
            "effect x64 32",
            "effect x86 8",
            "frame x64 400008",
            "frame x86 280004");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--lek", "--frames", "--frames 1x", "--pairs 10001", "--leak --hitch"})
  void aBadSwitchIsNamed(String line) {
    String[] switches = line.split(" ");
    Tool run = Tool.run(new ProcessBuilder(ExampleEngine.GCC.command(switches)));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.output()).contains('"' + switches[switches.length - 1] + '"', "Usage:");
  }
}
