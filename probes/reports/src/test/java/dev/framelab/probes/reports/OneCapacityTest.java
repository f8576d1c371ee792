package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.common.sizes.Setting;
import dev.framelab.probes.common.sizes.SettingGroup;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.project.CppProject;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.project.ProjectBudgets;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The made-up run has a capacity of 9. */
class OneCapacityTest {
  private static final CppBudget TWENTY =
      ProjectBudgets.of(
          new CppProject(Clang.find(null, Clang.DEFAULT_TIME_LIMIT), LayoutOptions.DEFAULT)
              .measurePasted(
                  """
                  struct sPair { void* mesh; void* effect; };
                  struct sFrameData { short count; sPair pairs[20]; };
                  sFrameData both[2];
                  """));

  @TempDir Path folder;

  @Test
  void theCppIsWorkedOutAtJavasCapacityEvenFromACapture() throws IOException {
    Analysis run = Runs.read(Runs.bytes(Runs.named("game").withCpp(TWENTY))).analysis();

    assertThat(Sizes.of(run).of(SizedType.FRAMES).x64().bytes()).isEqualTo(2 * (8 + 9 * 16));
    assertThat(Jsoup.parse(report(run, "html")).text())
        .contains(
            "Both frames at 9",
            "Both frames, C++ as written – 656 328",
            "against 304 B in C++ x64, worked out at Java's capacity of 9",
            "The C++ frame's own is 20");
    JsonNode json = new ObjectMapper().readTree(report(run, "json"));
    assertThat(json.at("/sizes/4/cppX64Bytes").asInt()).isEqualTo(656);
    assertThat(json.at("/sizes/4/comparableX64Bytes").asInt()).isEqualTo(304);
    assertThat(json.at("/sizesCompared/cppX64Capacity").asInt()).isEqualTo(20);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aReleasedCaptureKeepsItsSizesAndShowsNoDifferenceForItsFrames(int version)
      throws IOException {
    Analysis run = Runs.read(Runs.recorded(version)).analysis();
    Sizes sizes = Sizes.of(run);

    assertThat(sizes.of(SizedType.FRAME).againstX64()).isEmpty();
    assertThat(sizes.of(SizedType.FRAMES).againstX64()).isEmpty();
    assertThat(sizes.asWritten().size(SizedType.FRAMES, Target.X86).orElseThrow().bytes())
        .isEqualTo(200);
    assertThat(report(run, "md")).contains("The frames are not compared", "as written");
  }

  @ParameterizedTest
  @CsvSource({
    "game, 'a capacity of 9, which both have'",
    "rectangle-triangle, Java's capacity is 9 and the C++ frame's is 100",
    "pixel-hero, the C++ frame's capacity is not known"
  })
  void aSampleIsComparedOnlyAtItsOwnCapacity(String game, String note) {
    Sizes sizes = Sizes.of(Runs.named(game).withCpp(null));

    assertThat(sizes.note()).contains(note);
    assertThat(sizes.of(SizedType.FRAMES).againstX64().isEmpty()).isEqualTo(!game.equals("game"));
  }

  @Test
  void theReportAndItsCaptureKeepTheSettings() throws IOException {
    CppFacts facts = TWENTY.facts();
    SettingGroup group =
        new SettingGroup(
            Target.X64, List.of("sPair"), List.of(new Setting("Packing", "1", "Game.vcxproj:11")));
    CppBudget budget =
        new CppBudget(
            TWENTY.notes(),
            TWENTY.sizes(),
            new CppFacts(
                facts.types(), facts.frames(), facts.leftOut(), List.of(group), null, null));
    Analysis run = Runs.read(Runs.bytes(Runs.named("game").withCpp(budget))).analysis();

    assertThat(Jsoup.parse(report(run, "html")).select("details.settings").text())
        .contains("Settings for sPair on x64", "Packing 1 Game.vcxproj:11");
    assertThat(report(run, "md"))
        .contains("\n\n## C++ settings\n", "| Packing | 1 | Game.vcxproj:11 |\n\n");
  }

  private String report(Analysis run, String ending) throws IOException {
    Path file = folder.resolve("report." + ending);
    ReportFormat.write(run, file);
    return Files.readString(file);
  }
}
