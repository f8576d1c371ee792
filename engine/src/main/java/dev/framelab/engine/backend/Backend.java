package dev.framelab.engine.backend;

import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.AssetDevice;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import java.nio.FloatBuffer;
import java.util.Optional;

/** All that the engine asks of a graphics API. Render thread only; a frame allocates nothing. */
public interface Backend extends AssetDevice {
  /** Opens a back end on the calling thread, or throws {@link GraphicsUnavailableException}. */
  @FunctionalInterface
  interface Factory {
    Backend open(Settings settings, WindowState window, boolean vsync);
  }

  /** What is drawing, for the log and the probes. */
  record Description(
      String api,
      String renderer,
      String surface,
      Class<? extends GpuMesh> meshClass,
      Class<? extends GpuEffect> effectClass,
      int constantBufferBytes,
      int framebufferBytesPerPixel) {}

  Description describe();

  /** Passes the window's keys, size and close request on to the {@link WindowState}. */
  void pollEvents();

  /** Starts a picture of the window's present size. */
  void clear(float red, float green, float blue);

  void uploadFrameConstants(float[] constants);

  /** Sets local-to-world, which is the identity until this is first called. */
  void uploadDrawConstants(float[] matrices, int offset);

  void bind(GpuEffect effect);

  void draw(GpuMesh mesh);

  /**
   * Binds an effect for {@link #drawInstances} and returns true; or, if its shaders cannot take
   * their transform that way, binds it for {@link #draw} and returns false.
   */
  boolean bindInstanced(GpuEffect effect);

  /**
   * Draws a mesh once for each local-to-world matrix that remains in the direct buffer, in order.
   */
  void drawInstances(GpuMesh mesh, FloatBuffer transforms);

  /** Shows the picture, or reads it back for a host. */
  void present();

  /** Waits for the screen's refresh, where a present has left that to be done. */
  default void awaitVsync() {}

  /** How long the GPU took over the picture just presented, or -1 if that is not known. */
  default long gpuNanos() {
    return -1;
  }

  /** Empty unless the engine is hosted. */
  default Optional<Inspection> inspection() {
    return Optional.empty();
  }

  /** Frees its own GPU objects and the context, and returns how many objects nobody had deleted. */
  int close();
}
