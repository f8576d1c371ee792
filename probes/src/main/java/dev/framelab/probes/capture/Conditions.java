package dev.framelab.probes.capture;

/** How the user had the two threads run when a frame was made. */
public record Conditions(
    int applicationWorkMs, int renderWorkMs, boolean inSeries, boolean batched) {
  public static final Conditions NORMAL = new Conditions(0, 0, false, false);

  /** Such as "in series, 12 + 8 ms added". */
  public String description() {
    return (inSeries ? "in series" : "overlapped")
        + (batched ? ", batched" : "")
        + (applicationWorkMs + renderWorkMs == 0
            ? ""
            : ", " + applicationWorkMs + " + " + renderWorkMs + " ms added");
  }
}
