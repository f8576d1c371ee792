package dev.framelab.engine.resources;

import java.util.List;

/** An asset that has no GPU objects of its own, and only holds others. */
public abstract class Bundle extends GpuAsset {
  private final List<GpuAsset> held;

  /** The references are taken by {@link AssetSystem#adopt}, one for each place in the list. */
  protected Bundle(AssetSystem system, String name, List<? extends GpuAsset> held) {
    super(system, name);
    this.held = List.copyOf(held);
  }

  @Override
  public final List<GpuAsset> held() {
    return held;
  }

  @Override
  protected final void deleteGpuObjects() {}
}
