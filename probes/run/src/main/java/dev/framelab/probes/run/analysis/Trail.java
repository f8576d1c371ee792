package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way from the top of a call tree to its end, and the time spent there. No two trails share any
 * time, so every figure of a profile is a sum of some of them.
 *
 * @param phase null on a thread that does not make the frames
 * @param stack without the plumbing that leads to the game's code
 * @param state null where the innermost method was sampled
 */
record Trail(
    Call thread, @Nullable Call phase, List<CodeLine> stack, @Nullable Call state, Cost cost) {

  /** The step at that depth, of which the thread is 0; null past the end. */
  @Nullable Call step(int depth) {
    int index = depth - stackDepth();
    if (index < 0) {
      return depth == 0 ? thread : phase;
    }
    return index < stack.size() ? Call.of(stack.get(index)) : index == stack.size() ? state : null;
  }

  /** The line of the method at that depth. A state has that of the user's code which led to it. */
  @Nullable CodeLine line(int depth) {
    int index = depth - stackDepth();
    return index < 0 ? null : index < stack.size() ? stack.get(index) : blamedLine();
  }

  /** The deepest line of the user's own code, or else the deepest of all. */
  @Nullable CodeLine blamedLine() {
    return stack.isEmpty() ? null : CodeLine.deepestOwn(stack).orElse(stack.get(stack.size() - 1));
  }

  /** What answers for this time. */
  Work blamed() {
    CodeLine line = blamedLine();
    if (line != null) {
      return new Work(Call.of(line), state);
    }
    boolean ofThread = state != null && state.kind() != Call.Kind.UNSAMPLED;
    return new Work(ofThread || phase == null ? thread : phase, state);
  }

  static Cost sum(List<Trail> trails) {
    Cost sum = Cost.NONE;
    for (Trail trail : trails) {
      sum = sum.plus(trail.cost);
    }
    return sum;
  }

  /** Those that have no key are left out. */
  static <K> Map<K, List<Trail>> group(List<Trail> trails, Function<Trail, @Nullable K> keyOf) {
    Map<K, List<Trail>> groups = new LinkedHashMap<>();
    for (Trail trail : trails) {
      K key = keyOf.apply(trail);
      if (key != null) {
        groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(trail);
      }
    }
    return groups;
  }

  private int stackDepth() {
    return phase == null ? 1 : 2;
  }
}
