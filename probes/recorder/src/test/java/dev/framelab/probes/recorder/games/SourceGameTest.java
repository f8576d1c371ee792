package dev.framelab.probes.recorder.games;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.probes.common.files.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceGameTest {
  @TempDir Path folder;

  /** A game that shows the value of an expression as its text. */
  private static String game(String name, String expression) {
    return """
        public class %s implements dev.framelab.engine.game.Game {
          public void submit(dev.framelab.engine.game.Graphics graphics) {}
          public String toString() { return "" + %s; }
        }
        """
        .formatted(name, expression);
  }

  private String write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  @Test
  void onlyTheFilesThatAreNeededAreCompiledAndEachLoadReadsThemAgain() throws Throwable {
    String ship = write("Ship.java", game("Ship", "Enemy.name()"));
    write(
        "Enemy.java",
        "\uFEFF// déjà\r\nclass Enemy {\r\n static int name() { return util.Dice.roll(); } }\r\n");
    write(
        "util/Dice.java",
        "package util; public class Dice { public static int roll() { return 4; } }");
    write("Broken.java", "class Broken { oops");
    write("module-info.java", "module {");
    write("util/package-info.java", "oops");
    Files.writeString(folder.resolve("Wide.java"), "class Wide {}", UTF_16);

    assertThat(GameLoader.load(ship)).hasToString("4");
    assertThat(GameLoader.classes(ship))
        .extracting(Class::getName)
        .containsExactlyInAnyOrder("Ship", "Enemy", "util.Dice");
    write(
        "util/Dice.java",
        "package util; public class Dice { public static int roll() { return 6; } }");
    assertThat(GameLoader.load(ship)).hasToString("6");
    assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".class"));
  }

  @ParameterizedTest
  @CsvSource({"src/a/b/, src/", "loose/, loose/"})
  void packagesAreFoldersAndEachClassHasItsResourcesBesideIt(String own, String root)
      throws Throwable {
    String ship =
        write(
            own + "Ship.java",
            "/* package no; */ package a.b;\n"
                + game("Ship", "Near.FILE + a.b.c.Below.FILE + far.Off.FILE"));
    String finder =
        "package %s; public class %s { public static Object FILE = %2$s.class.getResource(\"x.txt\"); }";
    write(own + "Near.java", finder.formatted("a.b", "Near"));
    write(own + "c/Below.java", finder.formatted("a.b.c", "Below"));
    write(root + "far/Off.java", finder.formatted("far", "Off"));
    write(own + "x.txt", "");
    write(own + "c/x.txt", "");
    write(root + "far/x.txt", "");

    assertThat(GameLoader.load(ship).toString())
        .containsSubsequence(own + "x.txt", own + "c/x.txt", root + "far/x.txt");
  }

  @Test
  void theGameIsTheOneInTheNamedFileOrElseTheOneThatItNames() throws Throwable {
    write("Ship.java", game("Ship", "1"));
    String hard = write("Hard (1).java", "public class Hard extends Ship {}");
    String main = write("Main.java", "class Main { Object game = new Ship(); }");
    assertThat(GameLoader.load(hard).getClass().getName()).isEqualTo("Hard");
    assertThat(GameLoader.load(main).getClass().getName()).isEqualTo("Ship");
  }

  @Test
  void aFileThatCompilesAloneIsNotDisturbedByANeighbourWithAnEnginesName() throws Throwable {
    String ship =
        write("Ship.java", "import dev.framelab.engine.scene.*;" + game("Ship", "Camera.class"));
    write("Camera.java", "class Camera {}");
    assertThat(GameLoader.load(ship)).hasToString("class dev.framelab.engine.scene.Camera");
  }

  @Test
  void anErrorNamesTheFileThatHasIt() throws IOException {
    String ship = write("Ship.java", game("Ship", "new foes.Enemy()"));
    write("foes/Enemy.java", "package foes;\npublic class Enemy {\n  int x = oops;\n}\n");
    assertThatThrownBy(() -> GameLoader.load(ship))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("foes/Enemy.java:3: error: cannot find symbol", "int x = oops;")
        .hasMessageNotContaining("Ship.java:");

    write("foes/Enemy.java", "public class Enemy {}\n");
    assertThatThrownBy(() -> GameLoader.load(ship))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("bad source file: foes/Enemy.java");

    Files.writeString(folder.resolve("foes/Enemy.java"), "package foes;", UTF_16);
    assertThatThrownBy(() -> GameLoader.load(ship))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("Enemy.java", "Save it as UTF-8");
  }
}
