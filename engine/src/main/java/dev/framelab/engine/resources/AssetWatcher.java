package dev.framelab.engine.resources;

/** Follows one asset's count, on whichever thread changes it. */
public interface AssetWatcher {
  AssetWatcher NONE = references -> {};

  /** The count has risen. Every submit calls this, so it must not allocate or wait. */
  void roseTo(int references);

  /** The game has retained (1) or released (-1) the asset. */
  default void gameChanged(int change) {}

  /** Another asset has taken (1) or is giving up (-1) a reference to it. */
  default void holderChanged(int change) {}
}
