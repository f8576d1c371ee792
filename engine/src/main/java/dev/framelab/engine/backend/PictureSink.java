package dev.framelab.engine.backend;

import java.nio.ByteBuffer;

/** Where a hosted engine's pictures go. Render thread only. */
@FunctionalInterface
public interface PictureSink {
  /** A direct buffer for the next picture: blue, green, red and alpha bytes, bottom row first. */
  ByteBuffer bufferFor(int width, int height);
}
