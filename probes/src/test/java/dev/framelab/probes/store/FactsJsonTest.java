package dev.framelab.probes.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.layout.CppBudget;
import dev.framelab.probes.project.Cpp;
import dev.framelab.probes.project.ProjectBudgets;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FactsJsonTest {
  @Test
  void aCaptureKeepsTheDetailOfVerifiedUnverifiedAndUnreorderedTypes() throws IOException {
    CppBudget budget =
        ProjectBudgets.of(
            Cpp.pasted(
                """
                class cMesh { short m_referenceCount; void* m_vertexBuffer; short m_indexCount; };
                class cEffect { Gone m_state; int m_programId; };
                struct sPair { int mesh : 3, effect : 4; };
                struct sFrameData { std::vector<sPair> pairs; };
                sFrameData both[2];
                """));
    Chunk chunk = new Chunk("HEAD", Fields.bytes(SizeJson.write(budget)));

    assertThat(budget.facts().types()).hasSize(8);
    assertThat(SizeJson.cppBudget(Fields.of(chunk))).isEqualTo(budget);
  }
}
