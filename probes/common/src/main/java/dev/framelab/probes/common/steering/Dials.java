package dev.framelab.probes.common.steering;

/**
 * What the user can turn while a game runs.
 *
 * @param speed how fast game time passes; 1 is real time
 * @param applicationWorkMs busy time added to each update
 * @param renderWorkMs busy time added to each draw phase
 * @param inSeries whether a frame is begun only after the one before has been released
 * @param batched whether pairs are sorted and instanced
 */
public record Dials(
    double speed,
    int applicationWorkMs,
    int renderWorkMs,
    boolean inSeries,
    boolean batched,
    boolean freezeOnFinding,
    boolean freezeOverBudget) {
  public static final Dials NORMAL = new Dials(1, 0, 0, false, false, false, false);
  public static final int MAX_WORK_MS = 30;

  public Dials withBatched(boolean on) {
    return new Dials(
        speed, applicationWorkMs, renderWorkMs, inSeries, on, freezeOnFinding, freezeOverBudget);
  }
}
