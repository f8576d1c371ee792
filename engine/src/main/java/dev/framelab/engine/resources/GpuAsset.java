package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.Mesh;

/**
 * What meshes and effects share. A back end adds its GPU handles as fields of a subclass, so that
 * an asset is one flat object, as it is in C++.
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
    return retainFor(FRAME);
  }

  public final void releaseForFrame() {
    decrement(FRAME);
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
    return (this instanceof Mesh ? "mesh '" : "effect '") + name + "'";
  }
}
