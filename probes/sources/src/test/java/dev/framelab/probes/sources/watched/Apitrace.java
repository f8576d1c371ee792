package dev.framelab.probes.sources.watched;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.GpuPast;
import dev.framelab.probes.run.model.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What apitrace, which sits between LWJGL and the driver, counts in a run with no agent. */
public final class Apitrace {
  private static final Pattern CALL = Pattern.compile("(?m)^\\d+ (?:@\\d+ )?(gl\\w+)\\((.*)");
  private static final Pattern DRAW = Pattern.compile("gl(Multi)?Draw\\w*(Arrays|Elements)\\w*");
  private static final Pattern BIND = Pattern.compile("glBind(?!Attrib|Frag)\\w+|glUseProgram");
  private static final Pattern NAME = Pattern.compile("[1-9]\\d*");
  private static final Pattern OBJECTS =
      Pattern.compile(
          "gl(Gen|Create|Delete)(Buffer|Texture|Program|Shader|Framebuffer|Renderbuffer|VertexArray)s?(ARB|EXT)?");

  private final List<Map<Counter, Long>> frames = new ArrayList<>();
  private final Map<String, Long> made = new HashMap<>();
  private final Map<String, Long> alive = new HashMap<>();

  /**
   * Runs a Java command, and keeps its trace in the folder.
   *
   * @param lastCall a function that ends each frame, since apitrace does not see GLFW present
   */
  public Apitrace(List<String> command, Path folder, String lastCall)
      throws IOException, InterruptedException {
    String trace = folder.resolve("calls.trace").toString();
    List<String> traced = new ArrayList<>(command);
    // LWJGL would load libGLX, which apitrace does not stand in for.
    traced.add(1, "-Dorg.lwjgl.opengl.libname=libGL.so.1");
    traced.addAll(0, List.of("apitrace", "trace", "--output", trace));
    Games.outputOf(new ProcessBuilder(traced));
    String dump = Games.outputOf(new ProcessBuilder("apitrace", "dump", "--color=never", trace));
    Map<Counter, Long> frame = new EnumMap<>(Counter.class);
    for (Matcher call = CALL.matcher(dump); call.find(); ) {
      count(call.group(1), call.group(2), frame);
      if (call.group(1).equals(lastCall)) {
        frames.add(frame);
        frame = new EnumMap<>(Counter.class);
      }
    }
  }

  /** Compares the run's frames, after the blank ones that an engine presents first, and objects. */
  public void assertSame(Run run, int blankFrames) {
    for (Counter counter :
        List.of(Counter.DRAW_CALLS, Counter.PAIRS, Counter.TRIANGLES, Counter.BINDS)) {
      List<Long> expected = new ArrayList<>(Collections.nCopies(blankFrames, 0L));
      frames.forEach(frame -> expected.add(frame.getOrDefault(counter, 0L)));
      assertThat(run.frames())
          .as(counter.id())
          .map(frame -> frame.get(counter))
          .isEqualTo(expected);
    }
    Map<String, Long> madeInRun = new HashMap<>();
    Map<String, Long> aliveInRun = new HashMap<>();
    for (GpuPast.Line line : run.gpu().lines()) {
      madeInRun.merge(line.kind(), line.at(Long.MAX_VALUE).made(), Long::sum);
      aliveInRun.merge(line.kind(), line.at(Long.MAX_VALUE).alive(), Long::sum);
    }
    assertThat(madeInRun).as("made").isNotEmpty().isEqualTo(made);
    assertThat(aliveInRun).as("alive at the end").isEqualTo(alive);
  }

  private void count(String function, String arguments, Map<Counter, Long> frame) {
    Matcher objects = OBJECTS.matcher(function);
    if (DRAW.matcher(function).matches()) {
      assertThat(arguments).as("Only triangles are counted").startsWith("mode = GL_TRIANGLE");
      long vertices = number(arguments, "count");
      long triangles = arguments.startsWith("mode = GL_TRIANGLES,") ? vertices / 3 : vertices - 2;
      long instances = function.contains("Instanced") ? number(arguments, "instancecount") : 1;
      frame.merge(Counter.DRAW_CALLS, 1L, Long::sum);
      frame.merge(Counter.PAIRS, 1L, Long::sum);
      frame.merge(Counter.TRIANGLES, triangles * instances, Long::sum);
    } else if (BIND.matcher(function).matches()) {
      frame.merge(Counter.BINDS, 1L, Long::sum);
    } else if (objects.matches()) {
      String kind = objects.group(2).replace("Array", " array").toLowerCase(Locale.ROOT);
      // The names come last. OpenGL ignores the name 0, which libGDX does delete.
      long count = NAME.matcher(arguments.substring(arguments.lastIndexOf('='))).results().count();
      boolean deletes = objects.group(1).equals("Delete");
      made.merge(kind, deletes ? 0 : count, Long::sum);
      alive.merge(kind, deletes ? -count : count, Long::sum);
    }
  }

  private static long number(String arguments, String name) {
    Matcher argument = Pattern.compile("\\b" + name + " = (\\d+)").matcher(arguments);
    assertThat(argument.find()).as("%s in %s", name, arguments).isTrue();
    return Long.parseLong(argument.group(1));
  }
}
