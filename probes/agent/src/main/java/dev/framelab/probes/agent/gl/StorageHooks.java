package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL14.GL_GENERATE_MIPMAP;

import dev.framelab.probes.agent.hook.Hook;
import org.jspecify.annotations.Nullable;

/** Sees the calls that give a texture all its levels, or a renderbuffer its pixels. */
public final class StorageHooks {
  private StorageHooks() {}

  @Hook("glTexStorage1D")
  public static void storage1d(int target, int levels, int internal, int width) {
    storage3d(target, levels, internal, width, 1, 1);
  }

  @Hook("glTexStorage2D")
  public static void storage2d(int target, int levels, int internal, int width, int height) {
    storage3d(target, levels, internal, width, height, 1);
  }

  @Hook("glTexStorage3D")
  public static void storage3d(
      int target, int levels, int internal, int width, int height, int depth) {
    Images.store(Images.bound(target), levels, internal, width, height, depth, 0);
  }

  @Hook("glTextureStorage1D")
  public static void named1d(int name, int levels, int internal, int width) {
    Images.store(texture(name, "glTextureStorage1D"), levels, internal, width, 1, 1, 0);
  }

  @Hook("glTextureStorage2D")
  public static void named2d(int name, int levels, int internal, int width, int height) {
    Images.store(texture(name, "glTextureStorage2D"), levels, internal, width, height, 1, 0);
  }

  @Hook("glTextureStorage3D")
  public static void named3d(int name, int levels, int internal, int width, int height, int depth) {
    Images.store(texture(name, "glTextureStorage3D"), levels, internal, width, height, depth, 0);
  }

  @Hook("glTexStorage2DMultisample")
  public static void samples2d(int target, int samples, int internal, int width, int height) {
    samples3d(target, samples, internal, width, height, 1);
  }

  @Hook("glTexStorage3DMultisample")
  public static void samples3d(
      int target, int samples, int internal, int width, int height, int depth) {
    Images.store(Images.bound(target), 1, internal, width, height, depth, samples);
  }

  @Hook("glTextureStorage2DMultisample")
  public static void namedSamples2d(int name, int samples, int internal, int width, int height) {
    ImageObject image = texture(name, "glTextureStorage2DMultisample");
    Images.store(image, 1, internal, width, height, 1, samples);
  }

  @Hook("glTextureStorage3DMultisample")
  public static void namedSamples3d(
      int name, int samples, int internal, int width, int height, int depth) {
    ImageObject image = texture(name, "glTextureStorage3DMultisample");
    Images.store(image, 1, internal, width, height, depth, samples);
  }

  /** The old EXT_direct_state_access puts a target after the name, and is not followed. */
  @Hook({
    "glTextureStorage1DEXT",
    "glTextureStorage2DEXT",
    "glTextureStorage3DEXT",
    "glTextureStorage2DMultisampleEXT",
    "glTextureStorage3DMultisampleEXT",
    "glGenerateTextureMipmapEXT"
  })
  public static void oldDirect(int name) {
    Images.obscure((ImageObject) Contexts.current().living(Kind.TEXTURE, name));
  }

  @Hook({
    "glTexImage2DMultisample",
    "glRenderbufferStorageMultisample",
    "glRenderbufferStorageMultisampleANGLE",
    "glRenderbufferStorageMultisampleAPPLE",
    "glRenderbufferStorageMultisampleIMG",
    "glRenderbufferStorageMultisampleNV"
  })
  public static void looseSamples2d(int target, int samples, int internal, int width, int height) {
    looseSamples3d(target, samples, internal, width, height, 1);
  }

  @Hook("glTexImage3DMultisample")
  public static void looseSamples3d(
      int target, int samples, int internal, int width, int height, int depth) {
    Images.sample(Images.bound(target), internal, width, height, depth, samples);
  }

  @Hook("glRenderbufferStorage")
  public static void renderbuffer(int target, int internal, int width, int height) {
    looseSamples3d(target, 0, internal, width, height, 1);
  }

  @Hook("glNamedRenderbufferStorage")
  public static void namedRenderbuffer(int name, int internal, int width, int height) {
    namedSampledRenderbuffer(name, 0, internal, width, height);
  }

  @Hook("glNamedRenderbufferStorageMultisample")
  public static void namedSampledRenderbuffer(
      int name, int samples, int internal, int width, int height) {
    ImageObject image = Images.named(Kind.RENDERBUFFER, name, "glNamedRenderbufferStorage");
    Images.sample(image, internal, width, height, 1, samples);
  }

  @Hook("glGenerateMipmap")
  public static void mipmaps(int target) {
    Images.addMipmaps(Images.bound(target), target);
  }

  @Hook("glGenerateTextureMipmap")
  public static void namedMipmaps(int name) {
    Images.addMipmaps(texture(name, "glGenerateTextureMipmap"), 0);
  }

  @Hook("glTexParameteri")
  public static void parameter(int target, int parameter, int value) {
    ImageObject image = parameter == GL_GENERATE_MIPMAP ? Images.bound(target) : null;
    if (image != null) {
      image.makesMipmaps = value != 0;
    }
  }

  @Hook("glTexParameterf")
  public static void floatParameter(int target, int parameter, float value) {
    parameter(target, parameter, (int) value);
  }

  private static @Nullable ImageObject texture(int name, String function) {
    return Images.named(Kind.TEXTURE, name, function);
  }
}
