package dev.framelab.workbench.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.samples.Sample;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodeTest {
  private static Code read(byte[] bytes) throws IOException {
    return Code.read(new ByteArrayInputStream(bytes), Syntax.Language.JAVA);
  }

  private static Code read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  @Test
  void linesAreCountedAsTheCompilerCountsThemAndTabsKeepTheirStops() throws IOException {
    assertThat(read("\uFEFFa\r\n\tb\tc\rd\f\n\ne").lines())
        .containsExactly("a", "    b   c", "d ", "", "e");
  }

  @Test
  void strayBytesMoveNoLineAndAreNoticed() throws IOException {
    Code code = read("Ã© café\nÃ\nb".getBytes(ISO_8859_1));
    assertThat(code.lines()).containsExactly("é caf\uFFFD", "\uFFFD", "b");
    assertThat(code.hasStrayBytes()).isTrue();
    assertThat(read("café").hasStrayBytes()).isFalse();
  }

  @Test
  void utf16IsRefusedByName() {
    assertThatThrownBy(() -> read("\uFEFF船\r\nb".getBytes(UTF_16LE)))
        .hasMessageContaining("UTF-16");
  }

  @Test
  void aLongLineIsCutAndSaysSoAndItsCommentStillEnds() throws IOException {
    Code code = read("/*" + "x".repeat(2_996) + "*/\nint");
    assertThat(code.lines().get(0)).endsWith("x … 2,000 more characters");
    assertThat(coloured(code, 2)).containsExactly("KEYWORD int");
  }

  @Test
  void whatIsHugeOrNoTextIsRefused() {
    assertThatThrownBy(() -> read("x".repeat(Code.MAX_BYTES + 1))).hasMessageContaining("4 MiB");
    assertThatThrownBy(() -> read("\n".repeat(200_001))).hasMessageContaining("200,000 lines");
    assertThatThrownBy(() -> read("a\0b")).hasMessageContaining("not text");
  }

  @Test
  void commentsAndStringsAreToldFromCodeAcrossLines() throws IOException {
    Code code =
        read(
            "/* package a;\n class X */ package b.c; // if\n"
                + "class D2 { f(\"/*\\\"\", '\"', 1.5f, \"\"\"\n if \"\"\"); }");
    assertThat(coloured(code, 2))
        .containsExactly("COMMENT  class X */", "KEYWORD package", "COMMENT // if");
    assertThat(coloured(code, 3))
        .containsExactly(
            "KEYWORD class", "STRING \"/*\\\"\"", "STRING '\"'", "NUMBER 1.5f", "STRING \"\"\"");
    assertThat(coloured(code, 4)).containsExactly("STRING  if \"\"\"");
    assertThat(code.packageName()).isEqualTo("b.c");
    assertThat(code.types()).containsExactly("D2");
  }

  @Test
  void cppHasItsOwnKeywordsDirectivesNumbersAndRawStrings() throws IOException {
    String text = "#include <a.h>\nconstexpr auto var = 1'000; f(R\"(\\\n if \\)\", nullptr);";
    Code code = Code.read(new ByteArrayInputStream(text.getBytes(UTF_8)), Syntax.Language.CPP);
    assertThat(coloured(code, 1)).containsExactly("KEYWORD #include");
    assertThat(coloured(code, 2))
        .containsExactly("KEYWORD constexpr", "KEYWORD auto", "NUMBER 1'000", "STRING R\"(\\");
    assertThat(coloured(code, 3)).containsExactly("STRING  if \\)\"", "KEYWORD nullptr");
  }

  @Test
  void everySampleShipsItsSourceAndEveryLabMarksItsFaultyAndItsRightCode() throws IOException {
    for (Sample sample : Sample.ALL) {
      String name = sample.game().getSimpleName() + ".java";
      Code code = requireNonNull(SourceFile.ofSamples(name).orElseThrow().code());
      assertThat(code.lines())
          .isEqualTo(
              Files.readAllLines(Path.of("../samples/src/main/java/dev/framelab/samples", name)));
      List<String> kinds =
          sample.name().equals("lab-in-flight") ? List.of("Right") : List.of("Faulty", "Right");
      List<LabCode.Excerpt> excerpts = LabCode.excerpts(code);
      assertThat(excerpts)
          .extracting(LabCode.Excerpt::kind)
          .as(name)
          .isEqualTo(sample.guide().isPresent() ? kinds : List.of());
      for (LabCode.Excerpt excerpt : excerpts) {
        String text = String.join("", code.lines().subList(excerpt.first() - 1, excerpt.last()));
        assertThat(text).as(name).contains(";").doesNotContain("fixed()");
        assertThat(text.replace("{", "")).as(name).hasSameSizeAs(text.replace("}", ""));
      }
    }
  }

  private static List<String> coloured(Code code, int line) {
    List<String> pieces = new ArrayList<>();
    code.scan(line, (kind, text) -> pieces.add(kind + " " + text));
    return pieces.stream().filter(piece -> !piece.startsWith("PLAIN")).toList();
  }
}
