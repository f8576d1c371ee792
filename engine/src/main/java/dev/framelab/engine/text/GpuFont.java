package dev.framelab.engine.text;

import dev.framelab.engine.assets.Asset;
import dev.framelab.engine.assets.Effect;
import dev.framelab.engine.assets.Font;
import dev.framelab.engine.assets.Material;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Mesh;
import dev.framelab.engine.assets.MeshData;
import dev.framelab.engine.assets.RenderState;
import dev.framelab.engine.assets.Shader;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.resources.AssetSystem;
import dev.framelab.engine.resources.Bundle;
import dev.framelab.engine.resources.GpuAsset;
import java.util.ArrayList;
import java.util.List;

/** The engine's font. It is made of ordinary assets, so no back end knows about text. */
public final class GpuFont extends Bundle implements Font {
  public static final String NAME = "font";

  final Mesh tile;
  final Material ink;

  private GpuFont(AssetSystem system, Mesh tile, Material ink) {
    super(system, NAME, List.of((GpuAsset) tile, (GpuAsset) ink));
    this.tile = tile;
    this.ink = ink;
  }

  public static Font load(AssetSystem system) {
    return system.load(() -> assemble(system));
  }

  private static Font assemble(AssetSystem system) {
    List<Asset> parts = new ArrayList<>();
    try {
      Mesh tile = system.loadMesh("glyph", tile());
      parts.add(tile);
      Texture atlas = system.loadTexture("glyph atlas", new GlyphAtlas().image());
      parts.add(atlas);
      Effect effect =
          system.loadEffect(
              "text",
              Shader.resource(GpuFont.class, "text.vert"),
              Shader.resource(GpuFont.class, "text.frag"),
              RenderState.ALPHA_BLENDING);
      parts.add(effect);
      Material ink =
          system.loadMaterial(
              "ink",
              MaterialData.of(effect)
                  .withTextures(atlas)
                  .withValues(GlyphAtlas.COLUMNS, GlyphAtlas.ROWS, GlyphAtlas.REACH, 0));
      parts.add(ink);
      return system.adopt(new GpuFont(system, tile, ink));
    } finally {
      // Each part now has a holder with a reference of its own, unless the load has failed.
      parts.forEach(Asset::release);
    }
  }

  /** One tile of the atlas, measured in dots from the left end of its glyph's baseline. */
  private static MeshData tile() {
    float left = -1;
    float right = left + GlyphAtlas.TILE_WIDTH;
    float top = TextLine.CAPITAL_HEIGHT + 1;
    float bottom = top - GlyphAtlas.TILE_HEIGHT;
    float[] corners = {left, bottom, 0, right, bottom, 0, right, top, 0, left, top, 0};
    return MeshData.of(corners, 0, 1, 2, 0, 2, 3).withTextureCoordinates(0, 1, 1, 1, 1, 0, 0, 0);
  }

  @Override
  public String kind() {
    return "font";
  }
}
