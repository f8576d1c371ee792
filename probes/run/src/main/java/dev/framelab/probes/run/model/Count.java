package dev.framelab.probes.run.model;

/**
 * An asset's references, read as a frame was shown, and true until the next change.
 *
 * @param game those that the game holds, or -1 if the holders are not known
 * @param drawn those held by the frame that was just drawn, or -1
 * @param peak the highest count since the reading before. It is 0 once the asset is gone
 * @param byAssets those that other assets hold, as a material holds its textures; or -1
 */
public record Count(long frame, int references, int game, int drawn, int peak, int byAssets) {
  /** The count of an asset that no other asset holds. */
  public Count(long frame, int references, int game, int drawn, int peak) {
    this(frame, references, game, drawn, peak, game < 0 ? -1 : 0);
  }

  /** A count whose holders are not known. */
  public Count(long frame, int references, int peak) {
    this(frame, references, -1, -1, peak);
  }

  /** Those held by the other frame, which are all that are left. */
  public int filling() {
    return references - game - byAssets - drawn;
  }
}
