package dev.framelab.probes.memory.writeup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.framelab.probes.common.markup.Format;
import dev.framelab.probes.common.markup.PlainTables;
import dev.framelab.probes.common.markup.Table;
import dev.framelab.probes.memory.layout.CacheLines;
import dev.framelab.probes.memory.project.Cpp;
import dev.framelab.probes.memory.project.ProjectLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteUpTest {
  @TempDir Path root;

  @Test
  void eachFormatGivesTheBudgetAndTheSmallerOrder() throws IOException {
    ProjectLayout project = Cpp.measure(Cpp.engine(root));

    for (String text :
        List.of(
            Jsoup.parse(WriteUp.render(project, Format.HTML)).text(),
            WriteUp.render(project, Format.MD),
            WriteUp.text(project))) {
      assertThat(text)
          .contains(
              "1768 = 3536",
              "964 = 1928",
              "is 16 bytes and saves 4",
              "cShader* m_vertexShader;",
              "The reference count is not free: it costs 8 bytes, and without it the size is 32",
              "The largest order is 48 bytes",
              "only the pointers");
    }
    assertThat(Jsoup.parse(WriteUp.render(project, Format.HTML)).select("details").text())
        .contains("m_renderState.m_bits");
    assertThat(WriteUp.render(project, Format.CSV))
        .contains("eae6320::Graphics::cMesh,x64,Debug,true,40,40,,m_indexCount,uint32_t,4,4");
  }

  @Test
  void jsonGivesNoSizeForAnUnverifiedType() throws IOException {
    JsonNode types =
        new ObjectMapper()
            .readTree(
                WriteUp.render(
                    Cpp.pasted("struct A { char c; int i; char d; };\nstruct B { Gone g; };"),
                    Format.JSON))
            .get("types");

    assertThat(types.get(0).toString())
        .contains(
            "\"name\":\"A\"",
            "\"target\":\"x64\"",
            "\"verified\":true",
            "\"bytes\":12",
            "\"paddingBytes\":6",
            "\"smallestBytes\":8");
    assertThat(types.at("/0/members/1/offset").asInt()).isEqualTo(4);
    assertThat(types.get(2).toString())
        .contains("\"verified\":false", "\"bytes\":null", "pasted.cpp:2");
  }

  @Test
  void aUsersTextStaysText() {
    ProjectLayout project =
        Cpp.pasted("#error <script>alert(1)</script> | [a](b)\nstruct T { int i; };");

    assertThat(Jsoup.parse(WriteUp.render(project, Format.HTML)).select("script")).isEmpty();
    assertThat(WriteUp.render(project, Format.MD)).contains("\\<script\\>", "\\| \\[a\\]");
    assertThat(PlainTables.csv(Table.of(List.of("name"), List.of(List.of("=1+1")))))
        .contains("'=1+1");
  }

  @Test
  void aMemberAcrossABoundaryNamesBothCacheLines() {
    assertThat(List.of(CacheLines.of(0, 64).label(), CacheLines.of(60, 8).label()))
        .containsExactly("0", "0-1");
  }
}
