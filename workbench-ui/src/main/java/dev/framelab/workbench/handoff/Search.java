package dev.framelab.workbench.handoff;

import dev.framelab.probes.common.markup.Figures;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What trying every order of a program's steps has found.
 *
 * @param orders the complete orders: those that go on until neither thread can
 * @param failing how many of those break an invariant somewhere
 * @param states the different states that they pass through, with the one that they start from
 * @param shortest the fewest steps that break a further invariant, or empty if none do. Of equally
 *     short orders, it is the one in which the application thread goes earliest
 */
public record Search(long orders, long failing, int states, List<Step> shortest) {
  /** The last step of a shortest way to a state, and the way before that. */
  private record Way(@Nullable Way before, Step step) {}

  public static Search of(Scheduler scheduler) {
    return from(scheduler, scheduler.start());
  }

  /**
   * Searches breadth-first, one step deeper in each round. Orders that meet in one state go on
   * alike, so they are followed together, with a count of how many they are.
   */
  static Search from(Scheduler scheduler, State start) {
    Set<State> seen = new HashSet<>(Set.of(start));
    Map<State, Way> ways = new HashMap<>();
    Way firstFailure = null;
    long orders = 0;
    long failing = 0;
    Map<State, Long> round = Map.of(start, 1L);
    while (!round.isEmpty()) {
      Map<State, Long> next = new LinkedHashMap<>();
      for (Map.Entry<State, Long> reached : round.entrySet()) {
        State state = reached.getKey();
        List<Side> runnable = scheduler.runnable(state);
        if (runnable.isEmpty()) {
          orders = Math.addExact(orders, reached.getValue());
          failing += state.broken().isEmpty() ? 0 : reached.getValue();
        }
        for (Side side : runnable) {
          Way way = new Way(ways.get(state), scheduler.step(state, side));
          State after = way.step().after();
          next.merge(after, reached.getValue(), Math::addExact);
          if (seen.add(after)) {
            ways.put(after, way);
          }
          if (firstFailure == null && !way.step().failures().isEmpty()) {
            firstFailure = way;
          }
        }
      }
      round = next;
    }
    return new Search(orders, failing, seen.size(), steps(firstFailure));
  }

  private static List<Step> steps(@Nullable Way last) {
    Deque<Step> steps = new ArrayDeque<>();
    for (Way way = last; way != null; way = way.before()) {
      steps.addFirst(way.step());
    }
    return List.copyOf(steps);
  }

  /** The result in two sentences. */
  public String words() {
    String tried =
        "Tried all %s orders, which pass through %s states. "
            .formatted(Figures.count(orders), Figures.count(states));
    if (shortest.isEmpty()) {
      return tried + "None goes wrong.";
    }
    return tried
        + (failing == orders ? "All" : "Of those orders, " + Figures.count(failing))
        + " go wrong, the soonest after %s.".formatted(Figures.count(shortest.size(), "step"));
  }
}
