package dev.framelab.probes.sources.watched;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.lwjglgames.Steady;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the agent's counts against those of apitrace, which sits between LWJGL and the driver. */
@Tag("display")
class OutsideCountTest {
  @Test
  void apitraceCountsTheSameDrawsBindsAndObjects(@TempDir Path folder) throws Exception {
    String trace = folder.resolve("game.trace").toString();
    ProcessBuilder traced = Games.command(Steady.class);
    // LWJGL would load libGLX, which apitrace does not stand in for.
    traced.command().add(1, "-Dorg.lwjgl.opengl.libname=libGL.so.1");
    traced.command().addAll(0, List.of("apitrace", "trace", "--output", trace));
    outputOf(traced);
    String calls = outputOf(new ProcessBuilder("apitrace", "dump", "--color=never", trace));
    List<String> frames = List.of(calls.split("glFlush\\(", -1)).subList(0, Steady.FRAMES);

    Run run = Games.record(Steady.class);

    assertThat(run.frames().stream().map(frame -> frame.get(Counter.DRAW_CALLS)))
        .isEqualTo(frames.stream().map(frame -> count(frame, "glDraw(Arrays|Elements)")).toList())
        .endsWith((long) Steady.FRAMES);
    assertThat(run.frames().stream().map(frame -> frame.get(Counter.BINDS)))
        .isEqualTo(
            frames.stream().map(frame -> count(frame, "glBind(?!Attrib)|glUseProgram")).toList());
    Map.of(
            "buffer",
            "Buffers",
            "texture",
            "Textures",
            "vertex array",
            "VertexArrays",
            "program",
            "Program",
            "shader",
            "Shader")
        .forEach(
            (kind, noun) -> {
              GpuPast.Level end =
                  run.gpu().lines().stream()
                      .filter(line -> line.kind().equals(kind))
                      .map(line -> line.at(Long.MAX_VALUE))
                      .reduce(GpuPast.Level.NONE, GpuPast.Level::plus);
              long made = count(calls, "gl(Gen|Create)" + noun);
              assertThat(end.made()).as(kind).isPositive().isEqualTo(made);
              assertThat(end.alive()).as(kind).isEqualTo(made - count(calls, "glDelete" + noun));
            });
    assertThat(run.faults()).isEmpty();
    assertThat(run.notes()).isEmpty();
  }

  /** A call that starts with "n = 2" counts twice. */
  private static long count(String calls, String function) {
    Matcher call =
        Pattern.compile("(?m)^\\d+ (?:" + function + ")\\w*\\((n = (?<n>\\d+))?").matcher(calls);
    long count = 0;
    while (call.find()) {
      count += call.group("n") == null ? 1 : Long.parseLong(call.group("n"));
    }
    return count;
  }

  private static String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
