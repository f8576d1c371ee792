package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnCppReportTest {
  @TempDir Path folder;

  @Test
  void theUsersSizesBecomeTheBudgetsAndAnUnverifiedOneIsUnknown()
      throws IOException, InterruptedException {
    Files.writeString(
        Files.createDirectory(folder.resolve("engine")).resolve("Graphics.cpp"),
        """
        #include <vector>
        class cMesh { short m_referenceCount; void* m_vertexBuffer; short m_indexCount; };
        class cEffect { Gone m_state; int m_programId; };
        struct sPair { cMesh* mesh; cEffect* effect; };
        struct sFrameData { std::vector<sPair> pairs; };
        sFrameData both[2];
        """);

    Cli.Result result =
        Cli.run(
            folder,
            "report --frames 5 --warmup 0 --cpp engine --config release --capacity 10"
                + " --out r.json --out r.html --out r.md");

    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("Graphics.cpp:3: unknown type name 'Gone'");
    JsonNode report = Cli.json(folder);
    assertThat(report.get("sizes").findValuesAsText("cppX64Bytes"))
        .containsExactly("24", "null", "16", "184", "368");
    assertThat(report.at("/cpp/own").asBoolean()).isTrue();
    assertThat(Jsoup.parse(folder.resolve("r.html").toFile()).text())
        .contains("C++ sizes are from engine", "m_indexCount");
    assertThat(folder.resolve("r.md")).content().contains("## Memory\n", "\n\n## Machine");
  }
}
