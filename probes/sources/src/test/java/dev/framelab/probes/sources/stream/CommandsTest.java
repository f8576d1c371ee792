package dev.framelab.probes.sources.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
  @TempDir Path folder;

  @Test
  void onWindowsANameFindsItsScriptAndNeverTheOneForOtherSystems() throws IOException {
    Path tools = Files.createDirectory(folder.resolve("my tools"));
    Path game = Files.createDirectory(folder.resolve("game"));
    for (String name :
        List.of("my tools/mvn", "my tools/mvn.cmd", "game/gradlew", "game/gradlew.bat")) {
      Files.createFile(folder.resolve(name));
    }
    UnaryOperator<String> find =
        name -> WindowsCommands.find(name, game.toFile(), "nowhere;;\"" + tools + "\"");

    assertThat(find.apply("mvn")).isEqualTo(tools.resolve("mvn.cmd").toString());
    assertThat(find.apply("mvn.cmd")).isEqualTo(tools.resolve("mvn.cmd").toString());
    assertThat(Path.of(find.apply("./gradlew")).normalize()).isEqualTo(game.resolve("gradlew.bat"));
    assertThat(find.apply("./mvn")).isEqualTo("./mvn");
  }

  @Test
  void outputPassesOnByteForByteLessTheHiddenLine() {
    String kept = "\033[0mPPick\r\n10%\r99%\n" + "x".repeat(20_000) + "\nPicked";
    ByteArrayOutputStream onward = new ByteArrayOutputStream();
    List<String> lines = new ArrayList<>();

    new Printed(onward, lines::add, "Picked up", () -> lines.add("hidden"))
        .read(
            new ByteArrayInputStream(
                kept.replaceFirst("PP", "PPicked up options\nP").getBytes(UTF_8)));

    assertThat(onward.toString(UTF_8)).isEqualTo(kept);
    assertThat(lines).hasSize(5).startsWith("hidden", "PPick", "99%").endsWith("Picked");
    assertThat(lines.get(3)).hasSizeLessThanOrEqualTo(2_001);
  }
}
