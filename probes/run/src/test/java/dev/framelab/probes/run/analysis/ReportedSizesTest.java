package dev.framelab.probes.run.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.SizedType;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.run.analysis.ReportedSizes.Check;
import dev.framelab.probes.run.analysis.ReportedSizes.Row;
import dev.framelab.probes.run.model.LoadedAsset;
import dev.framelab.probes.run.model.Program;
import dev.framelab.probes.run.source.NativeSource;
import dev.framelab.probes.run.source.Projects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportedSizesTest {
  private static final String POINTER = "game::cMesh *";

  private static ReportedSizes sizes(NativeSource source, CppBudget project) {
    return source.play(3).analysis().withCpp(project).reportedSizes().orElseThrow();
  }

  @Test
  void withNoProjectItCountsWhatIsAliveAndSaysHowToGetLayouts() {
    NativeSource source = new NativeSource();
    int gone = source.create("gone", "mesh", NativeSource.MESH_TYPE);
    ReportedSizes sizes = sizes(source.play(1).call(gone, -1, "Game.cpp:7"), null);

    assertThat(sizes.rows())
        .extracting(Row::type, Row::bytes, Row::alive, Row::aliveBytes, Row::check)
        .containsExactly(
            tuple("game::cMesh", 32L, 2L, 64L, Check.NO_LAYOUT),
            tuple("game::cEffect", 48L, 1L, 48L, Check.NO_LAYOUT));
    assertThat(sizes.layouts()).isNull();
    assertThat(sizes.notes()).anyMatch(note -> note.contains("--cpp"));
  }

  @Test
  void onlyTheProgramsOwnTargetIsShown() {
    NativeSource source = new NativeSource();
    source.create("sky", "texture", new LoadedAsset.Type("cTexture", 8));
    ReportedSizes sizes = sizes(source, Projects.of(32, POINTER));

    assertThat(sizes.rows())
        .extracting(Row::check)
        .containsExactly(Check.AGREES, Check.AGREES, Check.NO_LAYOUT);
    assertThat(sizes.facts().orElseThrow().types())
        .extracting(TypeFacts::target)
        .containsOnly(Target.X64);
    assertThat(sizes.frame().orElseThrow().bothFramesBytes()).isEqualTo(1600);
    assertThat(sizes.notes())
        .noneMatch(note -> note.contains("another build"))
        .anyMatch(note -> note.contains("from the source of Quarry"))
        .anyMatch(note -> note.startsWith("No layout was worked out for cTexture."));
  }

  @ParameterizedTest
  @CsvSource({
    "true, true, Direct3D 11, built before the source last changed",
    "false, true, Direct3D 11, a Release build and not Debug",
    "true, false, '', other layout rules",
    "true, true, OpenGL, draws with OpenGL and not Direct3D"
  })
  void theProgramWinsAndTheLikelyCauseIsNamed(
      boolean debug, boolean microsoft, String api, String cause) {
    NativeSource source =
        new NativeSource().built(new Program.Build("c++", 8, debug, microsoft), api);
    ReportedSizes sizes = sizes(source, Projects.of(40, POINTER));

    Row mesh = sizes.rows().get(0);
    assertThat(mesh).extracting(Row::bytes, Row::layoutBytes).containsExactly(32L, 40L);
    assertThat(mesh.note()).contains(cause);
    assertThat(sizes.layouts().size(SizedType.MESH, Target.X64)).isEmpty();
    assertThat(sizes.facts().orElseThrow().types())
        .extracting(TypeFacts::bytes)
        .containsExactly(null, 48L, 800L, 32L);
    assertThat(sizes.frame()).isPresent();
  }

  @Test
  void whateverContainsAWrongSizeLosesItsOwnAndMeetsNoBudget() {
    Analysis run =
        new Analysis(
            NativeSource.finished(3).recording().snapshot(),
            new Budgets(null, null, null, 5_000L),
            Projects.of(40, "cMesh"));
    ReportedSizes sizes = run.reportedSizes().orElseThrow();

    assertThat(sizes.facts().orElseThrow().types())
        .extracting(TypeFacts::bytes)
        .containsExactly(null, 48L, null, null);
    assertThat(sizes.layouts().sizes().get(Target.X64)).containsOnlyKeys(SizedType.EFFECT);
    assertThat(run.passed()).isFalse();
    assertThat(run.withCpp(null).passed()).isFalse();
    assertThat(run.withCpp(Projects.of(32, "cMesh")).budgetChecks())
        .extracting(BudgetCheck::measured, BudgetCheck::met)
        .containsExactly(tuple(1600.0, true));
  }
}
