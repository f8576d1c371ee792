package dev.framelab.probes.run.analysis;

import org.jspecify.annotations.Nullable;

/** The limits that the user set. A null limit is not checked. */
public record Budgets(
    @Nullable Double frameMs,
    @Nullable Double hitchMs,
    @Nullable Long pairs,
    @Nullable Long frameBytes) {
  public static final Budgets NONE = new Budgets(null, null, null, null);
}
