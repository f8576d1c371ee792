package dev.framelab.workbench.handoff;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A user's way through a lab: an order of steps, and how far along it they are. The steps ahead are
 * those that a search has found, or that the user has taken back.
 */
public final class Walk {
  private final Lab lab;
  private final List<Step> order = new ArrayList<>();
  private int taken;
  private boolean right;
  private @Nullable Search search;

  /** Starts on the wrong version. */
  public Walk(Lab lab) {
    this.lab = lab;
  }

  public Lab lab() {
    return lab;
  }

  public boolean isRight() {
    return right;
  }

  public Scheduler scheduler() {
    return new Scheduler(right ? lab.right() : lab.wrong());
  }

  public State state() {
    return taken == 0 ? scheduler().start() : order.get(taken - 1).after();
  }

  public List<Step> taken() {
    return List.copyOf(order.subList(0, taken));
  }

  public List<Step> ahead() {
    return List.copyOf(order.subList(taken, order.size()));
  }

  /** The search of this version, once the user has asked for it. */
  public Optional<Search> search() {
    return Optional.ofNullable(search);
  }

  public boolean canRun(Side side) {
    return scheduler().runnable(state()).contains(side);
  }

  /** Does nothing if that thread cannot run. Leaving the order ahead drops the rest of it. */
  public void run(Side side) {
    if (!canRun(side)) {
      return;
    }
    if (taken == order.size() || order.get(taken).side() != side) {
      setAhead(List.of(scheduler().step(state(), side)));
    }
    taken++;
  }

  public void next() {
    taken = Math.min(taken + 1, order.size());
  }

  public void back() {
    taken = Math.max(taken - 1, 0);
  }

  public void startAgain() {
    taken = 0;
    order.clear();
    search = null;
  }

  /** Goes back to the start, and lays the shortest failing order ahead if there is one. */
  public void findFailure() {
    taken = 0;
    search = Search.of(scheduler());
    setAhead(search.shortest());
  }

  /** The fewest further steps that break another invariant, once one has been broken. */
  public List<Step> consequence() {
    return state().broken().isEmpty() ? List.of() : Search.from(scheduler(), state()).shortest();
  }

  public void findConsequence() {
    List<Step> steps = consequence();
    if (!steps.isEmpty()) {
      setAhead(steps);
    }
  }

  /**
   * Keeps the order of the threads as far as the other version can, to show what it makes of it.
   */
  public void setRight(boolean chosen) {
    if (chosen == right) {
      return;
    }
    List<Side> sides = order.stream().map(Step::side).toList();
    int place = taken;
    right = chosen;
    startAgain();
    for (int i = 0; i < sides.size() && canRun(sides.get(i)); i++) {
      run(sides.get(i));
    }
    taken = Math.min(place, order.size());
  }

  private void setAhead(List<Step> steps) {
    order.subList(taken, order.size()).clear();
    order.addAll(steps);
  }
}
