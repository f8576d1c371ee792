package dev.framelab.engine.direct3d;

/**
 * The structures that are passed, as 64-bit Windows has them. A test holds each against the
 * headers.
 */
enum Layout {
  BUFFER("D3D11_BUFFER_DESC", 24),
  TEXTURE("D3D11_TEXTURE2D_DESC", 44),
  INITIAL("D3D11_SUBRESOURCE_DATA", 16),
  MAPPED("D3D11_MAPPED_SUBRESOURCE", 16),
  ELEMENT("D3D11_INPUT_ELEMENT_DESC", 32),
  BLEND("D3D11_BLEND_DESC", 264),
  DEPTH("D3D11_DEPTH_STENCIL_DESC", 52),
  RASTERIZER("D3D11_RASTERIZER_DESC", 40),
  SAMPLER("D3D11_SAMPLER_DESC", 52),
  VIEWPORT("D3D11_VIEWPORT", 24),
  QUERY("D3D11_QUERY_DESC", 8),
  CLOCK("D3D11_QUERY_DATA_TIMESTAMP_DISJOINT", 16),
  SHADER("D3D11_SHADER_DESC", 160),
  BINDING("D3D11_SHADER_INPUT_BIND_DESC", 40),
  ADAPTER("DXGI_ADAPTER_DESC", 304),
  SWAP_CHAIN("DXGI_SWAP_CHAIN_DESC", 72);

  final String type;
  final int bytes;

  Layout(String type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }
}
