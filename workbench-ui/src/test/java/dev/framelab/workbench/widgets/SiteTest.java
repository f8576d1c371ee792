package dev.framelab.workbench.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  @ParameterizedTest
  @CsvSource({
    "Game.java:12, Game.java, 12, '', ''",
    "First at Game.java:12 in frame 3., Game.java, 12, '', ''",
    "loaded (Game.java:12)., Game.java, 12, '', ''",
    "Game.planWave(Game.java:52), Game.java, 52, Game, planWave",
    "at com.x.Game$1.<init>(Game.java:52), Game.java, 52, com.x.Game$1, <init>",
    "at app//com.x.Game.lambda$step$0(Game.java:5), Game.java, 5, com.x.Game, lambda$step$0",
    "at java.base@17.0.2/java.lang.Thread.sleep(Thread.java:9), Thread.java, 9, java.lang.Thread, sleep",
    "at Ship.step(Ship (1).java:7), Ship (1).java, 7, Ship, step",
    "Élève船.java:3: error: oops, Élève船.java, 3, '', ''",
    "in C:\\game\\a.frag:2: oops, C:\\game\\a.frag, 2, '', ''",
    "shaders/tint.glsl:2: oops, shaders/tint.glsl, 2, '', ''"
  })
  void aSiteIsReadWithAllThatItSays(
      String text, String file, int line, String type, String method) {
    assertThat(Site.in(text, 9))
        .singleElement()
        .satisfies(
            mention -> {
              assertThat(mention.site()).isEqualTo(new Site(file, line, type, method));
              assertThat(text.substring(mention.start(), mention.end()))
                  .isEqualTo(file + ":" + line);
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game.java",
        "Game.java:0",
        "Game.java:12345678901",
        "Game.javascript:3",
        "at 12:30, example.com:80",
        "at a.B.c(Native Method)"
      })
  void otherTextIsNoSite(String text) {
    assertThat(Site.in(text, 9)).isEmpty();
  }

  @Test
  void theFirstSitesAreGivenInOrderHoweverLongTheText() {
    String text = "a.b".repeat(300_000) + " A.java:1, B.java:2 and C.java:3";
    assertThat(Site.in(text, 2))
        .extracting(m -> m.site().name())
        .containsExactly("A.java", "B.java");
  }
}
