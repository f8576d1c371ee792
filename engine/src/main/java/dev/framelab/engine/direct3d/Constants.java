package dev.framelab.engine.direct3d;

/** The Windows SDK's constants, under their own names. A test holds each against the headers. */
final class Constants {
  static final int S_OK = 0;
  static final int E_OUTOFMEMORY = 0x8007000E;
  static final int E_INVALIDARG = 0x80070057;
  static final int DXGI_ERROR_INVALID_CALL = 0x887A0001;
  static final int DXGI_ERROR_UNSUPPORTED = 0x887A0004;
  static final int DXGI_ERROR_DEVICE_REMOVED = 0x887A0005;
  static final int DXGI_ERROR_DEVICE_HUNG = 0x887A0006;
  static final int DXGI_ERROR_DEVICE_RESET = 0x887A0007;
  static final int DXGI_ERROR_DRIVER_INTERNAL_ERROR = 0x887A0020;

  static final int D3D11_SDK_VERSION = 7;
  static final int D3D_DRIVER_TYPE_HARDWARE = 1;
  static final int D3D_DRIVER_TYPE_WARP = 5;
  static final int D3D_FEATURE_LEVEL_10_0 = 0xA000;
  static final int D3D_FEATURE_LEVEL_10_1 = 0xA100;
  static final int D3D_FEATURE_LEVEL_11_0 = 0xB000;
  static final int D3D11_CREATE_DEVICE_BGRA_SUPPORT = 0x20;

  static final int DXGI_FORMAT_UNKNOWN = 0;
  static final int DXGI_FORMAT_R32G32B32A32_FLOAT = 2;
  static final int DXGI_FORMAT_R32G32B32_FLOAT = 6;
  static final int DXGI_FORMAT_R32G32_FLOAT = 16;
  static final int DXGI_FORMAT_R8G8B8A8_UNORM = 28;
  static final int DXGI_FORMAT_D24_UNORM_S8_UINT = 45;
  static final int DXGI_FORMAT_R16_UINT = 57;
  static final int DXGI_FORMAT_B8G8R8A8_UNORM = 87;

  static final int D3D11_USAGE_DEFAULT = 0;
  static final int D3D11_USAGE_IMMUTABLE = 1;
  static final int D3D11_USAGE_DYNAMIC = 2;
  static final int D3D11_USAGE_STAGING = 3;
  static final int D3D11_BIND_VERTEX_BUFFER = 0x1;
  static final int D3D11_BIND_INDEX_BUFFER = 0x2;
  static final int D3D11_BIND_CONSTANT_BUFFER = 0x4;
  static final int D3D11_BIND_SHADER_RESOURCE = 0x8;
  static final int D3D11_BIND_RENDER_TARGET = 0x20;
  static final int D3D11_BIND_DEPTH_STENCIL = 0x40;
  static final int D3D11_CPU_ACCESS_WRITE = 0x10000;
  static final int D3D11_CPU_ACCESS_READ = 0x20000;
  static final int D3D11_MAP_READ = 1;
  static final int D3D11_MAP_WRITE_DISCARD = 4;
  static final int D3D11_MAP_WRITE_NO_OVERWRITE = 5;

  static final int D3D11_INPUT_PER_VERTEX_DATA = 0;
  static final int D3D11_INPUT_PER_INSTANCE_DATA = 1;
  static final int D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST = 4;
  static final int D3D11_FILL_WIREFRAME = 2;
  static final int D3D11_FILL_SOLID = 3;
  static final int D3D11_CULL_NONE = 1;
  static final int D3D11_CULL_BACK = 3;
  static final int D3D11_COMPARISON_NEVER = 1;
  static final int D3D11_COMPARISON_LESS = 2;
  static final int D3D11_COMPARISON_LESS_EQUAL = 4;
  static final int D3D11_COMPARISON_ALWAYS = 8;
  static final int D3D11_DEPTH_WRITE_MASK_ZERO = 0;
  static final int D3D11_DEPTH_WRITE_MASK_ALL = 1;
  static final int D3D11_STENCIL_OP_KEEP = 1;
  static final int D3D11_STENCIL_OP_REPLACE = 3;
  static final int D3D11_BLEND_ZERO = 1;
  static final int D3D11_BLEND_ONE = 2;
  static final int D3D11_BLEND_SRC_ALPHA = 5;
  static final int D3D11_BLEND_INV_SRC_ALPHA = 6;
  static final int D3D11_BLEND_OP_ADD = 1;
  static final int D3D11_COLOR_WRITE_ENABLE_RED = 1;
  static final int D3D11_COLOR_WRITE_ENABLE_GREEN = 2;
  static final int D3D11_COLOR_WRITE_ENABLE_BLUE = 4;
  static final int D3D11_DEFAULT_SAMPLE_MASK = 0xFFFFFFFF;
  static final int D3D11_CLEAR_DEPTH = 1;
  static final int D3D11_CLEAR_STENCIL = 2;

  static final int D3D11_FILTER_MIN_MAG_MIP_POINT = 0;
  static final int D3D11_FILTER_MIN_MAG_MIP_LINEAR = 0x15;
  static final int D3D11_TEXTURE_ADDRESS_WRAP = 1;
  static final int D3D11_TEXTURE_ADDRESS_MIRROR = 2;
  static final int D3D11_TEXTURE_ADDRESS_CLAMP = 3;
  static final int D3D11_REQ_MIP_LEVELS = 15;

  static final int D3D11_QUERY_EVENT = 0;
  static final int D3D11_QUERY_OCCLUSION = 1;
  static final int D3D11_QUERY_TIMESTAMP = 2;
  static final int D3D11_QUERY_TIMESTAMP_DISJOINT = 3;

  static final int DXGI_USAGE_RENDER_TARGET_OUTPUT = 0x20;
  static final int DXGI_SWAP_EFFECT_DISCARD = 0;
  static final int DXGI_MWA_NO_WINDOW_CHANGES = 1;
  static final int DXGI_MWA_NO_ALT_ENTER = 2;

  private Constants() {}
}
