package dev.framelab.probes.run.model;

/**
 * An asset's references, read as a frame was shown, and true until the next change.
 *
 * @param game those that the game holds, or -1 if the holders are not known
 * @param drawn those held by the frame that was just drawn, or -1; the other frame has the rest
 * @param peak the highest count since the reading before. It is 0 once the asset is gone
 */
public record Count(long frame, int references, int game, int drawn, int peak) {
  /** A count whose holders are not known. */
  public Count(long frame, int references, int peak) {
    this(frame, references, -1, -1, peak);
  }

  public int filling() {
    return references - game - drawn;
  }
}
