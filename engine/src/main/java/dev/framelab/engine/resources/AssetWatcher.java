package dev.framelab.engine.resources;

/** Follows one asset's count, on whichever thread changes it. */
public interface AssetWatcher {
  AssetWatcher NONE = references -> {};

  /** The count has risen. Every submit calls this, so it must not allocate or wait. */
  void roseTo(int references);

  /** The game has retained (1) or released (-1) the asset. */
  default void gameChanged(int change) {}
}
