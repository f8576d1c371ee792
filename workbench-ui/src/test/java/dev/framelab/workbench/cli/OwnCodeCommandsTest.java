package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.framelab.lwjglgames.Populous;
import dev.framelab.probes.sources.watched.Games;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The list of libraries and the count of classes, on the command line. */
@Tag("display")
class OwnCodeCommandsTest {
  @TempDir Path folder;

  @Test
  void recordCountsAfterItsLastFrameAndTheCaptureKeepsThat() throws Exception {
    String options =
        "record --class-sizes --frames 8 --max-frame-ms 60000 --library dev.framelab.lwjglgames.Stage"
            + " --own org.joml.Vector3f --out r.json --out r.html --out r.md --out r.flcap --";
    List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(Games.command(Populous.class, "1000000").command());
    Cli.Result result =
        Cli.finish(folder, Cli.command(folder, arguments.toArray(String[]::new)).start());

    assertThat(result.status()).as("%s", result).isZero();
    JsonNode sizes = Cli.json(folder).get("classSizes");
    assertThat(sizes.get("frame").asInt()).isEqualTo(7);
    assertThat(sizes.get("ending").asBoolean()).isFalse();
    assertThat(sizes.at("/classes/0/aliveBytes").asLong()).isEqualTo(29_700 * 32);
    assertThat(sizes.findValuesAsText("name"))
        .contains("org.joml.Vector3f")
        .doesNotContain("dev.framelab.lwjglgames.Stage");
    assertThat(folder.resolve("r.html")).content().contains("29,700", "angry");
    assertThat(folder.resolve("r.md")).content().contains("After frame 7", "29,700");

    Cli.run(folder, "report r.flcap --out r.json");
    assertThat(Cli.json(folder).get("classSizes")).isEqualTo(sizes);
    assertThat(Cli.run(folder, "report r.flcap --own org.joml").err()).contains("--own says how");
  }

  @Test
  void theEnginesJvmPassesOverTheUsersLibrariesToo() throws Exception {
    Cli.run(
        folder,
        "report lab-leak --frames 3 --warmup 0 --library dev.framelab.samples --out r.json");

    JsonNode leak = Cli.json(folder).at("/findings/0");
    assertThat(leak.get("message").asText()).contains("'star', loaded at an unknown line");
  }
}
