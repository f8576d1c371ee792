package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.Ended;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.PairList;
import dev.framelab.probes.run.source.NativeSource;
import dev.framelab.probes.run.source.Projects;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A C++ program's reports are about that program alone. */
class NativeReportsTest {
  private static final String[] NOT_OF_CPP = {
    "Java", "JVM", "JOL", "cleanUp", "Holder", "Submitted", "FrameLab's engine", "older FrameLab"
  };

  private final Analysis run = troubled("rock");

  @TempDir Path folder;

  /** It has a hitch, an unheld pair, a leak with a count past 16 bits, and a mesh that differs. */
  private static Analysis troubled(String name) {
    NativeSource source = new NativeSource(NativeSource.UNTIL_END, name);
    source.create(name, name, new LoadedAsset.Type(name, 8));
    source.play(30).frame(40, 0).fault("unheld-pair", NativeSource.TREE, name + ":7", 3);
    source.call(NativeSource.ROCK, 2_000_000_000, name + ":9").play(30).close();
    return source.analysis().withCpp(Projects.of(40, "cMesh *"));
  }

  private String report(Analysis analysis, String extension) throws IOException {
    Path file = folder.resolve("report." + extension);
    ReportFormat.write(analysis, file);
    return Files.readString(file).replaceAll("Written by FrameLab, [-+: \\d]+", "");
  }

  private Analysis saved(Analysis analysis) {
    Path file = folder.resolve("native.flcap");
    ReportFormat.write(analysis, file);
    return CaptureFile.read(file).analysis();
  }

  @Test
  void thePageHasTheMaterialOfAWriteUpAndNoJava() throws IOException {
    Document html = Jsoup.parse(report(run, "html"));

    assertThat(html.select("h2").eachText())
        .containsExactly(
            "Pictures",
            "Swap timing",
            "Zones and counters",
            "Slow frames",
            "References",
            "Drawn pairs",
            "Memory",
            "C++ padding and member order",
            "Machine and build");
    assertThat(html.select(".shots figcaption").eachText())
        .containsExactly("Frame 0", "Frame 20", "Frame 40", "Frame 60");
    assertThat(html.select(".absence")).isEmpty();
    assertThat(html.select(".reported tr").get(1).text())
        .startsWith("game::cMesh mesh 32 2 64 40 Different");
    assertThat(html.select("body").text()).doesNotContain(NOT_OF_CPP).doesNotContain("x86");
    assertThat(report(run, "md"))
        .contains("## Drawn pairs", "## Memory")
        .doesNotContain(NOT_OF_CPP);
  }

  @Test
  void aProgramThatMarksOnlyItsFramesIsToldHowToGetTheRest() throws IOException {
    Analysis bare = new Analysis(NativeSource.bare(17, 17, 17, 17, 17).snapshot(), Budgets.NONE);

    for (String format : List.of("html", "md")) {
      assertThat(report(bare, format).replace("\\_", "_"))
          .contains("FRAMELAB_CREATED", "FRAMELAB_PAIR", "FRAMELAB_PRESENT", "framelab instrument")
          .doesNotContain(NOT_OF_CPP)
          .doesNotContain("Profile", "Slow frames");
    }
    assertThat(report(bare, "csv").lines().toList().get(1)).startsWith("0,0,,,,,,,,17.000000,");
  }

  @Test
  void whatWasNotMeasuredIsNullOrEmpty() throws IOException {
    JsonNode json = new ObjectMapper().readTree(report(run, "json"));

    assertThat(
            List.of(
                "/source",
                "/pairs/seen",
                "/pairs/peak",
                "/assets/0/bytes",
                "/slowFrames/0/cause",
                "/slowFrames/0/site",
                "/reportedSizes/types/0/check",
                "/sizes/4/cppX64Bytes"))
        .extracting(key -> json.at(key).asText())
        .containsExactly("native", "drawn", "2", "32", "unknown", "Game.cpp:52", "differs", "1600");
    assertThat(
            List.of(
                "/pairs/capacity",
                "/pairs/peakSubmitted",
                "/pairs/dropped",
                "/drawCalls/peak",
                "/binds/peak",
                "/batched",
                "/frames/lostToMachine",
                "/allocation/sitesNote",
                "/sizes/0/cppX64Bytes",
                "/sizes/4/cppX86Bytes",
                "/machine/jvm"))
        .allMatch(key -> json.at(key).isNull());
    assertThat(report(run, "csv").lines().toList().get(1)).startsWith("0,0,A,,,2,,,,16.000000,");
    assertThat(report(run, "trace.json"))
        .contains("\"drawn\":2")
        .doesNotContain(":-1", "accepted", "binds");
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "md", "json", "csv", "trace.json"})
  void aSavedCopyGivesTheSameReport(String extension) throws IOException {
    assertThat(report(saved(run), extension)).isEqualTo(report(run, extension));
  }

  @Test
  void aFrameWithMorePairsThanACaptureListsStillOpens() {
    NativeSource source = new NativeSource().play(2);
    source.recording().submitted(new PairList(1, new int[2_000_000]));

    assertThat(saved(source.analysis()).frames()).hasSize(2);
  }

  @Test
  void equalPairsInARowShareALine() throws IOException {
    NativeSource source = new NativeSource().play(2);
    source.recording().submitted(new PairList(1, new int[] {0, 2, 1, 2, 1, 2, 1, 2, 0, 2}));

    assertThat(report(source.analysis(), "md"))
        .contains("| 0 | rock | lit |\n| 1 to 3 | tree | lit |\n| 4 | rock | lit |");
  }

  @Test
  void aProgramThatWasStoppedDoesNotPassAsFreeOfLeaks() {
    NativeSource source = new NativeSource().play(2);
    source.recording().ended(Ended.abruptly(Ended.Ending.FINISHED, "Its leaks are unknown.", ""));

    assertThat(Summary.verdict(source.analysis())).endsWith("Its leaks are unknown.");
  }

  @Test
  void namesStayText() throws IOException {
    String name = "=<b id=x>|*a*\",\n";
    Analysis odd = troubled(name);

    Document html = Jsoup.parse(report(odd, "html"));
    assertThat(html.select("#x")).isEmpty();
    assertThat(html.select("tr").eachText()).anyMatch(row -> row.startsWith("Build =<b id=x>"));
    assertThat(report(odd, "md")).doesNotContainPattern("(?m)^(?! {4}).*(?<!\\\\)<b id");
    assertThat(new ObjectMapper().readTree(report(odd, "json")).at("/build/compiler").asText())
        .isEqualTo(name);
    Path csv = folder.resolve("both.csv");
    new Comparison("a", odd, "b", run).write(csv);
    for (String table : List.of(report(odd, "csv"), Files.readString(csv))) {
      assertThat(CSVParser.parse(table, CSVFormat.RFC4180).getRecords())
          .allSatisfy(row -> assertThat(row.toList()).noneMatch(cell -> cell.startsWith("=")));
    }
  }

  @Test
  void aComparisonSetsOnlyLikeFiguresSideBySide() {
    assertThat(lines(new Comparison("a", run, "b", NativeSource.finished(61).analysis())))
        .contains("error unheld-pair: tree 3 0 -3 -100.0%", "warning hitch 1 0 -1 -100.0%")
        .noneMatch(line -> line.contains("JVM") || line.contains("Dropped"));
    assertThat(lines(new Comparison("a", Runs.named("game"), "b", run)))
        .contains(
            "Dropped in all 4 –",
            "sizeof game::cMesh – 32",
            "Both frames, C++ x64 80 –",
            "Render busy, as New measures it, p50 – 3.100")
        .anyMatch(line -> line.startsWith("Only New is a C++ program."));
  }

  private static List<String> lines(Comparison comparison) {
    return comparison.text().lines().map(line -> line.strip().replaceAll(" +", " ")).toList();
  }
}
