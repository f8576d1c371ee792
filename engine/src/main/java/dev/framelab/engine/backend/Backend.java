package dev.framelab.engine.backend;

import dev.framelab.engine.game.Settings;
import dev.framelab.engine.resources.AssetDevice;
import dev.framelab.engine.resources.GpuEffect;
import dev.framelab.engine.resources.GpuMesh;
import dev.framelab.engine.resources.Look;
import java.nio.FloatBuffer;
import java.util.Optional;

/** All that the engine asks of a graphics API. Render thread only; a frame allocates nothing. */
public interface Backend extends AssetDevice {
  /** Opens a back end on the calling thread, or throws {@link GraphicsUnavailableException}. */
  @FunctionalInterface
  interface Factory {
    Backend open(Settings settings, WindowState window, boolean vsync);
  }

  /** Names the API and the GPU that draw, for the log and the probes. */
  record Description(
      String api,
      String renderer,
      String surface,
      Class<? extends GpuMesh> meshClass,
      Class<? extends GpuEffect> effectClass,
      int constantBufferBytes,
      int framebufferBytesPerPixel) {}

  Description describe();

  /** Starts a picture of the window's present size. */
  void clear(float red, float green, float blue);

  void uploadFrameConstants(float[] constants);

  /**
   * Sets local-to-world, which is the identity until this is first called, and the tint if the
   * game's {@link DrawFormat} has one.
   */
  void uploadDrawConstants(float[] matrices, int offset, int tint);

  /**
   * Binds an effect or a material for {@link #draw} or, if {@code instanced}, for {@link
   * #drawInstances}.
   */
  void bind(Look look, boolean instanced);

  void draw(GpuMesh mesh);

  /** Draws a mesh once for each {@link DrawFormat} that remains in the direct buffer, in order. */
  void drawInstances(GpuMesh mesh, FloatBuffer instances);

  /** Returns the screen that finished pictures are presented on. */
  Screen screen();

  /** Returns the frame inspector's tools, which only a back end with a host has. */
  default Optional<Inspection> inspection() {
    return Optional.empty();
  }

  /** Frees its own GPU objects and the context, and returns how many objects nobody had deleted. */
  int close();
}
