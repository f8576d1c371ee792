package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL11.GL_TEXTURE_1D;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_BINDING_1D;
import static org.lwjgl.opengl.GL11.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_BASE_LEVEL;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_BINDING_3D;
import static org.lwjgl.opengl.GL12.GL_TEXTURE_MAX_LEVEL;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_BINDING_CUBE_MAP;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP_POSITIVE_X;
import static org.lwjgl.opengl.GL21.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL30.GL_RENDERBUFFER_BINDING;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_1D_ARRAY;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_2D_ARRAY;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_BINDING_1D_ARRAY;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_BINDING_2D_ARRAY;
import static org.lwjgl.opengl.GL31.GL_TEXTURE_BINDING_RECTANGLE;
import static org.lwjgl.opengl.GL31.GL_TEXTURE_RECTANGLE;
import static org.lwjgl.opengl.GL32.GL_TEXTURE_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL32.GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
import static org.lwjgl.opengl.GL32.GL_TEXTURE_BINDING_2D_MULTISAMPLE;
import static org.lwjgl.opengl.GL32.GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY;
import static org.lwjgl.opengl.GL40.GL_TEXTURE_BINDING_CUBE_MAP_ARRAY;
import static org.lwjgl.opengl.GL40.GL_TEXTURE_CUBE_MAP_ARRAY;

import org.jspecify.annotations.Nullable;

/**
 * Sizes textures and renderbuffers. The driver is asked which one is bound: the calls that need to
 * know are rare and slow, and display lists and glPopAttrib change the bindings unseen.
 */
final class Images {
  /** OpenGL's own default for a texture's last level. */
  private static final int NO_LAST_LEVEL = 1000;

  private Images() {}

  /** Null for a proxy target, which only asks whether a texture would fit. */
  static @Nullable ImageObject bound(int target) {
    Context context = Contexts.current();
    int whole = isFace(target) ? GL_TEXTURE_CUBE_MAP : target;
    int binding = bindingOf(whole);
    if (binding == 0 || context.isGone() || !context.drawing.isExecuting()) {
      return null;
    }
    Kind kind = target == GL_RENDERBUFFER ? Kind.RENDERBUFFER : Kind.TEXTURE;
    ImageObject image = (ImageObject) context.living(kind, Drivers.get().bound(binding));
    if (image != null) {
      image.boundTo(whole);
    }
    return image;
  }

  static @Nullable ImageObject named(Kind kind, int name, String function) {
    return (ImageObject) Contexts.current().use(kind, name, function);
  }

  /** One level of the texture at that target is made anew, with those bytes. */
  static void define(
      int target, int level, int internal, int type, int width, int height, int depth, long bytes) {
    ImageObject image = width < 0 || height < 0 || depth < 0 ? null : bound(target);
    if (image == null) {
      return;
    }
    int face = isFace(target) ? target - GL_TEXTURE_CUBE_MAP_POSITIVE_X : 0;
    boolean reshaped = level == 0 && image.setShape(internal, type, width, height, depth, 0);
    tell(image, image.setImage(face, level, bytes) || reshaped);
    if (level == 0 && image.makesMipmaps) {
      addMipmaps(image, isFace(target) ? GL_TEXTURE_CUBE_MAP : target);
    }
  }

  /** Gives it so many levels, which can never be made anew. */
  static void store(
      @Nullable ImageObject image,
      int levels,
      int internal,
      int width,
      int height,
      int depth,
      int samples) {
    if (image != null && levels > 0 && width > 0 && height > 0 && depth > 0) {
      boolean reshaped = image.setShape(internal, 0, width, height, depth, samples);
      tell(image, image.allocate(levels, true) || reshaped);
    }
  }

  /** Gives it one level of samples, which the game may replace. */
  static void sample(
      @Nullable ImageObject image, int internal, int width, int height, int depth, int samples) {
    if (image != null && width >= 0 && height >= 0 && depth >= 0) {
      boolean reshaped = image.setShape(internal, 0, width, height, depth, samples);
      boolean resized = image.canGrow() ? image.allocate(1, false) : image.setImage(0, 0, 0);
      tell(image, resized || reshaped);
    }
  }

  /** The target is 0 if the game gave the texture by its name. */
  static void addMipmaps(@Nullable ImageObject image, int target) {
    if (image != null && image.canGrow()) {
      Driver driver = Drivers.get();
      int first = driver.textureLevel(target, image.name, GL_TEXTURE_BASE_LEVEL, 0);
      int last = driver.textureLevel(target, image.name, GL_TEXTURE_MAX_LEVEL, NO_LAST_LEVEL);
      tell(image, first == 0 ? image.setLevels(1, last) : image.obscure());
    }
  }

  static void obscure(@Nullable ImageObject image) {
    if (image != null) {
      tell(image, image.obscure());
    }
  }

  /** Pixels that come from a pixel buffer were counted when that was filled. */
  static void upload(long pixels, long bytes) {
    Context context = Contexts.current();
    if (pixels != 0 && context.bindings.buffer(GL_PIXEL_UNPACK_BUFFER) == null) {
      context.tally.uploaded(bytes);
    }
  }

  static boolean isReal(int target) {
    return isFace(target) || bindingOf(target) != 0;
  }

  private static void tell(ImageObject image, boolean changed) {
    if (changed) {
      Ledger.resized(image);
    }
  }

  private static boolean isFace(int target) {
    return target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
  }

  private static int bindingOf(int target) {
    return switch (target) {
      case GL_TEXTURE_1D -> GL_TEXTURE_BINDING_1D;
      case GL_TEXTURE_2D -> GL_TEXTURE_BINDING_2D;
      case GL_TEXTURE_3D -> GL_TEXTURE_BINDING_3D;
      case GL_TEXTURE_1D_ARRAY -> GL_TEXTURE_BINDING_1D_ARRAY;
      case GL_TEXTURE_2D_ARRAY -> GL_TEXTURE_BINDING_2D_ARRAY;
      case GL_TEXTURE_RECTANGLE -> GL_TEXTURE_BINDING_RECTANGLE;
      case GL_TEXTURE_CUBE_MAP -> GL_TEXTURE_BINDING_CUBE_MAP;
      case GL_TEXTURE_CUBE_MAP_ARRAY -> GL_TEXTURE_BINDING_CUBE_MAP_ARRAY;
      case GL_TEXTURE_2D_MULTISAMPLE -> GL_TEXTURE_BINDING_2D_MULTISAMPLE;
      case GL_TEXTURE_2D_MULTISAMPLE_ARRAY -> GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY;
      case GL_RENDERBUFFER -> GL_RENDERBUFFER_BINDING;
      default -> 0;
    };
  }
}
