package dev.framelab.probes.run.analysis;

import org.jspecify.annotations.Nullable;

/**
 * What a row of times is about: a method, or a state and where it came up.
 *
 * @param state null for the code itself
 */
public record Work(Call place, @Nullable Call state) {
  public Call.Kind kind() {
    return state == null ? place.kind() : state.kind();
  }

  /** Such as "Game.planWave", "Game.nap: sleeping" or "GC pause (render thread)". */
  public String label() {
    return withState(place.label());
  }

  /** The same with a method's package. */
  public String fullName() {
    return withState(place.fullName());
  }

  private String withState(String where) {
    if (state == null) {
      return where;
    }
    return place.kind() == Call.Kind.THREAD
        ? state.name() + " (" + where + ")"
        : where + ": " + state.name();
  }
}
