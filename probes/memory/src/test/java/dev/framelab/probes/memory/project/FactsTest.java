package dev.framelab.probes.memory.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.common.sizes.CppFacts;
import dev.framelab.probes.memory.layout.Config;
import dev.framelab.probes.memory.layout.GameShape;
import dev.framelab.probes.memory.writeup.LayoutTables;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FactsTest {
  @Test
  void aBudgetCarriesItsDetailAndTheEntrys(@TempDir Path root) throws IOException {
    CppBudget budget = ProjectBudgets.of(Cpp.measure(Cpp.engine(root)));

    assertThat(summary(budget.facts()))
        .contains("cEffect x86 20 5 16 16 20", "sPair x64 16 0 16 16");
  }

  @Test
  void aSampleHasTheSameDetailWithoutClang() {
    CppFacts release = SampleFacts.of(GameShape.of("pulsing-background"), Config.RELEASE);

    assertThat(summary(release)).contains("cEffect x86 20 5 16 16 20", "cMesh x64 40 6 32 40 48");
    assertThat(release.frames())
        .extracting(CppFacts.Frame::oneFrameBytes)
        .containsExactly(1768L, 964L);
  }

  @Test
  void aSizeWhoseMembersAreUnknownGetsNoAdvice() {
    assertThat(summary(SampleFacts.of(GameShape.of("effect-swap"), Config.DEBUG)))
        .contains("Effect x86 20 unknown unknown unknown");
  }

  private static String summary(CppFacts facts) {
    return PlainTables.text(LayoutTables.summary(facts)).replaceAll(" +", " ");
  }
}
