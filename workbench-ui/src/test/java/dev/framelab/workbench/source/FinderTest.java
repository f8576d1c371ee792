package dev.framelab.workbench.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.sources.engine.GameSpec;
import dev.framelab.workbench.games.GameCatalog;
import dev.framelab.workbench.widgets.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinderTest {
  private static final Instant SAVED = Instant.parse("2025-01-01T10:00:00Z");
  private static final Instant STARTED = SAVED.plusSeconds(3600);
  private static final String GAME = "package com.x;\nclass Game { void step() {} }\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "p/target/classes, p/src/main/java",
    "p/target/x.jar, p/src/main/java",
    "p/build/classes/java/main, p/src/main/java",
    "p/build/libs/x.jar, p/src/main/java",
    "p/out/production/p, p/src",
    "p/out/artifacts/x_jar/x.jar, p/src",
    "p/bin, p/src",
    "p/bin/main, p/src/main/java",
    "p/x.jar, p/src",
    "p, p"
  })
  void sourcesAreFoundInTheUsualPlaces(String entry, String sources) throws IOException {
    String file = sources + "/com/x/Game.java";
    write(file, GAME);
    String type = "com/x/Game.class";
    String picked = entry.endsWith(".jar") ? entry : entry + "/" + type;
    if (entry.endsWith(".jar")) {
      zip(entry, type, "");
    } else {
      write(picked, "");
    }
    for (GameSpec game : List.of(classGame(entry), fileGame(picked))) {
      Finder.Result result = find("Game.java:2", game);
      assertThat(places(result)).containsExactly(file);
      assertThat(result.matches().get(0).doubts()).isEmpty();
    }
  }

  @Test
  void aSourcesJarIsReadAndADamagedJarIsPassedOver() throws IOException {
    write("lib/bad.jar", "not a zip");
    zip("lib/x.jar", "com/x/Game.class", "");
    zip("lib/x-sources.jar", "com/x/Game.java", GAME);
    for (String entry : List.of("lib/x.jar", "lib" + File.separator + "*")) {
      assertThat(places(find("Game.java:2", classGame(entry))))
          .containsExactly("lib/x-sources.jar!/com/x/Game.java");
    }
  }

  @Test
  void aNeighbourIsAModuleOnlyUnderABuildFileAndNeverHidesTheGamesOwnFile() throws IOException {
    write("p/app/target/classes/com/x/Game.class", "");
    write("p/app/src/com/x/Game.java", GAME);
    write("p/older/src/com/x/Game.java", GAME + "// older");
    write("p/core/src/main/java/Rock.java", "class Rock {}");
    GameSpec game = classGame("p/app/target/classes");
    assertThat(places(find("Rock.java:1", game))).isEmpty();

    write("p/settings.gradle", "");
    Finder.Result rock = find("Rock.java:1", game);
    assertThat(places(rock)).containsExactly("p/core/src/main/java/Rock.java");
    assertThat(doubts(rock)).contains("may only share the name");
    assertThat(places(find("Game.java:1", game))).containsExactly("p/app/src/com/x/Game.java");
  }

  @Test
  void twoFilesOfOneNameAreBothGivenUnlessSomethingTellsThemApart() throws IOException {
    write("p/src/a/Util.java", "package a; class Util { void mix() {} class In {} }");
    write("p/src/b/Util.java", "package b; class Util { void sort() {} } // mix()");
    write("p/src/unbuilt/Util.java", "package unbuilt; class Util {}");
    write("p/bin/a/Util.class", "");
    write("p/bin/b/Util.class", "");
    GameSpec game = classGame("p/bin");
    for (String site : List.of("Util.java:1", "Util.<init>(Util.java:1)")) {
      assertThat(places(find(site, game)))
          .containsExactly("p/src/a/Util.java", "p/src/b/Util.java");
    }
    for (String call :
        List.of("a.Util$In.run", "a.Util.In.run", "Util.In.mix", "Util.mix", "Util.lambda$mix$0")) {
      assertThat(places(find(call + "(Util.java:1)", game)))
          .as(call)
          .containsExactly("p/src/a/Util.java");
    }
    assertThat(places(find("at c.Util.mix(Util.java:1)", game))).isEmpty();
  }

  @Test
  void theFilesThatASourceGameNeedsAreItsOwnAndTheirCopiesAreNot() throws IOException {
    String enemy = "package com.x;\nclass Enemy {}\n";
    write("d/com/x/Game.java", GAME);
    write("d/backup/Enemy.java", enemy);
    write("d/com/x/Enemy.java", enemy);
    write("d/com/x/old/Enemy.java", enemy + "// older");
    write("d/util/Game.java", "package util;\nclass Game {}\n");
    write("d/util/Dice.java", "package util;\nclass Dice {}\n");
    GameSpec game = fileGame("d/com/x/Game.java");
    Map.of(
            "Enemy.java:2", "d/com/x/Enemy.java",
            "util/Dice.java:2: error", "d/util/Dice.java",
            "at util.Game.roll(Game.java:2)", "d/util/Game.java")
        .forEach(
            (site, file) -> {
              Finder.Result result = find(site, game);
              assertThat(places(result)).containsExactly(file);
              assertThat(doubts(result)).isEmpty();
            });
  }

  @Test
  void aSingleFileIsFoundUnderAnyNameAndSoAreItsShaders() throws IOException {
    write("d/My Game.java", GAME);
    write("d/old/Game.java", GAME + "// older");
    write("d/shaders/a.frag", "new");
    write("d/old/a.frag", "old");
    GameSpec game = fileGame("d/My Game.java");
    Finder.Result own = find("at com.x.Game.step(My Game.java:2)", game);
    assertThat(places(own)).containsExactly("d/My Game.java");
    assertThat(doubts(own)).isEmpty();
    assertThat(places(find("a.frag:1", game))).containsExactly("d/old/a.frag", "d/shaders/a.frag");
    assertThat(places(find("./shaders/a.frag:1", game))).containsExactly("d/shaders/a.frag");
    String whole = write("far/a.frag", "far") + ":1";
    assertThat(places(find(whole, game))).containsExactly("far/a.frag");
  }

  @Test
  void aPickedFolderComesBeforeTheUsualPlaces() throws IOException {
    zip("p/x.jar", "com/x/Game.class", "");
    write("p/src/Game.java", GAME + "// older");
    write("mine/Game.java", GAME);
    Subject subject = new Subject("", fileGame("p/x.jar"), STARTED);
    assertThat(
            places(Finder.find(site("Game.java:2"), subject, List.of(folder.resolve("mine")), 99)))
        .containsExactly("mine/Game.java");
  }

  @Test
  void whatMayMakeTheLineWrongIsSaid() throws IOException {
    Path file = write("p/src/Game.java", GAME);
    write("p/bin/com/x/Game.class", "");
    GameSpec game = classGame("p/bin");
    assertThat(doubts(find("Game.java:3", game)))
        .isEqualTo("Line 3 is past the end of this file, which has 2 lines.");
    assertThat(doubts(Finder.find(site("Game.java:2"), new Subject("", game, null), List.of(), 99)))
        .startsWith("A capture holds no code.");
    assertThat(
            doubts(Finder.find(site("Game.java:2"), new Subject("", game, STARTED), List.of(), 2)))
        .startsWith("The search stopped at its limit");
    Files.setLastModifiedTime(file, FileTime.from(SAVED.plusSeconds(60)));
    assertThat(doubts(find("Game.java:2", game))).contains("changed after it was compiled");
    Files.setLastModifiedTime(file, FileTime.from(STARTED.plusSeconds(1)));
    assertThat(doubts(find("Game.java:2", game))).contains("changed after the game started");
  }

  @Test
  void aFileThatCannotBeShownIsNotPassedOverForAnother() throws IOException {
    write("p/src/com/x/Game.java", GAME);
    write("p/src/com/y/Game.java", " ".repeat(Code.MAX_BYTES + 1));
    write("p/bin/com/x/Game.class", "");
    assertThat(find("Game.java:2", classGame("p/bin")).matches())
        .extracting(match -> match.file().problem())
        .containsExactly("", "It is larger than the limit of 4 MiB.");
  }

  @ParameterizedTest
  @CsvSource({
    "p, '', p/core/src/main/java/com/x/Game.java",
    "p/assets, '', p/core/src/main/java/com/x/Game.java",
    "p/lwjgl3, '', p/core/src/main/kotlin/Game.kt",
    "elsewhere, p/lwjgl3/build/libs/x.jar, p/core/src/com/x/Game.java",
    "elsewhere, p/lwjgl3/target/classes, p/core/src/main/java/com/x/Game.java"
  })
  void aWatchedGamesFileIsFoundInAnyModuleByItsPackage(String working, String entry, String file)
      throws IOException {
    String name = Path.of(file).getFileName().toString();
    write("p/settings.gradle", "");
    write("p/lwjgl3/src/com/y/" + name, GAME.replace("com.x", "com.y"));
    Subject.Java game =
        new Subject.Java(
            List.of(Files.createDirectories(folder.resolve(working))),
            entry.isEmpty() ? List.of() : List.of(folder.resolve(entry)),
            List.of("com/x/" + name));
    Subject subject = new Subject("", null, STARTED, null, game);
    assertThat(doubts(Finder.find(site(name + ":2"), subject, List.of(), 99)))
        .contains("only shares its name");

    write(file, GAME);
    Finder.Result result = Finder.find(site(name + ":2"), subject, List.of(), 99);
    assertThat(places(result)).containsExactly(file);
    assertThat(doubts(result)).isEmpty();
  }

  @Test
  void aSampleHasItsOwnFilesAndTheEngines() {
    GameSpec lab = new GameCatalog(List.of(), List.of(), null).resolve("lab-leak");
    for (String site :
        List.of(
            "LeakLab.java:9",
            "Effects.java:9",
            "gold.frag:1",
            "at dev.framelab.engine.Assets.release(Assets.java:9)")) {
      assertThat(doubts(find(site, lab))).as(site).isEmpty();
    }
    assertThat(find("at com.x.Effects.load(Effects.java:9)", lab).matches()).isEmpty();
  }

  private static Site site(String text) {
    return Site.in(text, 1).get(0).site();
  }

  private static Finder.Result find(String text, GameSpec game) {
    return Finder.find(
        site(text), new Subject("", game, STARTED), List.of(), FileSearch.MAX_ENTRIES);
  }

  private List<String> places(Finder.Result result) {
    return result.matches().stream()
        .map(match -> match.file().place().replace(folder + File.separator, "").replace('\\', '/'))
        .toList();
  }

  private static String doubts(Finder.Result result) {
    assertThat(result.matches()).hasSize(1);
    return String.join(" ", result.matches().get(0).doubts());
  }

  private GameSpec classGame(String... entries) {
    List<String> classPath = Stream.of(entries).map(e -> folder + File.separator + e).toList();
    return new GameSpec("com.x.Game", "com.x.Game", classPath, List.of());
  }

  private GameSpec fileGame(String file) {
    return new GameSpec(file, folder.resolve(file).toString(), List.of(), List.of());
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.setLastModifiedTime(Files.writeString(file, text), FileTime.from(SAVED));
  }

  private void zip(String name, String entry, String text) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(write(name, "")))) {
      out.putNextEntry(new ZipEntry(entry));
      out.write(text.getBytes(UTF_8));
    }
  }
}
