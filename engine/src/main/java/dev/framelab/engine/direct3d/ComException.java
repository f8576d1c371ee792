package dev.framelab.engine.direct3d;

import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DEVICE_HUNG;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DEVICE_REMOVED;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DEVICE_RESET;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_DRIVER_INTERNAL_ERROR;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_INVALID_CALL;
import static dev.framelab.engine.direct3d.Constants.DXGI_ERROR_UNSUPPORTED;
import static dev.framelab.engine.direct3d.Constants.E_INVALIDARG;
import static dev.framelab.engine.direct3d.Constants.E_OUTOFMEMORY;

/** A call returned a failing HRESULT. */
final class ComException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  private final int code;

  ComException(Call call, int code) {
    super("Direct3D's %s failed with 0x%08X%s.".formatted(call.method, code, meaning(code)));
    this.code = code;
  }

  int code() {
    return code;
  }

  /** Explains an error code in a clause to put after it, or returns "" for an unknown code. */
  static String meaning(int code) {
    return switch (code) {
      case E_OUTOFMEMORY -> ": the GPU is out of memory";
      case E_INVALIDARG, DXGI_ERROR_INVALID_CALL -> ": it was given something invalid";
      case DXGI_ERROR_UNSUPPORTED -> ": the GPU does not support what was asked";
      case DXGI_ERROR_DEVICE_REMOVED -> ": the GPU was unplugged, or its driver was replaced";
      case DXGI_ERROR_DEVICE_HUNG -> ": a draw took too long, perhaps in a shader's endless loop";
      case DXGI_ERROR_DEVICE_RESET -> ": the GPU was reset";
      case DXGI_ERROR_DRIVER_INTERNAL_ERROR -> ": the GPU's driver failed";
      default -> "";
    };
  }
}
