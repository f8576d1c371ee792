package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.analysis.Call.Kind;
import dev.framelab.probes.run.model.CodeLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds what differs between two profiles. No time is in two of the changes that it finds. */
final class Contrast {
  /** The part of its usual time by which a phase must have grown where no sample says why. */
  private static final double LEAST_PHASE_GROWTH = 0.25;

  private final int beforeFrames;
  private final int afterFrames;
  private final Noise noise;
  private final Map<Work, Change> found = new LinkedHashMap<>();

  /** The trails of both profiles that share some part of the tree. */
  private record Both(List<Trail> before, List<Trail> after) {
    Both() {
      this(new ArrayList<>(), new ArrayList<>());
    }

    Both only(Predicate<Trail> which) {
      return new Both(
          before.stream().filter(which).toList(), after.stream().filter(which).toList());
    }

    <K> Map<K, Both> by(Function<Trail, @Nullable K> keyOf) {
      Map<K, Both> groups = new LinkedHashMap<>();
      Trail.group(after, keyOf)
          .forEach((key, its) -> groups.computeIfAbsent(key, k -> new Both()).after.addAll(its));
      Trail.group(before, keyOf)
          .forEach((key, its) -> groups.computeIfAbsent(key, k -> new Both()).before.addAll(its));
      return groups;
    }

    void add(Both more) {
      before.addAll(more.before);
      after.addAll(more.after);
    }
  }

  private Contrast(CallProfile before, CallProfile after, Noise noise) {
    beforeFrames = before.frames();
    afterFrames = after.frames();
    this.noise = noise;
  }

  /** What some frames spent beyond the usual ones, each as deep in the tree as is certain. */
  static List<Change> excess(CallProfile usual, CallProfile these) {
    Contrast contrast = new Contrast(usual, these, Noise.IN_ONE_RUN);
    Both all = new Both(usual.trails(), these.trails());
    all.only(Contrast::isTimed)
        .by(Trail::blamed)
        .forEach(
            (work, both) -> {
              if (contrast.grew(both)) {
                contrast.report(work, both, Trail::blamedLine);
              }
            });
    contrast.explain(all.only(trail -> !isTimed(trail)), 0);
    return contrast.largestFirst();
  }

  /** Matches by method and not by place in the tree, since a new version may call it otherwise. */
  static List<Change> betweenRuns(CallProfile before, CallProfile after) {
    Contrast contrast = new Contrast(before, after, Noise.BETWEEN_RUNS);
    new Both(before.trails(), after.trails())
        .by(Trail::blamed)
        .forEach(
            (work, both) -> {
              boolean isCode = work.kind() != Kind.LOST && work.kind() != Kind.UNSAMPLED;
              if (isCode && (contrast.grew(both) || contrast.shrank(both))) {
                contrast.report(work, both, Trail::blamedLine);
              }
            });
    // The user's own methods lead, since the driver's times swing with the machine.
    return contrast.largestFirst().stream()
        .sorted(Comparator.comparing(change -> change.work().place().kind() != Kind.OWN))
        .toList();
  }

  /**
   * Reports the calls at this depth and below it that grew, the deepest first, and returns the
   * trails that are left. So twenty callees with one sample each add up to news of their caller.
   */
  private Both explain(Both trails, int depth) {
    Both left = new Both();
    left.add(trails.only(trail -> trail.step(depth) == null));
    trails
        .by(trail -> trail.step(depth))
        .forEach(
            (call, its) -> {
              boolean deeper = !its.after().isEmpty() && depth < FlameGraph.MOST_ROWS;
              Both rest = deeper ? explain(its, depth + 1) : its;
              if (call.kind() == Kind.PHASE) {
                explainPhase(call, rest);
              } else if (answersForItself(call, rest) && grew(rest)) {
                report(new Work(call, null), rest, trail -> trail.line(depth));
              } else {
                left.add(rest);
              }
            });
    return left;
  }

  /**
   * A short phase often has no sample in one frame, which is no news. Time without samples is news
   * only as far as the phase's measured time grew.
   */
  private void explainPhase(Call phase, Both rest) {
    double usual = Trail.sum(rest.before()).ms();
    double growth = Trail.sum(rest.after()).ms() - usual;
    Cost unsampled = Trail.sum(rest.only(trail -> trail.state() != null).after());
    Cost before = Cost.measured(usual);
    Cost after = Cost.measured(usual + growth);
    if (2 * unsampled.ms() < growth) {
      if (grew(rest)) {
        report(new Work(phase, null), rest, trail -> null);
      }
    } else if (growth >= LEAST_PHASE_GROWTH * usual
        && noise.exceeds(after, afterFrames, before, beforeFrames)) {
      Work work = new Work(phase, new Call(Kind.UNSAMPLED, "", "mostly not sampled"));
      found.put(work, new Change(work, before, after, null));
    }
  }

  /** The user's method answers for the library code that it calls. */
  private static boolean answersForItself(Call call, Both trails) {
    return call.kind() == Kind.OWN
        || (call.kind() == Kind.LIBRARY
            && !trails.after().isEmpty()
            && !trails.after().get(0).stack().get(0).isOwn());
  }

  private static boolean isTimed(Trail trail) {
    return trail.state() != null && trail.state().kind() != Kind.UNSAMPLED;
  }

  private boolean grew(Both both) {
    return noise.exceeds(
        Trail.sum(both.after()), afterFrames, Trail.sum(both.before()), beforeFrames);
  }

  private boolean shrank(Both both) {
    return noise.exceeds(
        Trail.sum(both.before()), beforeFrames, Trail.sum(both.after()), afterFrames);
  }

  /** A method that grew under several callers is one change. */
  private void report(Work work, Both both, Function<Trail, @Nullable CodeLine> lineOf) {
    Cost before = Trail.sum(both.before());
    Cost after = Trail.sum(both.after());
    double sign = Math.signum(after.ms() - before.ms());
    LineTimes lines = new LineTimes();
    both.after().forEach(trail -> lines.add(lineOf.apply(trail), sign * trail.cost().ms()));
    both.before().forEach(trail -> lines.add(lineOf.apply(trail), -sign * trail.cost().ms()));
    found.merge(
        work,
        new Change(work, before, after, lines.hottest()),
        (one, other) ->
            new Change(
                work,
                one.before().plus(other.before()),
                one.after().plus(other.after()),
                (one.ms() >= other.ms() ? one : other).line()));
  }

  private List<Change> largestFirst() {
    return found.values().stream().sorted(Change.LARGEST_FIRST).toList();
  }
}
