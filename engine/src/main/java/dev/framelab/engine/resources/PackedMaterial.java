package dev.framelab.engine.resources;

import dev.framelab.engine.assets.AssetException;
import dev.framelab.engine.assets.MaterialData;
import dev.framelab.engine.assets.Texture;
import dev.framelab.engine.limits.Limits;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Checked material data, in the form that every back end takes. */
public record PackedMaterial(
    GpuEffect effect, List<GpuTexture> textures, int colour, Vector4fc values) {
  /** The block {@code MaterialConstants} is the colour and then the values, four floats each. */
  public static final int CONSTANT_BYTES = 32;

  static PackedMaterial of(String name, MaterialData data) {
    if (!(data.effect() instanceof GpuEffect effect)) {
      throw failure(name, "it needs an effect from Assets.loadEffect, but got " + data.effect());
    }
    if (data.textures().size() > Limits.MATERIAL_TEXTURES) {
      throw failure(
          name,
          "it has %s textures, but the limit is %s"
              .formatted(data.textures().size(), Limits.MATERIAL_TEXTURES));
    }
    if (!data.values().isFinite()) {
      throw failure(name, "one of its values is NaN or infinite");
    }
    List<GpuTexture> textures = new ArrayList<>();
    for (Texture given : data.textures()) {
      if (!(given instanceof GpuTexture texture)) {
        throw failure(name, "it needs textures from Assets.loadTexture, but got " + given);
      }
      textures.add(texture);
    }
    return new PackedMaterial(effect, List.copyOf(textures), data.colour(), data.values());
  }

  /** Returns the contents of its constant buffer. */
  public float[] constants() {
    return constants(colour, values);
  }

  /** Returns what the shaders of an effect read when it is submitted with no material. */
  public static float[] defaultConstants() {
    return constants(Colours.WHITE, new Vector4f(0));
  }

  List<GpuAsset> held() {
    return Stream.<GpuAsset>concat(Stream.of(effect), textures.stream()).toList();
  }

  private static float[] constants(int colour, Vector4fc values) {
    FloatBuffer floats = Colours.put(colour, FloatBuffer.allocate(CONSTANT_BYTES / Float.BYTES));
    return floats.put(values.x()).put(values.y()).put(values.z()).put(values.w()).array();
  }

  private static AssetException failure(String name, String cause) {
    return new AssetException("Cannot load material '" + name + "': " + cause + ".");
  }
}
