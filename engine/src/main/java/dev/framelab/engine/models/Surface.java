package dev.framelab.engine.models;

import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_DIFFUSE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHACUTOFF;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHAMODE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_NAME;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_OPACITY;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_TWOSIDED;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_GLTF_MAPPINGFILTER_MAG_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_MAPPINGMODE_U_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_MAPPINGMODE_V_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_TEXTURE_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_UVTRANSFORM_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_UVWSRC_BASE;
import static org.lwjgl.assimp.Assimp.aiGetMaterialColor;
import static org.lwjgl.assimp.Assimp.aiGetMaterialFloatArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialIntegerArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialString;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Clamp;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Mirror;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Wrap;
import static org.lwjgl.assimp.Assimp.aiTextureType_BASE_COLOR;
import static org.lwjgl.assimp.Assimp.aiTextureType_DIFFUSE;
import static org.lwjgl.assimp.Assimp.aiTextureType_NONE;
import static org.lwjgl.assimp.Assimp.aiTextureType_OPACITY;

import dev.framelab.engine.assets.TextureData;
import dev.framelab.engine.resources.Colours;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIString;
import org.lwjgl.system.MemoryStack;

/** One of Assimp's materials, read as far as the engine can draw it. */
final class Surface {
  /** glTF uses OpenGL's numbers for its filters. */
  private static final int GLTF_NEAREST = 0x2600;

  private final AIMaterial material;
  private final ModelFormat format;

  /** Which of Assimp's kinds of texture gives the surface its colour. */
  private final int kind;

  private final Matrix3x2fc tiling;

  /** What a surface's alpha does. */
  enum Alpha {
    IGNORED,
    /** Pixels with too little alpha are not drawn, as around the edge of a leaf. */
    CUT_OUT,
    BLENDED
  }

  Surface(AIMaterial material, ModelFormat format) {
    this.material = material;
    this.format = format;
    boolean diffuse = !text(_AI_MATKEY_TEXTURE_BASE, aiTextureType_DIFFUSE).isEmpty();
    kind = diffuse ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
    tiling = readTiling();
  }

  String name() {
    return text(AI_MATKEY_NAME, aiTextureType_NONE);
  }

  /** The texture's file as the model spells it, or empty. */
  String texture() {
    return text(_AI_MATKEY_TEXTURE_BASE, kind);
  }

  int colour() {
    int rgb = Colours.WHITE;
    // Only in glTF does the colour multiply the texture. Elsewhere the texture replaces it, and
    // exporters leave it grey or black.
    // The material that Assimp makes up for a file with none is grey, which would dim vertex
    // colours.
    if (format == ModelFormat.GLTF || (texture().isEmpty() && !name().equals("DefaultMaterial"))) {
      try (MemoryStack stack = MemoryStack.stackPush()) {
        AIColor4D colour = AIColor4D.malloc(stack).set(1, 1, 1, 1);
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, aiTextureType_NONE, 0, colour);
        rgb = argb(colour, format);
      }
    }
    return toByte(alpha() == Alpha.IGNORED ? 1 : opacity()) << 24 | (rgb & 0xFFFFFF);
  }

  Alpha alpha() {
    String mode = text(AI_MATKEY_GLTF_ALPHAMODE, aiTextureType_NONE);
    if (!mode.isEmpty()) {
      return mode.equals("BLEND")
          ? Alpha.BLENDED
          : mode.equals("MASK") ? Alpha.CUT_OUT : Alpha.IGNORED;
    }
    if (opacity() < 1) {
      return Alpha.BLENDED;
    }
    // OBJ and FBX say that a texture's alpha matters by naming a texture for the opacity too.
    boolean masked = !text(_AI_MATKEY_TEXTURE_BASE, aiTextureType_OPACITY).isEmpty();
    return masked ? Alpha.CUT_OUT : Alpha.IGNORED;
  }

  /** The least alpha that a cut-out draws. */
  float cutOff() {
    return numbers(AI_MATKEY_GLTF_ALPHACUTOFF, aiTextureType_NONE, 0.5f)[0];
  }

  boolean isTwoSided() {
    return integer(AI_MATKEY_TWOSIDED, aiTextureType_NONE, 0) != 0;
  }

  TextureData.Filter filter() {
    return integer(_AI_MATKEY_GLTF_MAPPINGFILTER_MAG_BASE, kind, 0) == GLTF_NEAREST
        ? TextureData.Filter.NEAREST
        : TextureData.Filter.LINEAR;
  }

  /** The engine has one wrap for both directions. If only one of them clamps, the other decides. */
  TextureData.Wrap wrap() {
    int across = integer(_AI_MATKEY_MAPPINGMODE_U_BASE, kind, aiTextureMapMode_Wrap);
    int down = integer(_AI_MATKEY_MAPPINGMODE_V_BASE, kind, aiTextureMapMode_Wrap);
    return switch (across == aiTextureMapMode_Clamp ? down : across) {
      case aiTextureMapMode_Clamp -> TextureData.Wrap.CLAMP;
      case aiTextureMapMode_Mirror -> TextureData.Wrap.MIRROR;
      default -> TextureData.Wrap.REPEAT;
    };
  }

  /** Which of a mesh's sets of texture coordinates the texture uses. */
  int coordinateSet() {
    return integer(_AI_MATKEY_UVWSRC_BASE, kind, 0);
  }

  /** How the material moves, turns and scales texture coordinates, with (0, 0) at the top left. */
  Matrix3x2fc tiling() {
    return tiling;
  }

  /** glTF's colours measure light, where the engine's are those of the screen (sRGB). */
  static int argb(AIColor4D colour, ModelFormat format) {
    int argb = toByte(colour.a());
    for (float channel : new float[] {colour.r(), colour.g(), colour.b()}) {
      argb = argb << 8 | toByte(format == ModelFormat.GLTF ? srgb(channel) : channel);
    }
    return argb;
  }

  private static double srgb(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }

  private static int toByte(double channel) {
    return (int) Math.round(255 * Math.max(0, Math.min(1, channel)));
  }

  private float opacity() {
    float opacity = numbers(AI_MATKEY_OPACITY, aiTextureType_NONE, 1)[0];
    // Exporters of OBJ and FBX disagree on which end is clear, and nobody models what cannot be
    // seen.
    return opacity <= 0 && format != ModelFormat.GLTF ? 1 : opacity;
  }

  /** Assimp's own transform starts at the bottom left, and turns about the image's centre. */
  private Matrix3x2fc readTiling() {
    float[] given = numbers(_AI_MATKEY_UVTRANSFORM_BASE, kind, 0, 0, 1, 1, 0);
    float scaleU = given[2];
    float scaleV = given[3];
    float angle = format == ModelFormat.GLTF ? given[4] : 0;
    float cos = (float) Math.cos(angle);
    float sin = (float) Math.sin(angle);
    return new Matrix3x2f()
        .translate(
            given[0] - scaleU * (1 - cos - sin) / 2,
            1 - scaleV - given[1] + scaleV * (cos - sin - 1) / 2)
        .rotate(angle)
        .scale(scaleU, scaleV);
  }

  private String text(String key, int textureKind) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      AIString text = AIString.calloc(stack);
      aiGetMaterialString(material, key, textureKind, 0, text);
      return AssimpScene.text(text);
    }
  }

  private int integer(String key, int textureKind, int otherwise) {
    int[] value = {0};
    int found = aiGetMaterialIntegerArray(material, key, textureKind, 0, value, new int[] {1});
    return found == aiReturn_SUCCESS ? value[0] : otherwise;
  }

  private float[] numbers(String key, int textureKind, float... otherwise) {
    float[] values = otherwise.clone();
    int[] count = {values.length};
    int found = aiGetMaterialFloatArray(material, key, textureKind, 0, values, count);
    return found == aiReturn_SUCCESS ? values : otherwise;
  }
}
