package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.analysis.Call.Kind;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.StackSample;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the time of one phase, or of one thread that has no phases, by stack. */
final class TrailBin {
  private static final String ENGINE_LOOP = "dev.framelab.engine.loop.";

  private final Call thread;
  private final @Nullable Call phase;
  private final Pile sampled = new Pile();
  private final Map<Kind, Pile> states = new EnumMap<>(Kind.class);

  /** The samples of short spans, each of which has too few to be scaled alone. */
  private final Pile pooled = new Pile();

  private double pooledSeenNanos;
  private double pooledMeasuredNanos;

  private static final class Tally {
    double nanos;
    int samples;
  }

  private static final class Pile {
    final Map<List<CodeLine>, Tally> byStack = new LinkedHashMap<>();

    /** Equal stacks are mostly one object, which is far quicker to look up than its lines. */
    private final IdentityHashMap<Object, Tally> known = new IdentityHashMap<>();

    void add(List<CodeLine> stack, double nanos, int samples) {
      Tally tally = known.get(stack);
      if (tally == null) {
        tally = byStack.computeIfAbsent(folded(stack), unused -> new Tally());
        known.put(stack, tally);
      }
      tally.nanos += nanos;
      tally.samples += samples;
    }
  }

  TrailBin(Call thread, @Nullable Call phase) {
    this.thread = thread;
    this.phase = phase;
  }

  void addState(Kind state, List<CodeLine> stack, double nanos) {
    if (nanos > 0) {
      states.computeIfAbsent(state, unused -> new Pile()).add(stack, nanos, 0);
    }
  }

  /** Takes a sample for the time that it stands for, where there is no measured time to fit. */
  void addAsSeen(StackSample sample) {
    sampled.add(sample.stack(), (double) sample.nanos(), 1);
  }

  /** Takes the samples of a span, and the measured time that they are to explain. */
  void addSpan(List<StackSample> samples, double measuredNanos, boolean alone) {
    double seen = 0;
    for (StackSample sample : samples) {
      seen += sample.nanos();
    }
    double scale = alone ? fit(seen, measuredNanos) : 1;
    for (StackSample sample : samples) {
      (alone ? sampled : pooled).add(sample.stack(), sample.nanos() * scale, 1);
    }
    if (!alone) {
      pooledSeenNanos += seen;
      pooledMeasuredNanos += measuredNanos;
    }
  }

  /** Call it once, after the last span. */
  List<Trail> trails(int frames) {
    double scale = fit(pooledSeenNanos, pooledMeasuredNanos);
    pooled.byStack.forEach(
        (stack, tally) -> sampled.add(stack, tally.nanos * scale, tally.samples));
    double toMs = 1 / (1e6 * frames);
    List<Trail> trails = new ArrayList<>();
    sampled.byStack.forEach(
        (stack, tally) -> {
          Cost cost = new Cost(tally.nanos * toMs, 0, tally.samples);
          trails.add(new Trail(thread, phase, stack, null, cost));
        });
    states.forEach(
        (state, pile) ->
            pile.byStack.forEach(
                (stack, tally) -> {
                  Cost cost = Cost.measured(tally.nanos * toMs);
                  trails.add(new Trail(thread, phase, stack, Call.of(state), cost));
                }));
    return trails;
  }

  /**
   * Gives the factor that makes samples add up to the measured time. Samples that saw less than
   * half of it say nothing of the rest, so they stay as they are, and the rest is filed apart.
   */
  private double fit(double seenNanos, double measuredNanos) {
    if (seenNanos > 0 && 2 * seenNanos > measuredNanos) {
      return measuredNanos / seenNanos;
    }
    addState(Kind.UNSAMPLED, List.of(), measuredNanos - seenNanos);
    return 1;
  }

  /** The stack from the game's outermost call on, or else from what the engine's loop called. */
  private static List<CodeLine> folded(List<CodeLine> stack) {
    int from = 0;
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i).isOwn()) {
        return stack.subList(i, stack.size());
      } else if (stack.get(i).type().startsWith(ENGINE_LOOP)) {
        from = Math.min(i + 1, stack.size() - 1);
      }
    }
    return stack.subList(from, stack.size());
  }
}
