package dev.framelab.probes.agent.gl;

import static org.lwjgl.opengl.GL12.GL_TEXTURE_3D;
import static org.lwjgl.opengl.GL13.GL_TEXTURE_CUBE_MAP;
import static org.lwjgl.opengl.GL30.GL_TEXTURE_1D_ARRAY;

import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.RecordType;
import java.util.Arrays;

/**
 * A texture or a renderbuffer, with the bytes of each level of each face. A method that changes it
 * returns whether it did, and its caller then tells the ledger.
 */
final class ImageObject extends GlObject {
  private static final int MAX_LEVELS = 32;
  private static final int CUBE_FACES = 6;

  /** Whether a new first level brings the others with it, as in OpenGL 1.4. */
  boolean makesMipmaps;

  private int target;
  private long[] images = {};
  private boolean fixed;
  private boolean opaque;
  private long toldBytes;
  private String toldDetail = "";

  // These describe the first level.
  private int internal;
  private int type;
  private int width;
  private int height;
  private int depth;
  private int samples;

  ImageObject(Kind kind, int name) {
    super(kind, name);
  }

  /** The first target that a texture is bound to says what it is for good. */
  void boundTo(int first) {
    if (target == 0) {
      target = first;
    }
  }

  /** Gives one level of one face its bytes. */
  synchronized boolean setImage(int face, int level, long bytes) {
    if (fixed || level < 0 || level >= MAX_LEVELS) {
      return false;
    }
    int at = level * faces() + face;
    if (at >= images.length) {
      images = Arrays.copyOf(images, at + 1);
    }
    boolean changed = images[at] != bytes;
    images[at] = bytes;
    return changed;
  }

  /** Describes the first level. The type is that of the pixels which came with it, or 0. */
  synchronized boolean setShape(
      int internal, int type, int width, int height, int depth, int samples) {
    if (fixed) {
      return false;
    }
    boolean changed =
        internal != this.internal
            || width != this.width
            || height != this.height
            || depth != this.depth
            || samples != this.samples;
    this.internal = internal;
    this.type = type;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.samples = samples;
    return changed;
  }

  /** Sizes the levels in that range from the first one, as far as there are any. */
  synchronized boolean setLevels(int first, int last) {
    if (!canGrow()) {
      return false;
    }
    boolean flat = target == GL_TEXTURE_1D_ARRAY;
    boolean solid = target == GL_TEXTURE_3D;
    int longest = Math.max(width, Math.max(flat ? 1 : height, solid ? depth : 1));
    boolean changed = false;
    for (int level = first; level <= last && longest >> level > 0; level++) {
      long bytes =
          Formats.storedBytes(
              internal,
              type,
              Math.max(1, width >> level),
              flat ? height : Math.max(1, height >> level),
              solid ? Math.max(1, depth >> level) : depth);
      for (int face = 0; face < faces(); face++) {
        changed |= setImage(face, level, bytes == UNKNOWN ? UNKNOWN : bytes * Math.max(1, samples));
      }
    }
    return changed;
  }

  /** Gives it so many levels of the shape that it has, in place of all others. */
  synchronized boolean allocate(int levels, boolean forGood) {
    if (forGood && !fixed) {
      Arrays.fill(images, 0);
      opaque = false;
    }
    boolean changed = setLevels(0, levels - 1);
    fixed |= forGood;
    return changed;
  }

  /** Whether it has a first level, and may get others. */
  synchronized boolean canGrow() {
    return !fixed && width > 0 && height > 0 && depth > 0;
  }

  /** It has been changed in a way that is not followed. */
  synchronized boolean obscure() {
    boolean changed = !opaque;
    opaque = true;
    return changed;
  }

  @Override
  synchronized void tellSize(Lane lane) {
    long bytes = 0;
    int levels = 0;
    for (int at = 0, counted = -1; at < images.length; at++) {
      bytes = bytes == UNKNOWN || images[at] == UNKNOWN ? UNKNOWN : bytes + images[at];
      if (images[at] != 0 && at / faces() != counted) {
        counted = at / faces();
        levels++;
      }
    }
    bytes = opaque ? UNKNOWN : bytes;
    String detail = opaque || internal == 0 ? "" : detail(levels);
    if (bytes != toldBytes || !detail.equals(toldDetail)) {
      toldBytes = bytes;
      toldDetail = detail;
      lane.write(RecordType.SIZED, 0, key, bytes, detail);
    }
  }

  private int faces() {
    return target == GL_TEXTURE_CUBE_MAP ? CUBE_FACES : 1;
  }

  private String detail(int levels) {
    StringBuilder text = new StringBuilder().append(width).append(" × ").append(height);
    if (depth > 1) {
      text.append(" × ").append(depth);
    }
    text.append(", ").append(Formats.name(internal));
    if (faces() > 1) {
      text.append(", cube map");
    }
    if (samples > 1) {
      text.append(", ").append(samples).append(" samples");
    }
    if (levels > 1) {
      text.append(", ").append(levels).append(" levels");
    }
    return text.toString();
  }
}
