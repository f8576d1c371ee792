package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_DEPTH_STENCIL;
import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_RENDER_TARGET;
import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_SHADER_RESOURCE;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_B8G8R8A8_UNORM;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_D24_UNORM_S8_UINT;

import dev.framelab.engine.backend.PictureSink;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/**
 * The textures that every picture is drawn into. It is drawn upside down, bottom row first as in
 * OpenGL, so that both back ends number pixels alike and a read-back is a plain copy.
 */
final class Canvas {
  static final int COLOUR_FORMAT = DXGI_FORMAT_B8G8R8A8_UNORM;

  /** A pixel is four colour bytes in one texture, and three of depth and a stencil in the other. */
  static final int PIXEL_BYTES = 4;

  private final Device device;
  private final Context context;
  private int width;
  private int height;
  private long colour;
  private long colourView;
  private long shaderView;
  private long depth;
  private long depthView;

  /** The CPU cannot read a render target, so the first read makes this texture to copy it into. */
  private long staging;

  Canvas(Gpu gpu) {
    device = gpu.device();
    context = gpu.context();
  }

  /** Starts a picture. */
  void clear(float red, float green, float blue) {
    bind();
    context.clearColour(colourView, red, green, blue);
    context.clearDepthAndStencil(depthView);
  }

  void bind() {
    context.setTargets(colourView, depthView);
    context.setViewport(0, 0, width, height);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Returns the view through which a shader reads the picture, or 0 before the first picture. */
  long shaderView() {
    return shaderView;
  }

  void read(PictureSink sink) {
    if (staging == 0) {
      staging = device.readableTexture(width, height, COLOUR_FORMAT);
    }
    ByteBuffer picture = sink.bufferFor(width, height);
    long rowBytes = (long) width * PIXEL_BYTES;
    if (picture.remaining() < rowBytes * height) {
      throw new IllegalArgumentException("The host's buffer is too small for the picture.");
    }
    context.copy(colour, staging);
    context.readRows(staging, MemoryUtil.memAddress(picture), rowBytes, height);
  }

  /** Aims draws at the depth and stencil of one pixel. The top left is (0, 0). */
  void bindPixel(int x, int y) {
    context.setTargets(0, depthView);
    context.setViewport(x, height - 1 - y, 1, 1);
  }

  void release() {
    ComObjects.releaseAll(staging, depthView, depth, shaderView, colourView, colour);
    staging = depthView = depth = shaderView = colourView = colour = 0;
    width = height = 0;
  }

  void resize(int newWidth, int newHeight) {
    if (newWidth == width && newHeight == height) {
      return;
    }
    context.unbindTargets();
    release();
    colour =
        device.texture(
            newWidth,
            newHeight,
            COLOUR_FORMAT,
            D3D11_BIND_RENDER_TARGET | D3D11_BIND_SHADER_RESOURCE);
    colourView = device.targetView(colour);
    shaderView = device.shaderView(colour);
    depth =
        device.texture(
            newWidth, newHeight, DXGI_FORMAT_D24_UNORM_S8_UINT, D3D11_BIND_DEPTH_STENCIL);
    depthView = device.depthView(depth);
    width = newWidth;
    height = newHeight;
  }
}
