package dev.framelab.engine.direct3d;

/** The members of each {@link Layout} that are used. A test holds each against the headers. */
enum Member {
  BUFFER_BYTES(Layout.BUFFER, "ByteWidth", 0, 'i'),
  BUFFER_USAGE(Layout.BUFFER, "Usage", 4, 'i'),
  BUFFER_BIND(Layout.BUFFER, "BindFlags", 8, 'i'),
  BUFFER_ACCESS(Layout.BUFFER, "CPUAccessFlags", 12, 'i'),

  TEXTURE_WIDTH(Layout.TEXTURE, "Width", 0, 'i'),
  TEXTURE_HEIGHT(Layout.TEXTURE, "Height", 4, 'i'),
  TEXTURE_LEVELS(Layout.TEXTURE, "MipLevels", 8, 'i'),
  TEXTURE_LAYERS(Layout.TEXTURE, "ArraySize", 12, 'i'),
  TEXTURE_FORMAT(Layout.TEXTURE, "Format", 16, 'i'),
  TEXTURE_SAMPLES(Layout.TEXTURE, "SampleDesc.Count", 20, 'i'),
  TEXTURE_USAGE(Layout.TEXTURE, "Usage", 28, 'i'),
  TEXTURE_BIND(Layout.TEXTURE, "BindFlags", 32, 'i'),
  TEXTURE_ACCESS(Layout.TEXTURE, "CPUAccessFlags", 36, 'i'),

  INITIAL_DATA(Layout.INITIAL, "pSysMem", 0, 'p'),
  INITIAL_ROW_BYTES(Layout.INITIAL, "SysMemPitch", 8, 'i'),

  MAPPED_DATA(Layout.MAPPED, "pData", 0, 'p'),
  MAPPED_ROW_BYTES(Layout.MAPPED, "RowPitch", 8, 'i'),

  ELEMENT_SEMANTIC(Layout.ELEMENT, "SemanticName", 0, 'p'),
  ELEMENT_INDEX(Layout.ELEMENT, "SemanticIndex", 8, 'i'),
  ELEMENT_FORMAT(Layout.ELEMENT, "Format", 12, 'i'),
  ELEMENT_SLOT(Layout.ELEMENT, "InputSlot", 16, 'i'),
  ELEMENT_OFFSET(Layout.ELEMENT, "AlignedByteOffset", 20, 'i'),
  ELEMENT_CLASS(Layout.ELEMENT, "InputSlotClass", 24, 'i'),
  ELEMENT_STEP(Layout.ELEMENT, "InstanceDataStepRate", 28, 'i'),

  BLEND_ON(Layout.BLEND, "RenderTarget[0].BlendEnable", 8, 'i'),
  BLEND_SOURCE(Layout.BLEND, "RenderTarget[0].SrcBlend", 12, 'i'),
  BLEND_TARGET(Layout.BLEND, "RenderTarget[0].DestBlend", 16, 'i'),
  BLEND_OPERATION(Layout.BLEND, "RenderTarget[0].BlendOp", 20, 'i'),
  BLEND_ALPHA_SOURCE(Layout.BLEND, "RenderTarget[0].SrcBlendAlpha", 24, 'i'),
  BLEND_ALPHA_TARGET(Layout.BLEND, "RenderTarget[0].DestBlendAlpha", 28, 'i'),
  BLEND_ALPHA_OPERATION(Layout.BLEND, "RenderTarget[0].BlendOpAlpha", 32, 'i'),
  BLEND_MASK(Layout.BLEND, "RenderTarget[0].RenderTargetWriteMask", 36, 'b'),

  DEPTH_ON(Layout.DEPTH, "DepthEnable", 0, 'i'),
  DEPTH_WRITE(Layout.DEPTH, "DepthWriteMask", 4, 'i'),
  DEPTH_TEST(Layout.DEPTH, "DepthFunc", 8, 'i'),
  DEPTH_STENCIL_ON(Layout.DEPTH, "StencilEnable", 12, 'i'),
  DEPTH_STENCIL_READ(Layout.DEPTH, "StencilReadMask", 16, 'b'),
  DEPTH_STENCIL_WRITE(Layout.DEPTH, "StencilWriteMask", 17, 'b'),
  DEPTH_FRONT_FAIL(Layout.DEPTH, "FrontFace.StencilFailOp", 20, 'i'),
  DEPTH_FRONT_HIDDEN(Layout.DEPTH, "FrontFace.StencilDepthFailOp", 24, 'i'),
  DEPTH_FRONT_PASS(Layout.DEPTH, "FrontFace.StencilPassOp", 28, 'i'),
  DEPTH_FRONT_TEST(Layout.DEPTH, "FrontFace.StencilFunc", 32, 'i'),
  DEPTH_BACK_FAIL(Layout.DEPTH, "BackFace.StencilFailOp", 36, 'i'),
  DEPTH_BACK_HIDDEN(Layout.DEPTH, "BackFace.StencilDepthFailOp", 40, 'i'),
  DEPTH_BACK_PASS(Layout.DEPTH, "BackFace.StencilPassOp", 44, 'i'),
  DEPTH_BACK_TEST(Layout.DEPTH, "BackFace.StencilFunc", 48, 'i'),

  RASTERIZER_FILL(Layout.RASTERIZER, "FillMode", 0, 'i'),
  RASTERIZER_CULL(Layout.RASTERIZER, "CullMode", 4, 'i'),
  RASTERIZER_FRONT_COUNTER_CLOCKWISE(Layout.RASTERIZER, "FrontCounterClockwise", 8, 'i'),
  RASTERIZER_DEPTH_CLIP(Layout.RASTERIZER, "DepthClipEnable", 24, 'i'),

  SAMPLER_FILTER(Layout.SAMPLER, "Filter", 0, 'i'),
  SAMPLER_WRAP_U(Layout.SAMPLER, "AddressU", 4, 'i'),
  SAMPLER_WRAP_V(Layout.SAMPLER, "AddressV", 8, 'i'),
  SAMPLER_WRAP_W(Layout.SAMPLER, "AddressW", 12, 'i'),
  SAMPLER_ANISOTROPY(Layout.SAMPLER, "MaxAnisotropy", 20, 'i'),
  SAMPLER_COMPARISON(Layout.SAMPLER, "ComparisonFunc", 24, 'i'),
  SAMPLER_LAST_LEVEL(Layout.SAMPLER, "MaxLOD", 48, 'f'),

  VIEWPORT_X(Layout.VIEWPORT, "TopLeftX", 0, 'f'),
  VIEWPORT_Y(Layout.VIEWPORT, "TopLeftY", 4, 'f'),
  VIEWPORT_WIDTH(Layout.VIEWPORT, "Width", 8, 'f'),
  VIEWPORT_HEIGHT(Layout.VIEWPORT, "Height", 12, 'f'),
  VIEWPORT_FAR(Layout.VIEWPORT, "MaxDepth", 20, 'f'),

  QUERY_KIND(Layout.QUERY, "Query", 0, 'i'),

  CLOCK_FREQUENCY(Layout.CLOCK, "Frequency", 0, 'p'),
  CLOCK_DISJOINT(Layout.CLOCK, "Disjoint", 8, 'i'),

  SHADER_BINDINGS(Layout.SHADER, "BoundResources", 24, 'i'),

  BINDING_NAME(Layout.BINDING, "Name", 0, 'p'),

  ADAPTER_NAME(Layout.ADAPTER, "Description[0]", 0, 'w'),
  ADAPTER_VENDOR(Layout.ADAPTER, "VendorId", 256, 'i'),
  ADAPTER_MODEL(Layout.ADAPTER, "DeviceId", 260, 'i'),

  SWAP_CHAIN_WIDTH(Layout.SWAP_CHAIN, "BufferDesc.Width", 0, 'i'),
  SWAP_CHAIN_HEIGHT(Layout.SWAP_CHAIN, "BufferDesc.Height", 4, 'i'),
  SWAP_CHAIN_FORMAT(Layout.SWAP_CHAIN, "BufferDesc.Format", 16, 'i'),
  SWAP_CHAIN_SAMPLES(Layout.SWAP_CHAIN, "SampleDesc.Count", 28, 'i'),
  SWAP_CHAIN_USAGE(Layout.SWAP_CHAIN, "BufferUsage", 36, 'i'),
  SWAP_CHAIN_BUFFERS(Layout.SWAP_CHAIN, "BufferCount", 40, 'i'),
  SWAP_CHAIN_WINDOW(Layout.SWAP_CHAIN, "OutputWindow", 48, 'p'),
  SWAP_CHAIN_WINDOWED(Layout.SWAP_CHAIN, "Windowed", 56, 'i'),
  SWAP_CHAIN_EFFECT(Layout.SWAP_CHAIN, "SwapEffect", 60, 'i');

  final Layout layout;
  final String path;
  final int offset;

  /** The member's type is a letter, as in a {@link Signature}; w is a 16-bit character. */
  final char kind;

  Member(Layout layout, String path, int offset, char kind) {
    this.layout = layout;
    this.path = path;
    this.offset = offset;
    this.kind = kind;
  }
}
