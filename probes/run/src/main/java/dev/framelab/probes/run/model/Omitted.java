package dev.framelab.probes.run.model;

import java.util.List;

/**
 * How much of a run is only counted, and not kept.
 *
 * @param assets that were destroyed long ago
 * @param calls retains and releases by the game that were not traced to a line
 * @param lines the oldest of the log
 * @param byLoad those assets by the line of their load, as far as that is known
 */
public record Omitted(long assets, long calls, long lines, List<ForgottenAssets> byLoad) {
  public Omitted(long assets, long calls, long lines) {
    this(assets, calls, lines, List.of());
  }
}
