package dev.framelab.engine.direct3d;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.shaders.ShaderText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HlslTest {
  private static final ShaderText GLSL =
      new ShaderText(
          "a.frag", "#version 330 core\nout vec4 c;\n", List.of("a.frag:1", "$lib.glsl:7"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "framelab-shader(2,5): ",
        "C:\\My Games (2)\\framelab-shader(2,5-11): ",
        "framelab-shader(2): ",
        "framelab-shader:2:5: "
      })
  void aCompilersPlaceBecomesTheFileAndLine(String place) {
    assertThat(Hlsl.byFileAndLine(place + "error X3004: one\n" + place + "two", GLSL))
        .isEqualTo("$lib.glsl:7: error X3004: one\n$lib.glsl:7: two");
  }

  @Test
  void aShaderThatExistsOnlyInGlslIsToldWhatToInclude() {
    assertThatThrownBy(() -> Hlsl.FRAGMENT.compile("glow", GLSL))
        .isInstanceOf(AssetException.class)
        .hasMessageContainingAll(
            "'glow'", "a.frag exists only in GLSL", "<framelab-fragment.glsl>", "--backend opengl");
  }
}
