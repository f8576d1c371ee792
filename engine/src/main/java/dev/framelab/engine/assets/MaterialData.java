package dev.framelab.engine.assets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/**
 * What a material is loaded from. It takes no references; the load does. Immutable, so any thread
 * may use it.
 */
public final class MaterialData {
  private static final int WHITE = 0xFFFFFFFF;

  private final Effect effect;
  private final List<Texture> textures;
  private final int colour;
  private final Vector4fc values;

  private MaterialData(Effect effect, List<Texture> textures, int colour, Vector4fc values) {
    this.effect = effect;
    this.textures = textures;
    this.colour = colour;
    this.values = values;
  }

  /**
   * {@return a white material with no textures, whose values are all 0}
   *
   * @param effect its shaders and render state
   */
  public static MaterialData of(Effect effect) {
    return new MaterialData(
        requireNonNull(effect, "A material needs an effect."), List.of(), WHITE, new Vector4f(0));
  }

  /**
   * {@return the same material with these textures}
   *
   * @param textures at most four, which shaders number from 0
   */
  public MaterialData withTextures(Texture... textures) {
    return new MaterialData(effect, List.of(textures), colour, values);
  }

  /**
   * {@return the same material with a colour, which shaders read as <code>materialColour</code>}
   *
   * @param argb the colour, as {@code 0xAARRGGBB}
   */
  public MaterialData withColour(int argb) {
    return new MaterialData(effect, textures, argb, values);
  }

  /**
   * {@return the same material with four numbers, which shaders read as
   * <code>materialValues</code>} {@link Shader#LIT_FRAGMENT} takes the first three as the direction
   * towards the light.
   *
   * @param x the first
   * @param y the second
   * @param z the third
   * @param w the fourth
   */
  public MaterialData withValues(float x, float y, float z, float w) {
    return new MaterialData(effect, textures, colour, new Vector4f(x, y, z, w));
  }

  /** {@return the effect} */
  public Effect effect() {
    return effect;
  }

  /** {@return the textures, in order} */
  public List<Texture> textures() {
    return textures;
  }

  /** {@return the colour, as <code>0xAARRGGBB</code>} */
  public int colour() {
    return colour;
  }

  /** {@return the four numbers} */
  public Vector4fc values() {
    return values;
  }
}
