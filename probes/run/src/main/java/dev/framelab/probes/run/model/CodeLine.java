package dev.framelab.probes.run.model;

import dev.framelab.probes.common.code.OwnCode;
import java.util.List;
import java.util.Optional;

/**
 * One entry of a stack: a line in a method.
 *
 * @param type the full name of the method's class
 * @param line 0 if it is not known
 * @param own whether the class is the user's, by the list of libraries that the run was made with
 */
public record CodeLine(String type, String method, String file, int line, boolean own) {
  /** A line of a run that has the usual list of libraries. */
  public CodeLine(String type, String method, String file, int line) {
    this(type, method, file, line, OwnCode.USUAL.includes(type));
  }

  /** The deepest line of the user's own code in a stack that has its outermost call first. */
  public static Optional<CodeLine> deepestOwn(List<CodeLine> stack) {
    for (int i = stack.size() - 1; i >= 0; i--) {
      if (stack.get(i).isOwn()) {
        return Optional.of(stack.get(i));
      }
    }
    return Optional.empty();
  }

  public boolean isOwn() {
    return own;
  }

  /** Such as "Game.planWave". */
  public String name() {
    return type.substring(type.lastIndexOf('.') + 1) + "." + method;
  }

  /** Such as "Game.planWave(Game.java:52)", or "Game.java:52" if the method is not known. */
  public String site() {
    String place = file + (line > 0 ? ":" + line : "");
    return method.isEmpty() ? place : name() + "(" + place + ")";
  }

  /** The method alone, which is equal for all of its lines. */
  public CodeLine withoutLine() {
    return new CodeLine(type, method, file, 0, own);
  }
}
