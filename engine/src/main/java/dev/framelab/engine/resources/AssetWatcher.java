package dev.framelab.engine.resources;

/** Follows one asset's count, on whichever thread raises it. It must not allocate or wait. */
public interface AssetWatcher {
  AssetWatcher NONE = references -> {};

  void roseTo(int references);
}
