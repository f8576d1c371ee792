package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.D3D11_BIND_CONSTANT_BUFFER;
import static dev.framelab.engine.direct3d.Constants.D3D_DRIVER_TYPE_HARDWARE;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DEVICE_HUNG;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DEVICE_REMOVED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.framelab.engine.backend.Backend;
import dev.framelab.engine.backend.GraphicsUnavailableException;
import dev.framelab.engine.backend.WindowState;
import dev.framelab.engine.game.Settings;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWAllocateCallback;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

@Tag("windows")
class Direct3dDeviceTest {
  /** Direct3D refuses this type without a module that implements it. */
  private static final int SOFTWARE_DRIVER = 4;

  @Test
  void whereTheGpuIsRefusedItFallsBackToWarp() {
    assertThatThrownBy(() -> Device.create(SOFTWARE_DRIVER))
        .isInstanceOf(ComException.class)
        .hasMessageStartingWith("Direct3D's D3D11CreateDevice failed with 0x");
    Gpu gpu = Gpu.open(SOFTWARE_DRIVER);
    assertThat(gpu.device().featureLevel()).matches("1[01]_[01]");
    assertThat(gpu.close()).isZero();
  }

  @Test
  void aReferenceThatTheBackEndNeverCountedIsStillFound() {
    Gpu gpu = Gpu.open(D3D_DRIVER_TYPE_HARDWARE);
    long forgotten = gpu.device().readableBuffer(16);
    ComObjects.reset();
    // The device and its context.
    ComObjects.adopt(1);
    ComObjects.adopt(1);
    assertThat(gpu.close()).isEqualTo(1);
    assertThat(ComObjects.held()).isZero();
    ComObjects.release(forgotten);
  }

  @Test
  void aFailedCallIsNamed() {
    Gpu gpu = Gpu.open(D3D_DRIVER_TYPE_HARDWARE);
    assertThatThrownBy(() -> gpu.device().writableBuffer(D3D11_BIND_CONSTANT_BUFFER, 5))
        .hasMessage(
            "Direct3D's CreateBuffer failed with 0x80070057: it was given something invalid.");
    assertThat(gpu.close()).isZero();
  }

  /** No device can be removed on demand, so this one is given a table that answers as one would. */
  @Test
  void aRemovedDeviceSaysWhyAndStillShutsDown() {
    ByteBuffer pixels = ByteBuffer.allocateDirect(4);
    Backend backend =
        Direct3d.hosted((width, height) -> pixels)
            .open(Settings.defaults(), new WindowState(), false);
    long device = Gpu.current().device().address();
    long real = MemoryUtil.memGetAddress(device);
    int bytes = (Call.IMMEDIATE_CONTEXT.place + 1) * Pointer.POINTER_SIZE;
    long table = MemoryUtil.nmemAllocChecked(bytes);
    MemoryUtil.memCopy(real, table, bytes);
    try (GLFWAllocateCallback removed = returning(DXGI_ERROR_DEVICE_REMOVED);
        GLFWAllocateCallback hung = returning(DXGI_ERROR_DEVICE_HUNG)) {
      replace(table, Call.CREATE_TEXTURE, removed);
      replace(table, Call.REMOVED_REASON, hung);
      backend.clear(0, 0, 0);
      MemoryUtil.memPutAddress(device, table);
      assertThatThrownBy(backend.screen()::present)
          .isInstanceOf(GraphicsUnavailableException.class)
          .hasMessageContainingAll("removed the Direct3D device", "0x887A0006", "took too long");
    } finally {
      MemoryUtil.memPutAddress(device, real);
      MemoryUtil.nmemFree(table);
    }
    assertThat(backend.close()).isZero();
  }

  /** Any native function that returns an integer will do. */
  private static GLFWAllocateCallback returning(int hresult) {
    return GLFWAllocateCallback.create((first, second) -> hresult);
  }

  private static void replace(long table, Call call, Pointer function) {
    MemoryUtil.memPutAddress(table + (long) call.place * Pointer.POINTER_SIZE, function.address());
  }
}
