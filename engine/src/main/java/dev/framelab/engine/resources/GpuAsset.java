package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Asset;
import java.util.List;

/**
 * What all assets share. A back end adds its GPU handles as fields of a subclass, so that an asset
 * is one flat object, as it is in C++.
 */
public abstract class GpuAsset extends ReferenceCounted implements Asset {
  private final String name;
  private final AssetSystem system;
  private AssetWatcher watcher = AssetWatcher.NONE;

  GpuAsset(AssetSystem system, String name) {
    this.system = system;
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  /** Returns what messages call this kind of asset, such as "mesh". */
  public abstract String kind();

  /** Returns the assets to which this one holds a reference, from its load to its destruction. */
  public List<GpuAsset> held() {
    return List.of();
  }

  @Override
  public final int references() {
    return total(counts());
  }

  @Override
  public final void retain() {
    if (retainFor(GAME)) {
      watcher.gameChanged(1);
    }
  }

  @Override
  public final void release() {
    if (decrement(GAME)) {
      watcher.gameChanged(-1);
    } else {
      system.faults().report(Fault.OVER_RELEASE, this);
    }
  }

  /** Takes a frame's reference, or reports why it cannot and returns false. */
  public final boolean retainForFrame() {
    return retainFor(ENGINE);
  }

  public final void releaseForFrame() {
    decrement(ENGINE);
  }

  /** Takes a reference for another asset, or reports why it cannot and returns false. */
  final boolean retainForHolder() {
    boolean retained = retainFor(ENGINE);
    if (retained) {
      watcher.holderChanged(1);
    }
    return retained;
  }

  final void releaseForHolder() {
    watcher.holderChanged(-1);
    decrement(ENGINE);
  }

  public final AssetWatcher watcher() {
    return watcher;
  }

  /** The load calls this once, before the game or any frame can see the asset. */
  final void setWatcher(AssetWatcher watcher) {
    this.watcher = watcher;
  }

  private boolean retainFor(int holder) {
    Fault fault = increment(holder);
    if (fault != null) {
      system.faults().report(fault, this);
    }
    return fault == null;
  }

  @Override
  final void roseTo(int references) {
    watcher.roseTo(references);
  }

  @Override
  final void destroy() {
    system.destroy(this);
  }

  /** Deletes the GPU objects. Render thread only. */
  protected abstract void deleteGpuObjects();

  @Override
  public final String toString() {
    return kind() + " '" + name + "'";
  }
}
