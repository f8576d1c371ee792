package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_QUERY_EVENT;
import static dev.framelab.engine.direct3d.Constants.DXGI_FORMAT_UNKNOWN;
import static dev.framelab.engine.direct3d.Constants.DXGI_MWA_NO_ALT_ENTER;
import static dev.framelab.engine.direct3d.Constants.DXGI_MWA_NO_WINDOW_CHANGES;
import static dev.framelab.engine.direct3d.Constants.DXGI_SWAP_EFFECT_DISCARD;
import static dev.framelab.engine.direct3d.Constants.DXGI_USAGE_RENDER_TARGET_OUTPUT;

import dev.framelab.engine.glfw.GlfwWindow;
import java.util.Map;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWNativeWin32;

/** An IDXGISwapChain, which shows the {@link Canvas} in a window. */
final class SwapChain {
  /** These hints stop GLFW from giving the window an OpenGL context. */
  static final Map<Integer, Integer> WINDOW_HINTS = Map.of(GLFW.GLFW_CLIENT_API, GLFW.GLFW_NO_API);

  private final Device device;
  private final Context context;
  private final States states;
  private final long self;
  private final Cover cover;
  private final long finished;
  private long view;
  private int width;
  private int height;

  SwapChain(Gpu gpu, States states, GlfwWindow window) {
    device = gpu.device();
    context = gpu.context();
    this.states = states;
    device.afterClose(window::destroy); // A swap chain must not outlive its window.
    self = device.keep(create(device, GLFWNativeWin32.glfwGetWin32Window(window.handle())));
    finished = device.keep(device.query(D3D11_QUERY_EVENT));
    cover = new Cover(gpu);
  }

  /** Turns the picture upright in the back buffer, stretched to a window of this size. */
  void copy(Canvas canvas, int windowWidth, int windowHeight) {
    if (windowWidth != width || windowHeight != height) {
      resize(windowWidth, windowHeight);
    }
    context.setTargets(view, 0);
    context.setViewport(0, 0, width, height);
    states.applyCopy();
    cover.drawTexture(canvas.shaderView());
  }

  void present(boolean vsync) {
    Call.PRESENT.on(self, vsync ? 1 : 0, 0);
  }

  /** A present is only queued. This waits until the GPU has carried it out. */
  void awaitPresent() {
    context.await(finished, 0, 0);
  }

  /** Lets go of the back buffer. The device keeps the rest. */
  void release() {
    context.unbindTargets();
    ComObjects.release(view);
    view = 0;
  }

  private void resize(int newWidth, int newHeight) {
    release(); // DXGI cannot resize a buffer while a view of it exists.
    Call.RESIZE_BUFFERS.on(self, 0, newWidth, newHeight, DXGI_FORMAT_UNKNOWN, 0);
    long buffer = Call.GET_BUFFER.create(self, 0, Guid.TEXTURE_2D.address());
    try {
      view = device.targetView(buffer);
    } finally {
      ComObjects.release(buffer);
    }
    width = newWidth;
    height = newHeight;
  }

  /** Only the factory that the device came from may make its swap chain. */
  private static long create(Device device, long window) {
    long adapter = device.keep(device.adapter());
    long factory = device.keep(Call.GET_PARENT.create(adapter, Guid.DXGI_FACTORY.address()));
    try (Struct description = new Struct(Layout.SWAP_CHAIN)) {
      description
          .set(Member.SWAP_CHAIN_WIDTH, 8)
          .set(Member.SWAP_CHAIN_HEIGHT, 8)
          .set(Member.SWAP_CHAIN_FORMAT, Canvas.COLOUR_FORMAT)
          .set(Member.SWAP_CHAIN_SAMPLES, 1)
          .set(Member.SWAP_CHAIN_USAGE, DXGI_USAGE_RENDER_TARGET_OUTPUT)
          .set(Member.SWAP_CHAIN_BUFFERS, 1)
          .set(Member.SWAP_CHAIN_WINDOW, window)
          .set(Member.SWAP_CHAIN_WINDOWED, true)
          .set(Member.SWAP_CHAIN_EFFECT, DXGI_SWAP_EFFECT_DISCARD);
      long chain = Call.CREATE_SWAP_CHAIN.create(factory, device.address(), description.address());
      // The window is GLFW's: DXGI must not take it full screen.
      Call.ASSOCIATE_WINDOW.on(factory, window, DXGI_MWA_NO_WINDOW_CHANGES | DXGI_MWA_NO_ALT_ENTER);
      return chain;
    }
  }
}
