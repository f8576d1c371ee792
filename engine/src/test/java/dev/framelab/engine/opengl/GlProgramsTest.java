package dev.framelab.engine.opengl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.engine.shaders.ShaderText;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlProgramsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0:2(14): error: syntax error; $b.glsl:7: error: syntax error",
        "0(2) : error C0000: syntax error; $b.glsl:7: error C0000: syntax error",
        "ERROR: 0:2: syntax error; $b.glsl:7: ERROR: syntax error",
        "no place; a.frag: no place"
      })
  void eachDriversWayOfNamingALineBecomesTheFileAndLine(String log, String expected) {
    ShaderText text = new ShaderText("a.frag", "", List.of("a.frag:1", "$b.glsl:7"));
    assertThat(GlPrograms.byFileAndLine(log, text)).isEqualTo(expected);
  }
}
