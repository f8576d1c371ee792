package dev.framelab.probes.capture;

/**
 * An asset's references, read just before a frame's release, and true until the next change.
 *
 * @param game those that the game holds
 * @param drawn those held by the frame that was just drawn; the other frame has the rest
 * @param peak the highest count since the reading before
 */
public record Count(long frame, int references, int game, int drawn, int peak) {
  public int filling() {
    return references - game - drawn;
  }
}
