package dev.framelab.benchmarks.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What apitrace saw a Java program ask of the OpenGL library. It shares no code with the agent.
 *
 * @param draws in each frame
 * @param made how many objects of each kind, by FrameLab's name for the kind
 */
record Apitrace(
    List<Long> draws, List<Long> triangles, Map<String, Long> made, Map<String, Long> deleted) {
  private static final Pattern CALL = Pattern.compile("(?m)^\\d+ (?:@\\d+ )?(gl\\w+)\\((.*)");
  private static final Pattern DRAW = Pattern.compile("gl(Multi)?Draw\\w*(Arrays|Elements)\\w*");
  private static final Pattern OBJECTS =
      Pattern.compile(
          "gl(Gen|Create|Delete)(Buffer|Texture|Program|Shader|Framebuffer|Renderbuffer|VertexArray)(s?)(ARB|EXT)?");

  static Apitrace of(List<String> command, Path folder) throws IOException, InterruptedException {
    String trace = folder.resolve("calls.trace").toString();
    List<String> traced = new ArrayList<>(List.of("apitrace", "trace", "--output", trace));
    traced.addAll(command);
    // LWJGL would load libGLX, which apitrace does not stand in for.
    traced.add(traced.indexOf(command.get(0)) + 1, "-Dorg.lwjgl.opengl.libname=libGL.so.1");
    Commands.run(new ProcessBuilder(traced));
    return count(Commands.run(new ProcessBuilder("apitrace", "dump", "--color=never", trace)));
  }

  private static Apitrace count(String dump) {
    Apitrace counts =
        new Apitrace(new ArrayList<>(), new ArrayList<>(), new HashMap<>(), new HashMap<>());
    long draws = 0;
    long triangles = 0;
    for (Matcher call = CALL.matcher(dump); call.find(); ) {
      String function = call.group(1);
      String arguments = call.group(2);
      Matcher objects = OBJECTS.matcher(function);
      // GLFW presents through libGLX, unseen, but the game's witness reads each frame back once.
      if (function.equals("glReadPixels")) {
        counts.draws.add(draws);
        counts.triangles.add(triangles);
        draws = 0;
        triangles = 0;
      } else if (DRAW.matcher(function).matches()) {
        if (!arguments.startsWith("mode = GL_TRIANGLES,")) {
          throw new IllegalArgumentException("Only triangles are counted, not " + call.group());
        }
        long instances =
            function.contains("Instanced") ? number(arguments, "instancecount|primcount") : 1;
        draws++;
        triangles += number(arguments, "count") / 3 * instances;
      } else if (objects.matches()) {
        (objects.group(1).equals("Delete") ? counts.deleted : counts.made)
            .merge(
                objects.group(2).replace("Array", " array").toLowerCase(Locale.ROOT),
                objects.group(3).isEmpty() ? 1 : number(arguments, "n"),
                Long::sum);
      }
    }
    return counts;
  }

  private static long number(String arguments, String name) {
    Matcher argument = Pattern.compile("\\b(?:" + name + ") = (\\d+)").matcher(arguments);
    if (!argument.find()) {
      throw new IllegalArgumentException("There is no " + name + " in " + arguments);
    }
    return Long.parseLong(argument.group(1));
  }
}
