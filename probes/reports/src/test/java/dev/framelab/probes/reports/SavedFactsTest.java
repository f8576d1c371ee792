package dev.framelab.probes.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.common.sizes.CppBudget;
import dev.framelab.probes.memory.clang.Clang;
import dev.framelab.probes.memory.project.CppProject;
import dev.framelab.probes.memory.project.LayoutOptions;
import dev.framelab.probes.memory.project.ProjectBudgets;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.store.Runs;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SavedFactsTest {
  @Test
  void aCaptureKeepsTheDetailOfVerifiedUnverifiedAndUnreorderedTypes() throws IOException {
    CppBudget budget =
        ProjectBudgets.of(
            new CppProject(Clang.find(null, Clang.DEFAULT_TIME_LIMIT), LayoutOptions.DEFAULT)
                .measurePasted(
                    """
                class cMesh { short m_referenceCount; void* m_vertexBuffer; short m_indexCount; };
                class cEffect { Gone m_state; int m_programId; };
                struct sPair { int mesh : 3, effect : 4; };
                struct sFrameData { std::vector<sPair> pairs; };
                sFrameData both[2];
                """));
    Analysis saved = Runs.named("game").withCpp(budget);

    assertThat(budget.facts().types()).hasSize(8);
    assertThat(Runs.read(Runs.bytes(saved)).ownCpp()).isEqualTo(budget);
  }
}
