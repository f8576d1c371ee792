package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Budgets;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.source.SampledSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileReportsTest {
  private final Analysis hitches = SampledSource.withHitches("Game.planWave").analysis();
  private final Analysis smooth = new SampledSource().steady(60).deliver().analysis();
  @TempDir Path folder;

  private String report(Analysis analysis, String extension) throws IOException {
    Path file = folder.resolve("report." + extension);
    ReportFormat.write(analysis, file);
    return Files.readString(file);
  }

  private String written(Comparison comparison, String extension) throws IOException {
    Path file = folder.resolve("compare." + extension);
    comparison.write(file);
    return Files.readString(file);
  }

  @Test
  void thePageLeadsFromEachSiteToItsDifferenceAndItsFlameGraph() throws IOException {
    Document html = Jsoup.parse(report(hitches, "html"));

    assertThat(html.select("tr").eachText())
        .contains(
            "20 44.0 code computing in Game.planWave(Game.java:52), by 20 samples",
            "40 34.0 blocked sleeping in Game.nap(Game.java:70)");
    assertThat(html.select(".slow-frame h3").eachText()).containsExactly("Frame 20", "Frame 40");
    Element worst = html.expectFirst(".slow-frame");
    assertThat(worst.select("tbody tr").eachText())
        .containsExactly("Game.planWave 40.00 40.00 20 not seen Game.java:52");
    assertThat(worst.select("svg g title").eachText())
        .contains("Game.planWave: 40.00 ms a frame (20 samples)")
        .noneMatch(title -> title.contains("Loop"));
    // 40 of the frame's 46 ms, less the gap to the next box.
    assertThat(worst.select("g:has(text:contains(planWave)) rect").attr("width"))
        .isEqualTo("868.6");
    assertThat(html.select(".slow-frame g.state text").eachText())
        .containsExactly("[sleeping] 30.00 ms (measured)");
    assertThat(html.select(".methods tbody tr").eachText())
        .startsWith("Game.physics 4.00 120 4.00 120 Game.java:20");
    assertThat(html.select(".flame")).hasSize(3);
    assertThat(html.select(".machine-note")).isEmpty();
  }

  @Test
  void markdownAndJsonHaveTheSameFigures() throws IOException {
    assertThat(report(hitches, "md"))
        .contains(
            "### Frame 20\n",
            "| Game.planWave | 40.00 | 40.00 | 20 | not seen | Game.java:52 |\n",
            "| Game.physics | 4.00 | 120 | 4.00 | 120 | Game.java:20 |\n");
    JsonNode json = new ObjectMapper().readTree(report(hitches, "json"));
    assertThat(json.get("source").asText()).isEqualTo("engine");
    assertThat(json.at("/frames/sampled").asInt()).isEqualTo(60);
    assertThat(json.at("/methods/0").toString())
        .isEqualTo(
            """
            {"name":"Game.physics","kind":"own","method":"Game.physics","selfMs":4.0,\
            "selfSamples":120,"totalMs":4.0,"totalSamples":120,"measuredMs":0.0,\
            "site":"Game.physics(Game.java:20)"}""");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Game.<init>", "<script>alert(1)</script>.a|b", "\"><img src=x>.=1+1"})
  void aMethodsNameStaysText(String name) throws IOException {
    Analysis run = SampledSource.withHitches(name).analysis();
    Comparison comparison = new Comparison("a", smooth, "b", run);

    Document html = Jsoup.parse(report(run, "html"));
    assertThat(html.select(".slow-frame td").eachText()).contains(name);
    assertThat(html.select(".flame text").eachText()).anyMatch(text -> text.startsWith(name));
    Document compared = Jsoup.parse(written(comparison, "html"));
    assertThat(compared.select("td").eachText()).anyMatch(text -> text.startsWith(name));
    assertThat(List.of(html, compared))
        .allSatisfy(page -> assertThat(page.select("script, img, init")).isEmpty());
    assertThat(List.of(report(run, "md"), written(comparison, "md")))
        .allSatisfy(
            text ->
                assertThat(text.replaceAll("(?m)^    .*", ""))
                    .doesNotContainPattern("(?<!\\\\)(<script|<img|<init|a\\|b)"));
  }

  @Test
  void theLongestFrameAndP99AreEachHeldAgainstTheirOwnLimit() {
    assertThat(headlines(Budgets.NONE))
        .startsWith(
            "Busier thread, p99: 44.00 ms of 16.7 ms at 60 Hz",
            "Longest frame, busy: 44.00 ms of 16.7 ms at 60 Hz")
        .endsWith("Probes a frame, p50: 0.020 ms p99 0.020 ms; not counted as busy");
    assertThat(headlines(new Budgets(8.0, 50.0, null, null)))
        .startsWith(
            "Busier thread, p99: 44.00 ms of 8 ms allowed",
            "Longest frame, busy: 44.00 ms of 50 ms allowed");
    assertThat(headlines(new Budgets(30.0, null, null, null)))
        .contains("Longest frame, busy: 44.00 ms against 30 ms, which limits only p99");
  }

  private List<String> headlines(Budgets budgets) {
    return Summary.headlines(new Analysis(hitches.run(), budgets)).stream()
        .map(line -> line.label() + ": " + line.value() + " " + line.against())
        .toList();
  }

  @Test
  void aBusyMachineIsNamedRightAfterTheVerdict() throws IOException {
    Analysis run =
        new SampledSource().steady(30).preempted(40, "Game.physics:20").show().deliver().analysis();

    assertThat(Jsoup.parse(report(run, "html")).select(".verdict + .machine-note").text())
        .startsWith("The machine was busy: other programs made 1 frame slow.");
    assertThat(report(run, "md").lines().skip(4).findFirst().orElseThrow())
        .startsWith("The machine was busy");
  }

  @Test
  void aRunOfTheEngineFromBeforeSamplingIsNotToldToUseTheEngine() throws IOException {
    SampledSource old = new SampledSource().steady(5);
    Outline now = old.analysis().outline();
    Set<Capability> then = EnumSet.range(Capability.PICTURES, Capability.SIZES);
    old.recording()
        .extend(
            new Outline(
                then,
                now.title(),
                now.about(),
                now.threads(),
                now.spans(),
                now.keys(),
                now.origin()));

    assertThat(Jsoup.parse(report(old.analysis(), "html")).select(".absence").text())
        .isEqualTo(
            "Not shown: Profile. This run lacks stack samples. An older FrameLab saved it, so run the game again to get that.");
  }

  @Test
  void aComparisonNamesTheMethodsThatChangedInEveryFormat() throws IOException {
    Comparison comparison = new Comparison("a", hitches, "b", smooth);
    String row = "Game.planWave (samples: 20 old, 0 new) 0.667 0.000 -0.667 -100.0%";

    assertThat(comparison.text().replaceAll(" +", " "))
        .contains(row, "Game.nap: sleeping (measured) 0.500 0.000")
        .doesNotContain("physics");
    assertThat(Jsoup.parse(written(comparison, "html")).select("tr").eachText()).contains(row);
    assertThat(written(comparison, "md")).contains("| Game.planWave (samples: 20 old, 0 new) |");
    assertThat(written(comparison, "csv")).contains("methods,Game.planWave,");
    assertThat(new ObjectMapper().readTree(written(comparison, "json")).get("figures"))
        .filteredOn(figure -> figure.get("section").asText().equals("methods"))
        .extracting(figure -> figure.get("id").asText())
        .containsExactly("Game.planWave", "Game.nap: sleeping");
    assertThat(new Comparison("a", hitches, "b", hitches).text())
        .contains("Methods beyond sampling noise, ms a frame: no differences.");
  }

  @Test
  void aComparisonSaysWhereTheSamplerMissedMuchOfARun() {
    SampledSource game = new SampledSource();
    for (int i = 0; i < 60; i++) {
      game.compute(2, "Game.physics:20").unseen(6).show();
    }

    assertThat(new Comparison("a", smooth, "b", game.deliver().analysis()).cautions())
        .filteredOn(caution -> caution.contains("no sample"))
        .singleElement()
        .asString()
        .startsWith("New has 6.0 ms a frame that no sample caught");
  }

  @Test
  void noMethodIsCalledGoneFromARunThatWasNotSampled() {
    assertThat(new Comparison("a", hitches, "b", new SampledSource().steady(60).analysis()).text())
        .contains("New has no stack samples, so the methods are not compared.")
        .doesNotContain("planWave", "Methods beyond");
  }
}
