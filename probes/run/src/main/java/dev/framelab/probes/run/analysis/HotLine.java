package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.StackSample;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The user's line that most of some samples' time lies under. It is found by going down the calls
 * for as long as one method has most of what its caller has, so stray samples cannot pick it.
 *
 * @param samples how many of them lie in the line's method, or under it
 * @param nanos the time of those
 */
record HotLine(CodeLine line, int samples, long nanos) {
  private static final double MOST = 0.6;

  /**
   * What a typical frame spends under each chain of the user's methods, in nanoseconds. It is taken
   * off, so that steady work is not blamed for a hitch.
   */
  record Usual(Map<List<CodeLine>, Double> nanos) {
    static final Usual NOTHING = new Usual(Map.of());

    static Usual of(List<StackSample> samples, int frames) {
      Map<List<CodeLine>, Double> nanos = new HashMap<>();
      for (StackSample sample : samples) {
        List<CodeLine> chain = ownLines(sample).stream().map(CodeLine::withoutLine).toList();
        for (int depth = 0; depth <= chain.size(); depth++) {
          nanos.merge(chain.subList(0, depth), (double) sample.nanos() / frames, Double::sum);
        }
      }
      return new Usual(nanos);
    }
  }

  private record Seen(List<CodeLine> lines, long nanos) {}

  /** Empty if no line stands out, or fewer than {@code fewest} samples point to it. */
  static Optional<HotLine> of(List<StackSample> samples, Usual usual, int fewest) {
    List<Seen> under =
        samples.stream().map(sample -> new Seen(ownLines(sample), sample.nanos())).toList();
    List<CodeLine> chain = List.of();
    for (boolean deeper = true; deeper; ) {
      deeper = false;
      double enough = MOST * excess(under, chain, usual);
      for (Map.Entry<List<CodeLine>, List<Seen>> callee : byCallee(under, chain).entrySet()) {
        List<Seen> its = callee.getValue();
        if (enough > 0 && its.size() >= fewest && excess(its, callee.getKey(), usual) >= enough) {
          chain = callee.getKey();
          under = its;
          enough = excess(its, chain, usual);
          deeper = true;
        }
      }
    }
    int depth = chain.size() - 1;
    // A method that did only a little more than usual may have done so by the luck of sampling.
    if (depth < 0 || excess(under, chain, usual) < usual.nanos().getOrDefault(chain, 0.0) / 2) {
      return Optional.empty();
    }
    Map<CodeLine, Long> byLine = new LinkedHashMap<>();
    under.forEach(seen -> byLine.merge(seen.lines().get(depth), seen.nanos(), Long::sum));
    CodeLine line = Collections.max(byLine.entrySet(), Map.Entry.comparingByValue()).getKey();
    return Optional.of(
        new HotLine(line, under.size(), under.stream().mapToLong(Seen::nanos).sum()));
  }

  private static Map<List<CodeLine>, List<Seen>> byCallee(List<Seen> under, List<CodeLine> chain) {
    Map<List<CodeLine>, List<Seen>> callees = new LinkedHashMap<>();
    for (Seen seen : under) {
      if (seen.lines().size() > chain.size()) {
        List<CodeLine> longer = new ArrayList<>(chain);
        longer.add(seen.lines().get(chain.size()).withoutLine());
        callees.computeIfAbsent(longer, unused -> new ArrayList<>()).add(seen);
      }
    }
    return callees;
  }

  private static double excess(List<Seen> under, List<CodeLine> chain, Usual usual) {
    return under.stream().mapToLong(Seen::nanos).sum() - usual.nanos().getOrDefault(chain, 0.0);
  }

  private static List<CodeLine> ownLines(StackSample sample) {
    return sample.stack().stream().filter(CodeLine::isOwn).toList();
  }
}
