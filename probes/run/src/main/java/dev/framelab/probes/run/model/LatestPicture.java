package dev.framelab.probes.run.model;

import java.nio.IntBuffer;
import java.util.function.Consumer;

/** The newest picture, copied into one array that is used again and again. */
public final class LatestPicture {
  private Picture picture = new Picture(0, 0, new int[0]);
  private volatile long version;

  /** Rises with every picture; 0 until the first. */
  public long version() {
    return version;
  }

  /** Lends the picture for the length of the call, if there is one. */
  public synchronized void read(Consumer<Picture> reader) {
    if (version > 0) {
      reader.accept(picture);
    }
  }

  /** The result is good until the next call. */
  synchronized Picture set(int width, int height, IntBuffer bottomRowFirst) {
    int[] argb = picture.argb().length < width * height ? new int[width * height] : picture.argb();
    picture = Picture.flipped(width, height, bottomRowFirst, argb);
    version++;
    return picture;
  }
}
