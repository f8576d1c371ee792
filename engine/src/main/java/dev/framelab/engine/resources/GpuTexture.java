package dev.framelab.engine.resources;

import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.assets.TextureData;

/** The part of a texture that every back end has. */
public abstract class GpuTexture extends GpuAsset implements Texture {
  private final int width;
  private final int height;
  private final TextureData.Filter filter;
  private final TextureData.Wrap wrap;

  protected GpuTexture(AssetSystem system, String name, PackedTexture data) {
    super(system, name);
    width = data.width();
    height = data.height();
    filter = data.filter();
    wrap = data.wrap();
  }

  @Override
  public final String kind() {
    return "texture";
  }

  @Override
  public final int width() {
    return width;
  }

  @Override
  public final int height() {
    return height;
  }

  public final TextureData.Filter filter() {
    return filter;
  }

  public final TextureData.Wrap wrap() {
    return wrap;
  }

  /** Returns how many images it has: the whole one, and its mipmaps. */
  public final int levels() {
    return PackedTexture.levels(width, height);
  }

  /** Returns the bytes of all its levels' pixels. A driver may add padding, and does not tell. */
  public final long gpuBytes() {
    return PackedTexture.offset(width, height, levels());
  }
}
