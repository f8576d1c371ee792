package dev.framelab.engine.resources;

import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.shaders.ShaderText;

/** The part of an effect that every back end has. */
public abstract class GpuEffect extends Look {
  private final byte renderState;

  protected GpuEffect(AssetSystem system, String name, int renderState) {
    super(system, name);
    this.renderState = (byte) renderState;
  }

  @Override
  public final String kind() {
    return "effect";
  }

  @Override
  public final GpuEffect effect() {
    return this;
  }

  public final boolean has(RenderState state) {
    return (renderState & state.bit()) != 0;
  }

  /** The bits of every state that is on. */
  public final int renderState() {
    return renderState;
  }

  /** Whether the effect's shaders can take a transform from each instance of a batched draw. */
  public abstract boolean canInstance();

  /** Takes new shaders, or throws and keeps the old ones. Render thread only. */
  protected abstract void recompile(ShaderText vertex, ShaderText fragment);
}
