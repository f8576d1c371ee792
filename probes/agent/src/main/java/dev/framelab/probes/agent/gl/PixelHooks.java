package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;

import dev.framelab.probes.agent.hook.Hook;

/** Sees the calls that make one level of a texture, or send pixels to one. */
public final class PixelHooks {
  private PixelHooks() {}

  @Hook("glTexImage1D")
  public static void image1d(
      int target,
      int level,
      int internal,
      int width,
      int border,
      int format,
      int type,
      long pixels) {
    image3d(target, level, internal, width, 1, 1, border, format, type, pixels);
  }

  @Hook("glTexImage2D")
  public static void image2d(
      int target,
      int level,
      int internal,
      int width,
      int height,
      int border,
      int format,
      int type,
      long pixels) {
    image3d(target, level, internal, width, height, 1, border, format, type, pixels);
  }

  @Hook({"glTexImage3D", "glTexImage3DNV"})
  public static void image3d(
      int target,
      int level,
      int internal,
      int width,
      int height,
      int depth,
      int border,
      int format,
      int type,
      long pixels) {
    if (Images.isReal(target)) {
      long bytes = Formats.storedBytes(internal, type, width, height, depth);
      Images.define(target, level, internal, type, width, height, depth, bytes);
      Images.upload(pixels, Formats.sentBytes(format, type, width, height, depth));
    }
  }

  @Hook("glCompressedTexImage1D")
  public static void compressed1d(
      int target, int level, int internal, int width, int border, int size, long data) {
    compressed3d(target, level, internal, width, 1, 1, border, size, data);
  }

  @Hook("glCompressedTexImage2D")
  public static void compressed2d(
      int target, int level, int internal, int width, int height, int border, int size, long data) {
    compressed3d(target, level, internal, width, height, 1, border, size, data);
  }

  @Hook({"glCompressedTexImage3D", "glCompressedTexImage3DNV"})
  public static void compressed3d(
      int target,
      int level,
      int internal,
      int width,
      int height,
      int depth,
      int border,
      int size,
      long data) {
    if (Images.isReal(target) && size >= 0) {
      Images.define(target, level, internal, 0, width, height, depth, size);
      Images.upload(data, size);
    }
  }

  @Hook("glCopyTexImage1D")
  public static void copied1d(int target, int level, int internal, int x, int y, int width) {
    copied2d(target, level, internal, x, y, width, 1);
  }

  @Hook("glCopyTexImage2D")
  public static void copied2d(
      int target, int level, int internal, int x, int y, int width, int height) {
    long bytes = Formats.storedBytes(internal, 0, width, height, 1);
    Images.define(target, level, internal, 0, width, height, 1, bytes);
  }

  @Hook({"glTexSubImage1D", "glTextureSubImage1D"})
  public static void part1d(
      int texture, int level, int x, int width, int format, int type, long pixels) {
    Images.upload(pixels, Formats.sentBytes(format, type, width, 1, 1));
  }

  @Hook({"glTexSubImage2D", "glTextureSubImage2D"})
  public static void part2d(
      int texture,
      int level,
      int x,
      int y,
      int width,
      int height,
      int format,
      int type,
      long pixels) {
    Images.upload(pixels, Formats.sentBytes(format, type, width, height, 1));
  }

  @Hook({"glTexSubImage3D", "glTexSubImage3DNV", "glTextureSubImage3D"})
  public static void part3d(
      int texture,
      int level,
      int x,
      int y,
      int z,
      int width,
      int height,
      int depth,
      int format,
      int type,
      long pixels) {
    Images.upload(pixels, Formats.sentBytes(format, type, width, height, depth));
  }

  @Hook({"glCompressedTexSubImage1D", "glCompressedTextureSubImage1D"})
  public static void compressedPart1d(
      int texture, int level, int x, int width, int format, int size, long data) {
    Images.upload(data, size);
  }

  @Hook({"glCompressedTexSubImage2D", "glCompressedTextureSubImage2D"})
  public static void compressedPart2d(
      int texture,
      int level,
      int x,
      int y,
      int width,
      int height,
      int format,
      int size,
      long data) {
    Images.upload(data, size);
  }

  @Hook({
    "glCompressedTexSubImage3D",
    "glCompressedTexSubImage3DNV",
    "glCompressedTextureSubImage3D"
  })
  public static void compressedPart3d(
      int texture,
      int level,
      int x,
      int y,
      int z,
      int width,
      int height,
      int depth,
      int format,
      int size,
      long data) {
    Images.upload(data, size);
  }

  /** The old EXT_direct_state_access puts other parameters first, and is not followed. */
  @Hook({
    "glTextureImage1DEXT",
    "glTextureImage2DEXT",
    "glTextureImage3DEXT",
    "glCompressedTextureImage1DEXT",
    "glCompressedTextureImage2DEXT",
    "glCompressedTextureImage3DEXT",
    "glCopyTextureImage1DEXT",
    "glCopyTextureImage2DEXT"
  })
  public static void oldDirectImage(int texture) {
    Images.obscure((ImageObject) Contexts.current().living(Kind.TEXTURE, texture));
    oldDirectPart();
  }

  @Hook({
    "glTextureSubImage1DEXT",
    "glTextureSubImage2DEXT",
    "glTextureSubImage3DEXT",
    "glCompressedTextureSubImage1DEXT",
    "glCompressedTextureSubImage2DEXT",
    "glCompressedTextureSubImage3DEXT",
    "glMultiTexImage1DEXT",
    "glMultiTexImage2DEXT",
    "glMultiTexImage3DEXT",
    "glMultiTexSubImage1DEXT",
    "glMultiTexSubImage2DEXT",
    "glMultiTexSubImage3DEXT",
    "glCompressedMultiTexImage1DEXT",
    "glCompressedMultiTexImage2DEXT",
    "glCompressedMultiTexImage3DEXT",
    "glCompressedMultiTexSubImage1DEXT",
    "glCompressedMultiTexSubImage2DEXT",
    "glCompressedMultiTexSubImage3DEXT"
  })
  public static void oldDirectPart() {
    Contexts.current().tally.uploaded(UNKNOWN);
  }
}
