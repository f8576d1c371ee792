package dev.framelab.probes.sources.flight;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedStackTrace;

/** Turns the flight recorder's stacks into the run's. Equal stacks and lines are one object. */
final class Stacks {
  private static final int MAX_REMEMBERED = 50_000;
  private static final int MAX_NAME_CHARS = 200;

  /** It starts the name of each method that the agent has put into a library. */
  private static final String WOVEN = "framelab$";

  /** Such a method calls a hook, so all that happens under it is the agent's doing. */
  private static final String GUARD = WOVEN + "guard";

  private final UnaryOperator<String> sourceFiles;
  private final OwnCode ownCode;
  private final Map<RecordedStackTrace, List<CodeLine>> converted = new WeakHashMap<>();
  private final Map<List<CodeLine>, List<CodeLine>> stacks = new HashMap<>();
  private final Map<CodeLine, CodeLine> lines = new HashMap<>();

  Stacks(UnaryOperator<String> sourceFiles, OwnCode ownCode) {
    this.sourceFiles = sourceFiles;
    this.ownCode = ownCode;
  }

  boolean isOwn(String className) {
    return ownCode.includes(className);
  }

  /** The event's stack, with the outermost call first. Empty if it has none. */
  List<CodeLine> of(RecordedEvent event) {
    RecordedStackTrace trace = event.getStackTrace();
    return trace == null ? List.of() : converted.computeIfAbsent(trace, this::convert);
  }

  /** A stack in the form of {@link FlightEvents.Overdue}. */
  List<CodeLine> parse(String text) {
    return shared(
        text.lines()
            .map(call -> call.split(";", 3))
            .filter(call -> call.length == 3)
            .map(call -> line(call[0], call[1], Integer.parseInt(call[2])))
            .toList());
  }

  private List<CodeLine> convert(RecordedStackTrace trace) {
    List<CodeLine> stack = new ArrayList<>();
    for (RecordedFrame frame : trace.getFrames()) {
      // A hidden method is one that the JVM made, such as the glue that calls a lambda.
      if (frame.getMethod() != null && !frame.getMethod().isHidden()) {
        stack.add(
            line(
                frame.getMethod().getType().getName(),
                frame.getMethod().getName(),
                frame.getLineNumber()));
      }
    }
    Collections.reverse(stack);
    return shared(stack);
  }

  private List<CodeLine> shared(List<CodeLine> stack) {
    if (stacks.size() > MAX_REMEMBERED) {
      stacks.clear();
      lines.clear();
    }
    return stacks.computeIfAbsent(
        stack.stream()
            .filter(line -> !line.method().startsWith(WOVEN))
            .map(line -> lines.computeIfAbsent(line, same -> same))
            .toList(),
        same -> same);
  }

  private CodeLine line(String className, String methodName, int line) {
    if (methodName.startsWith(GUARD)) {
      return new CodeLine("dev.framelab.probes.agent.hook.Gate", "guard", "Gate.java", 0, false);
    }
    String type = Figures.cut(className, MAX_NAME_CHARS);
    String method = Figures.cut(methodName, MAX_NAME_CHARS);
    // For a class that the program has not named, Java's rule for public classes gives the file.
    String outermost = type.substring(type.lastIndexOf('.') + 1).split("(?<=.)\\$", 2)[0];
    String named = sourceFiles.apply(className);
    String file = Figures.cut(named.isEmpty() ? outermost + ".java" : named, MAX_NAME_CHARS);
    return new CodeLine(type, method, file, Math.max(0, line), isOwn(className));
  }
}
