package dev.framelab.engine.opengl;

import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBufferBase;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;

import dev.framelab.engine.limits.Limits;
import dev.framelab.engine.resources.GpuTexture;
import dev.framelab.engine.resources.PackedMaterial;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The uniform buffer and the texture units through which shaders read a material. What a material
 * does not fill has a default: a white texture, and constants of white and zeros. Like a context,
 * this belongs to a thread.
 */
final class GlMaterialSlots {
  private static final ThreadLocal<GlMaterialSlots> CURRENT =
      ThreadLocal.withInitial(GlMaterialSlots::new);

  private int white;
  private int defaultConstants;
  private @Nullable GlMaterial bound;

  private GlMaterialSlots() {}

  static GlMaterialSlots current() {
    return CURRENT.get();
  }

  /** Makes the defaults if they do not exist yet. A game with no materials never calls this. */
  void prepare() {
    if (white == 0) {
      white = GlTexture.white();
      defaultConstants = GlMaterial.bufferOf(PackedMaterial.defaultConstants());
      fill(defaultConstants, List.of());
    }
  }

  /** Binds a material, or the defaults for null. */
  void bind(@Nullable GlMaterial material) {
    if (material != bound) {
      bound = material;
      if (material == null) {
        fill(defaultConstants, List.of());
      } else {
        fill(material.buffer, material.textures());
      }
    }
  }

  void release() {
    if (white != 0) {
      glDeleteTextures(GlObjects.deleted(white));
      glDeleteBuffers(GlObjects.deleted(defaultConstants));
    }
    CURRENT.remove();
  }

  private void fill(int constants, List<GpuTexture> textures) {
    glBindBufferBase(GL_UNIFORM_BUFFER, GlPrograms.MATERIAL_BINDING, constants);
    for (int unit = 0; unit < Limits.MATERIAL_TEXTURES; unit++) {
      glActiveTexture(GL_TEXTURE0 + unit);
      glBindTexture(
          GL_TEXTURE_2D, unit < textures.size() ? ((GlTexture) textures.get(unit)).texture : white);
    }
  }
}
