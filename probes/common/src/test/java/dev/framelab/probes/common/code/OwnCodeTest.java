package dev.framelab.probes.common.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OwnCodeTest {
  @Test
  void theUsualListSkipsWholePackagesAndNotNamesThatStartAlike() {
    assertThat(
            List.of(
                "java.util.ArrayList",
                "org.lwjgl.opengl.GL11C",
                "com.badlogic.gdx.graphics.Texture",
                "com.jme3.app.SimpleApplication",
                "org.codehaus.plexus.classworlds.launcher.Launcher"))
        .noneMatch(OwnCode.USUAL::includes);
    assertThat(List.of("Game", "com.badlogic.drop.Drop", "javagame.Main", "sunrise.Sky$Cloud"))
        .allMatch(OwnCode.USUAL::includes);
  }

  @Test
  void theLongestNameDecides() {
    OwnCode code =
        new OwnCode(
            List.of("org.lwjgl.demo.util", "my.game.Mesh"),
            List.of("org.lwjgl.demo.*", "com.google", "org"));

    assertThat(List.of("org.lwjgl.demo.Gears", "com.google.x.Game", "my.game.MeshMaker"))
        .allMatch(code::includes);
    assertThat(List.of("org.lwjgl.demo.util.Io", "org.lwjgl.Version", "my.game.Mesh$Part"))
        .noneMatch(code::includes);
    assertThat(OwnCode.parse(code.text())).isEqualTo(code);
    assertThat(OwnCode.parse("")).isEqualTo(OwnCode.USUAL);
  }

  @Test
  void laterChangesOverruleEarlierOnes() {
    assertThat(OwnCode.parse("a,b,!c").and(OwnCode.parse("c,!a")))
        .isEqualTo(OwnCode.parse("b,c,!a"));
  }

  @Test
  void aListThatCannotBeMeantIsRefusedByName() {
    for (String bad :
        List.of("com/acme", "com..acme", "a b", "a\nwarmup=1", "!dev.framelab.probes")) {
      assertThatThrownBy(() -> OwnCode.parse(bad))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(bad.replace("!", ""));
    }
    assertThatThrownBy(() -> OwnCode.parse("a.b,!a.b")).hasMessageContaining("both");
    List<String> many = IntStream.range(0, 500).mapToObj(i -> "com.acme" + i).toList();
    assertThatThrownBy(() -> new OwnCode(many, List.of())).hasMessageContaining("3,000");
  }
}
