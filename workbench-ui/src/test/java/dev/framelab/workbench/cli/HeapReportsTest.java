package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.workbench.games.Hoarder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class HeapReportsTest {
  private static final String SHORT = " --unpaced --warmup 20 --frames 100";

  @TempDir Path folder;

  private Cli.Result report(String script, String more) throws Exception {
    return Cli.run(
        folder,
        "report %s --classpath . --size 16x16 --out r.json --jvm-arg=-Dscript=%s%s"
            .formatted(Hoarder.class.getName(), script, more));
  }

  private List<String> findings() throws IOException {
    return Cli.json(folder).get("findings").findValuesAsText("id");
  }

  @Test
  @Tag("jdk")
  void plantedGarbageIsGivenAtItsLineAndLoadsAreKeptApart() throws Exception {
    String outputs = " --out r.html --out r.md --out r.flcap";
    Cli.Result result =
        report("planted,spawn,flood,worker", SHORT + " --allocation-sites" + outputs);
    assertThat(result.out()).contains("pass", "slowed the game", "B at Hoarder.everyFourth(");
    assertThat(findings()).containsExactly("frame-allocation");
    JsonNode allocation = Cli.json(folder).get("allocation");
    Map<String, Double> sites = new LinkedHashMap<>();
    for (JsonNode site : allocation.get("sites")) {
      assertThat(site.get("site").asText()).matches("Hoarder\\.\\w+\\(Hoarder\\.java:\\d+\\)");
      sites.put(
          site.get("site").asText().replaceFirst("\\(.*", " ") + site.get("type").asText(),
          site.get("bytesPerFrame").asDouble());
    }
    Map.of(
            "Hoarder.everyFourth int[]", 100_004.0,
            "Hoarder.flood long[]", 36_000.0,
            "Hoarder.kilobyte byte[]", 1024.0,
            "Hoarder.work double[]", 800.16,
            "Hoarder.inLibrary java.lang.Object[]", 56.0,
            "Hoarder.inLibrary java.util.ArrayList", 24.0,
            "Hoarder.sixteen java.lang.Object", 16.0)
        .forEach(
            (site, bytes) ->
                assertThat(sites.get(site)).as(site).isCloseTo(bytes, withinPercentage(5)));
    assertThat(List.copyOf(sites.values())).isSortedAccordingTo((a, b) -> Double.compare(b, a));
    assertThat(sites.keySet()).noneMatch(site -> site.contains("inWarmUp"));
    assertThat(sites.keySet()).noneMatch(site -> site.contains("spawn dev.framelab"));
    assertThat(allocation.get("sitesNote").asText()).contains("in 100 measured frames");
    assertThat(allocation.get("renderBytesPerFrame").asDouble()).isZero();
    assertThat(allocation.get("loadBytesPerFrame").asDouble()).isGreaterThan(100);
    for (String page : List.of("r.html", "r.md")) {
      assertThat(Files.readString(folder.resolve(page)))
          .contains("Allocation sites", "Hoarder.sixteen(Hoarder.java:", "to load and delete");
    }

    JsonNode heap = Cli.json(folder).get("heap");
    assertThat(Cli.run(folder, "report r.flcap --out r.json").out()).contains("slowed the game");
    assertThat(Cli.json(folder).get("allocation")).isEqualTo(allocation);
    assertThat(Cli.json(folder).get("heap")).isEqualTo(heap);
  }

  @Test
  @Tag("jdk")
  void aClassThatIsNotNamedAfterItsFileIsStillPlacedInIt() throws Exception {
    Files.writeString(
        folder.resolve("RocksAndTheirHelpers.java"),
        """
        import dev.framelab.engine.game.*;
        public class RocksAndTheirHelpers implements Game {
          public void initialise(Application application) {}
          public void submit(Graphics graphics) { Litter.drop(); }
        }
        class Litter {
          static volatile Object garbage;
          static void drop() { garbage = new byte[48]; }
        }
        """);
    Cli.run(folder, "report RocksAndTheirHelpers.java --allocation-sites --out r.json" + SHORT);

    assertThat(Cli.json(folder).at("/allocation/sites/0/site").asText())
        .isEqualTo("Litter.drop(RocksAndTheirHelpers.java:8)");
  }

  @Test
  void aTraceThatMissesAllocationsGivesNoSitesAndSaysWhy() throws Exception {
    report("planted", SHORT + " --allocation-sites --jvm-arg=-XX:+UseTLAB");
    assertThat(Cli.json(folder).at("/allocation/sites").isNull()).isTrue();
    assertThat(Cli.json(folder).at("/findings/0/remedy").asText())
        .contains("they would be wrong", "counted 101,124 B");
  }

  @Test
  void aGameThatOnlySpawnsAndReleasesGetsNoWarningAboutGarbage() throws Exception {
    report("spawn", " --unpaced --frames 1000");
    assertThat(findings()).doesNotContain("frame-allocation", "heap-growth");
    assertThat(Cli.json(folder).at("/allocation/sites").isNull()).isTrue();
    assertThat(Cli.json(folder).at("/allocation/loadBytesPerFrame").asDouble()).isGreaterThan(100);
  }

  @Test
  @Tag("jdk")
  void aGameThatKeepsTenMegabytesASecondIsWarnedInADefaultReport() throws Exception {
    Cli.Result result = report("keep", " --out r.html");
    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("warning heap-growth", "run with --allocation-sites");
    JsonNode checks = Cli.json(folder).at("/heap/checks");
    JsonNode last = checks.get(checks.size() - 1);
    double bytes = last.get("bytes").asDouble() - checks.get(0).get("bytes").asDouble();
    double frames = last.get("frame").asDouble() - checks.get(0).get("frame").asDouble();
    assertThat(bytes / frames).isCloseTo(171 * 1024, withinPercentage(10));
    assertThat(Files.readString(folder.resolve("r.html"))).contains("heap-chart", "<circle");
  }

  @Test
  @Tag("jdk")
  void garbageAndOneLevelAreNotGrowth() throws Exception {
    // So small a young generation moves the garbage into the old one, where it piles up.
    report("level,churn", " --jvm-arg=-Xmn16m");
    assertThat(findings()).contains("frame-allocation").doesNotContain("heap-growth");
    assertThat(Cli.json(folder).at("/heap/keptBytes").asLong()).isGreaterThan(50_000_000);
    assertThat(Cli.json(folder).at("/heap/collections")).isNotEmpty();
  }

  @ParameterizedTest
  @Tag("jdk")
  @CsvSource({"fill, at Hoarder.java:", "fill-on-thread, at Hoarder.java:", "fill-unseen, ran out"})
  void aHeapThatRunsOutIsNotTakenForAnEndlessLoop(String script, String where) throws Exception {
    Cli.Result result = report(script, " --frames 100000 --jvm-arg=-Xmx64m");
    assertThat(result.status()).isEqualTo(1);
    assertThat(findings()).contains("out-of-heap").doesNotContain("game-hung", "engine-died");
    assertThat(result.out()).contains("MB ran out", where);
  }

  @ParameterizedTest
  @CsvSource({
    "run empty --allocation-sites, needs the probes",
    "report r.flcap --allocation-sites, is a capture",
    "report empty --allocation-sites --max-hitch-ms 30, needs a run of its own"
  })
  void tracingIsRefusedWhereItCannotWork(String arguments, String why) throws Exception {
    Cli.Result result = Cli.run(folder, arguments);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("--allocation-sites", why);
  }
}
