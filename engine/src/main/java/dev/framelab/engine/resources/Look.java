package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Effect;

/** What a pair is drawn with: an effect by itself, or a material that holds one. */
public abstract class Look extends GpuAsset implements Effect {
  Look(AssetSystem system, String name) {
    super(system, name);
  }

  /** Returns the shaders and the render state. */
  public abstract GpuEffect effect();
}
