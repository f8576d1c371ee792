package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.CodeLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node of a call tree. Its children are made when they are first asked for, so a huge tree costs
 * only what is looked at. One thread at a time may use it.
 */
public final class CallNode {
  private final Call call;
  private final int depth;
  private final List<Trail> trails;
  private final Cost total;
  private @Nullable List<CallNode> children;

  private CallNode(Call call, int depth, List<Trail> trails) {
    this.call = call;
    this.depth = depth;
    this.trails = trails;
    total = Trail.sum(trails);
  }

  /** The node above the threads. */
  static CallNode root(List<Trail> trails) {
    return new CallNode(new Call(Call.Kind.THREAD, "", "all threads"), -1, trails);
  }

  public Call call() {
    return call;
  }

  public Cost total() {
    return total;
  }

  /** The time in which it was the innermost call. */
  Cost self() {
    return Trail.sum(trails.stream().filter(trail -> trail.step(depth + 1) == null).toList());
  }

  /** Threads and phases come in their own order, and the others by name, so that none jumps. */
  public List<CallNode> children() {
    if (children == null) {
      List<CallNode> found = new ArrayList<>();
      Trail.group(trails, trail -> trail.step(depth + 1))
          .forEach((step, its) -> found.add(new CallNode(step, depth + 1, its)));
      if (depth >= 0 && !(depth == 0 && hasPhases())) {
        found.sort(
            Comparator.<CallNode, Call.Kind>comparing(child -> child.call.kind())
                .thenComparing(child -> child.call.fullName()));
      }
      children = List.copyOf(found);
    }
    return children;
  }

  /** A method's hottest line, or the user's line that led to a state. */
  public Optional<CodeLine> line() {
    LineTimes lines = new LineTimes();
    trails.forEach(trail -> lines.add(trail.line(depth), trail.cost().ms()));
    return Optional.ofNullable(lines.hottest());
  }

  /** Such as "Game.planWave: 52.10 ms a frame (23 samples), of which 2.20 in itself (1 sample)". */
  public String description() {
    String text = "%s: %s ms a frame (%s)".formatted(call.label(), total.msText(), evidence());
    Cost self = self();
    return call.kind().isMethod() && self.samples() > 0 && !children().isEmpty()
        ? "%s, of which %s in itself (%s)"
            .formatted(text, self.msText(), Figures.count(self.samples(), "sample"))
        : text;
  }

  /** A phase's time is measured, however that of its methods is known. */
  String evidence() {
    return depth < 2 && hasPhases() ? "measured" : total.evidence();
  }

  private boolean hasPhases() {
    return !trails.isEmpty() && trails.get(0).phase() != null;
  }
}
