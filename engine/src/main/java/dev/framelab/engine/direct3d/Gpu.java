package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D_DRIVER_TYPE_WARP;
import static dev.framelab.engine.direct3d.Constants.S_OK;
import static java.util.Objects.requireNonNull;

import dev.framelab.engine.backend.GraphicsUnavailableException;
import dev.framelab.engine.logging.Journal;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * A run's device and its context, the material that is bound, and the adapter that they are on.
 *
 * @param software whether the processor draws, so that there is no GPU to time
 */
record Gpu(Device device, Context context, MaterialSlots materials, String name, boolean software) {
  /** Like an OpenGL context it belongs to the render thread, so no asset needs a pointer to it. */
  private static final ThreadLocal<@Nullable Gpu> CURRENT = new ThreadLocal<>();

  /** The ids of WARP, which is also the "hardware" of a machine with no GPU driver. */
  private static final int MICROSOFT = 0x1414;

  private static final int BASIC_RENDER_DRIVER = 0x8C;

  /** With the preferred type of driver or, failing that, with WARP: Windows' software renderer. */
  static Gpu open(int preferred) {
    ComObjects.reset();
    Device device;
    try {
      device = Device.create(preferred);
    } catch (ComException e) {
      Journal.info("Drawing with WARP, in software. " + e.getMessage());
      device = Device.create(D3D_DRIVER_TYPE_WARP);
    }
    long adapter = device.adapter();
    try (Struct facts = new Struct(Layout.ADAPTER)) {
      Call.DESCRIBE_ADAPTER.on(adapter, facts.address());
      boolean warp =
          facts.get(Member.ADAPTER_VENDOR) == MICROSOFT
              && facts.get(Member.ADAPTER_MODEL) == BASIC_RENDER_DRIVER;
      String name = MemoryUtil.memUTF16(facts.address(Member.ADAPTER_NAME)).strip();
      Context context = device.immediateContext();
      MaterialSlots materials = new MaterialSlots(device, context);
      Gpu gpu = new Gpu(device, context, materials, warp ? name + " (WARP)" : name, warp);
      CURRENT.set(gpu);
      return gpu;
    } finally {
      ComObjects.release(adapter);
    }
  }

  static Gpu current() {
    return requireNonNull(CURRENT.get(), "This is not the render thread.");
  }

  /** Once a device has been removed any call may fail, and only the device knows why. */
  static void requireNotRemoved() {
    Gpu gpu = CURRENT.get();
    int reason = gpu == null ? S_OK : gpu.device.removedReason();
    if (reason != S_OK) {
      throw new GraphicsUnavailableException(
          "Windows removed the Direct3D device (0x%08X%s). Start the game again."
              .formatted(reason, ComException.meaning(reason)));
    }
  }

  /**
   * Returns how many objects nobody had released, by our count or by Direct3D's, if that is more.
   */
  int close() {
    CURRENT.remove();
    context.close();
    int others = device.close();
    return Math.max(others, ComObjects.held());
  }
}
