package dev.framelab.probes.run.model;

/** How the user had the two threads run when a frame was made. */
public record Conditions(
    int applicationWorkMs, int renderWorkMs, boolean inSeries, boolean batched) {
  public static final Conditions NORMAL = new Conditions(0, 0, false, false);

  /** The usual conditions are one object, which a million frames can share. */
  public static Conditions of(
      long applicationWorkMs, long renderWorkMs, boolean inSeries, boolean batched) {
    Conditions made =
        new Conditions((int) applicationWorkMs, (int) renderWorkMs, inSeries, batched);
    return made.equals(NORMAL) ? NORMAL : made;
  }

  /** Such as "in series, 12 + 8 ms added". */
  public String description() {
    String added = ", " + applicationWorkMs + " + " + renderWorkMs + " ms added";
    String how = (inSeries ? "in series" : "overlapped") + (batched ? ", batched" : "");
    return applicationWorkMs + renderWorkMs == 0 ? how : how + added;
  }
}
