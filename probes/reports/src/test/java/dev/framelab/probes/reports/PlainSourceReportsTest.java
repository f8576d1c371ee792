package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.source.PlainSource;
import dev.framelab.probes.run.store.CaptureFile;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A source that is not the engine gets every format, and nothing that it did not measure. */
class PlainSourceReportsTest {
  private static final String ABSENCE =
      "Not shown: Memory, Submitted pairs, Toggle states seen and Profile. This run lacks pictures, pairs, object sizes and stack samples. A game on FrameLab's engine gives that.";

  private final Analysis run = PlainSource.finished(30).analysis();
  @TempDir Path folder;

  private String report(Analysis analysis, String extension) throws IOException {
    Path file = folder.resolve("report." + extension);
    ReportFormat.write(analysis, file);
    return Files.readString(file).replaceAll("Written by FrameLab, [-+: \\d]+", "");
  }

  @Test
  void thePageHasOnlyItsOwnSectionsAndSaysWhatGaveWay() throws IOException {
    Document html = Jsoup.parse(report(run, "html"));

    assertThat(html.select("h2").eachText()).containsExactly("Timing", "References");
    assertThat(html.select(".absence").text()).isEqualTo(ABSENCE);
    assertThat(html.select(".headlines > div").eachText())
        .containsExactly(
            "Busy time, p999.00 msof 16.7 ms at 60 Hz",
            "Longest frame, busy9.00 msof 16.7 ms at 60 Hz");
    assertThat(html.select("tr").eachText())
        .contains("· collide 3.000 3.000 3.000 Finding contacts.", "rock texture 1 2 0");
    assertThat(html.select("g:has(text.phase:containsOwn(collide))").eachAttr("transform"))
        .isNotEmpty()
        .containsOnly("translate(0 66)");
    assertThat(html.select("body").text())
        .doesNotContain("Held by", "swap", "application", "unavailable", "paced");
  }

  @Test
  void soHasTheMarkdown() throws IOException {
    assertThat(report(run, "md"))
        .contains(
            ABSENCE,
            "## Timing",
            "| Main busy | 9.000 |",
            "| Asset | Kind | Last frame | Peak | After shutdown |\n|---|---|---:|---:|---:|\n| rock | texture | 1 | 2 | 0 |")
        .doesNotContain("## Memory", "## Submitted", "## Machine", "Held by");
  }

  @Test
  void itsLeakIsExplainedWithoutTheGpu() throws IOException {
    assertThat(report(run, "md"))
        .contains("sound 'hum'", "kept its memory to the end")
        .doesNotContain("GPU");
  }

  @Test
  void jsonHasNullAndCsvAnEmptyCellForWhatWasNotMeasured() throws IOException {
    JsonNode json = new ObjectMapper().readTree(report(run, "json"));

    assertThat(json.at("/timing/physicsMs/p50").asDouble()).isEqualTo(6);
    assertThat(json.at("/assets/1/finalReferences").asInt()).isEqualTo(1);
    assertThat(
            List.of(
                "/pairs/capacity",
                "/pairs/peak",
                "/drawCalls/peak",
                "/allocation/mainBytesPerFrame",
                "/gpu/meshBytes",
                "/cpp",
                "/source",
                "/methods",
                "/machine",
                "/frames/paced"))
        .allMatch(key -> json.at(key).isNull());
    assertThat(json.get("sizes")).isEmpty();
    assertThat(report(run, "csv").lines())
        .hasSize(31)
        .startsWith(
            "frame,engineFrame,structure,keys,steps,pairs,dropped,drawCalls,binds,frameMs,mainBusyMs,tickMs,physicsMs,collideMs,lockMs,idleMs,mainBytes,references:rock,references:hum",
            "0,0,,,,,,,,16.000000,9.000000,10.000000,6.000000,3.000000,1.000000,6.000000,,1,1");
  }

  @Test
  void theTraceNestsItsSpansOnOneThread() throws IOException {
    JsonNode events = new ObjectMapper().readTree(report(run, "trace.json")).get("traceEvents");

    assertThat(events)
        .filteredOn(e -> e.get("name").asText().equals("thread_name"))
        .extracting(e -> e.at("/args/name").asText())
        .containsExactly("Main thread", "Findings", "Run");
    assertThat(events)
        .filteredOn(e -> e.at("/args/frame").asInt(-1) == 0)
        .extracting(
            e -> e.get("name").asText(), e -> e.get("ts").asDouble(), e -> e.get("dur").asDouble())
        .containsExactly(
            tuple("tick", 0.0, 9999.999),
            tuple("physics", 1000.0, 5999.999),
            tuple("collide", 2000.0, 2999.999),
            tuple("lock", 7000.0, 999.999),
            tuple("idle", 10000.0, 5999.999));
    assertThat(events)
        .filteredOn(e -> e.get("ph").asText().equals("C"))
        .extracting(e -> e.get("name").asText())
        .containsOnly("texture rock #0", "sound hum #1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"html", "md", "json", "csv", "trace.json"})
  void aSavedCopyGivesTheSameReport(String extension) throws IOException {
    Path file = folder.resolve("plain.flcap");
    ReportFormat.write(run, file);

    assertThat(report(CaptureFile.read(file).analysis(), extension))
        .isEqualTo(report(run, extension));
  }

  @Test
  void aComparisonDoesNotCallAFindingGoneThatThisSourceCannotMake() {
    String text = new Comparison("a", Runs.named("game"), "b", run).text();

    assertThat(text.lines().map(line -> line.strip().replaceAll(" +", " ")))
        .contains(
            "error over-release: effect 2 –",
            "warning frame-allocation 5 –",
            "error leak: game 1 0 -1 -100.0%");
  }

  @Test
  void itCanBeComparedWithARunOfTheEngine() {
    assertThat(
            new Comparison("a", run, "b", Runs.named("game"))
                .text()
                .lines()
                .map(line -> line.strip().replaceAll(" +", " ")))
        .contains(
            "Main physics, p50 6.000 –", "Most pairs in a frame – 2", "Peak: texture rock 2 –");
  }
}
