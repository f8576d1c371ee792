package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
public class OwnGameTest {
  private static final String QUICK =
      " --unpaced --fixed-time --warmup 0 --size 100x100 --screenshot s.png --jvm-arg="
          + Cli.LIGHT_JIT;

  @TempDir Path folder;

  /** The first Java listing of the tutorial, exactly as it stands there. */
  public static String tutorial() throws IOException {
    Matcher listing =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/tutorial.md")));
    assertThat(listing.find()).isTrue();
    return listing.group(1);
  }

  private double shipX(String arguments) throws Exception {
    Cli.Result result = Cli.run(folder, "report " + arguments + QUICK);
    assertThat(result.status()).as(result.err()).isZero();
    BufferedImage image = ImageIO.read(folder.resolve("s.png").toFile());
    return IntStream.range(0, 100)
        .filter(x -> image.getRGB(x, 50) != image.getRGB(0, 0))
        .average()
        .orElseThrow();
  }

  @Test
  @Tag("jdk")
  void theTutorialsGameRunsFromItsSourceAndMovesWithItsKeys() throws Exception {
    assertThat(tutorial().lines().filter(line -> !line.isBlank()).count()).isLessThanOrEqualTo(45);
    Files.writeString(folder.resolve("Ship.java"), tutorial());
    assertThat(shipX("Ship.java --frames 1")).isCloseTo(49.5, within(1.0));
    assertThat(shipX("Ship.java --frames 35 --hold Right --out r.html"))
        .isCloseTo(74.5, within(1.0));
    assertThat(Jsoup.parse(folder.resolve("r.html")).text())
        .contains("no C++ budget of its own", "One entry 72 80 72", "against 16,336 B in C++ x64");
    assertThat(folder.toFile().list()).noneMatch(name -> name.endsWith(".class"));
  }

  @Test
  void aSourceFileAsWindowsSavesAndRenamesItRunsToo() throws Exception {
    Files.writeString(
        folder.resolve("Ship(1).JAVA"),
        "\uFEFF// déjà\r\npackage a.b;\r\n" + tutorial().replace("\n", "\r\n"));
    assertThat(shipX("Ship(1).JAVA --frames 1")).isCloseTo(49.5, within(1.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
  void aSourceFileInAnotherEncodingIsRefusedRatherThanMisread(String encoding) throws Exception {
    Files.writeString(
        folder.resolve("Ship.java"),
        tutorial().replace("\"ship\"", "\"fusée\""),
        Charset.forName(encoding));
    Cli.Result result = Cli.run(folder, "report Ship.java");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Ship.java", "Save it as UTF-8");
  }

  @Test
  @Tag("jdk")
  void aCompiledGameRunsByNameByClassFileAndByJar() throws Exception {
    Path source = Files.writeString(folder.resolve("Ship.java"), "package a.b;\n" + tutorial());
    Path classes = folder.resolve("classes");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-d", classes.toString(), source.toString()))
        .isZero();
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(
            System.out,
            System.err,
            "cf",
            folder.resolve("game.jar").toString(),
            "-C",
            classes.toString(),
            ".");
    for (String game :
        List.of("a.b.Ship --classpath classes", "classes/a/b/Ship.class", "game.jar")) {
      assertThat(shipX(game + " --frames 1")).as(game).isCloseTo(49.5, within(1.0));
    }
  }

  @Test
  @Tag("jdk")
  void aCompileErrorIsShownByFileAndLine() throws Exception {
    Files.writeString(folder.resolve("Bad.java"), "class Bad {\n  int x = oops;\n}\n");
    Cli.Result result = Cli.run(folder, "report Bad.java");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .contains("Bad.java:2: error: cannot find symbol", "int x = oops;")
        .doesNotContain("\tat ");
  }

  @Test
  void aBrokenShaderBesideTheSourceIsBadInputWithItsLine() throws Exception {
    Files.writeString(
        folder.resolve("Ship.java"),
        tutorial()
            .replace("Shader.STANDARD_FRAGMENT", "Shader.resource(Ship.class, \"glow.frag\")"));
    Files.writeString(folder.resolve("glow.frag"), "void main() {\n  oops = 1;\n}\n");
    Cli.Result result = Cli.run(folder, "report Ship.java");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .containsOnlyOnce("Cannot load effect")
        .contains("glow.frag:2: ", "0 assets and 0 GPU objects")
        .doesNotContain("\tat ");
  }

  @Test
  @Tag("jdk")
  void aDebuggersAgentListensInTheEnginesJvm() throws Exception {
    Cli.Result result =
        Cli.run(
            folder,
            "report empty --frames 1 --warmup 0 --jvm-arg -agentlib:jdwp=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:0");
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("Listening for transport dt_socket");
  }
}
