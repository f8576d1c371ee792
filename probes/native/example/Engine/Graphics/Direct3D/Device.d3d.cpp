#ifdef EAE6320_PLATFORM_D3D

#include <Engine/Application/Fail.h>
#include <Engine/Application/Window.h>
#include <Engine/Graphics/Device.h>
#include <Engine/Graphics/cEffect.h>
#include <Engine/Graphics/cMesh.h>
#include <d3d11.h>
#include <d3dcompiler.h>

#include <cstring>

namespace example {
namespace {

ID3D11Device* s_device = nullptr;
ID3D11DeviceContext* s_context = nullptr;
IDXGISwapChain* s_swapChain = nullptr;
ID3D11RenderTargetView* s_target = nullptr;
ID3D11Buffer* s_placement = nullptr;

constexpr const char* kShaders = R"(
  cbuffer Draw : register(b0) { float4 placement; };
  struct Corner { float4 position : SV_POSITION; float4 shade : COLOR; };
  Corner Vertex(float2 position : POSITION, float4 colour : COLOR) {
    Corner corner;
    corner.position = float4(position * placement.zw + placement.xy, 0.0, 1.0);
    corner.shade = colour;
    return corner;
  }
  float4 Fragment(Corner corner) : SV_TARGET { return corner.shade; })";

void Check(HRESULT result, const char* otherwise) {
  if (result < 0) {
    Fail(otherwise);
  }
}

ID3DBlob* Compile(const char* function, const char* profile) {
  ID3DBlob* code = nullptr;
  Check(D3DCompile(kShaders, std::strlen(kShaders), nullptr, nullptr, nullptr, function, profile, 0,
                   0, &code, nullptr),
        "Direct3D could not compile a shader.");
  return code;
}

template <class tItem>
ID3D11Buffer* MakeBuffer(UINT kind, const std::vector<tItem>& items) {
  D3D11_BUFFER_DESC description = {};
  description.ByteWidth = static_cast<UINT>(items.size() * sizeof(tItem));
  description.BindFlags = kind;
  const D3D11_SUBRESOURCE_DATA data = {items.data(), 0, 0};
  ID3D11Buffer* buffer = nullptr;
  Check(s_device->CreateBuffer(&description, &data, &buffer), "Direct3D could not make a buffer.");
  return buffer;
}

void MakeSwapChain() {
  DXGI_SWAP_CHAIN_DESC chain = {};
  chain.BufferDesc.Format = DXGI_FORMAT_R8G8B8A8_UNORM;
  chain.SampleDesc.Count = 1;
  chain.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
  chain.BufferCount = 1;
  chain.OutputWindow = Window::Handle();
  chain.Windowed = TRUE;
  Check(D3D11CreateDeviceAndSwapChain(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0,
                                      D3D11_SDK_VERSION, &chain, &s_swapChain, &s_device, nullptr,
                                      &s_context),
        "Windows could not start Direct3D 11.");

  ID3D11Texture2D* backBuffer = nullptr;
  Check(s_swapChain->GetBuffer(0, IID_PPV_ARGS(&backBuffer)), "The swap chain has no buffer.");
  Check(s_device->CreateRenderTargetView(backBuffer, nullptr, &s_target),
        "Direct3D cannot draw to the window.");
  backBuffer->Release();
  s_context->OMSetRenderTargets(1, &s_target, nullptr);
  const D3D11_VIEWPORT viewport = {0, 0, Window::kSide, Window::kSide, 0, 1};
  s_context->RSSetViewports(1, &viewport);
}

// The context keeps what it is given alive, so this function and the next can let go of it.
void DescribeVertices() {
  const D3D11_INPUT_ELEMENT_DESC elements[] = {
      {"POSITION", 0, DXGI_FORMAT_R32G32_FLOAT, 0, 0, D3D11_INPUT_PER_VERTEX_DATA, 0},
      {"COLOR", 0, DXGI_FORMAT_R8G8B8A8_UNORM, 0, offsetof(sVertex, colour),
       D3D11_INPUT_PER_VERTEX_DATA, 0}};
  ID3DBlob* code = Compile("Vertex", "vs_4_0");
  ID3D11InputLayout* layout = nullptr;
  Check(s_device->CreateInputLayout(elements, 2, code->GetBufferPointer(), code->GetBufferSize(),
                                    &layout),
        "Direct3D refused the vertex format.");
  s_context->IASetInputLayout(layout);
  s_context->IASetPrimitiveTopology(D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
  layout->Release();
  code->Release();
}

void DrawBothSides() {
  D3D11_RASTERIZER_DESC description = {};
  description.FillMode = D3D11_FILL_SOLID;
  description.CullMode = D3D11_CULL_NONE;
  description.DepthClipEnable = TRUE;
  ID3D11RasterizerState* state = nullptr;
  Check(s_device->CreateRasterizerState(&description, &state), "Direct3D refused a render state.");
  s_context->RSSetState(state);
  state->Release();
}

}  // namespace

// ---- The device.

void Device::Initialize() {
  MakeSwapChain();
  DescribeVertices();
  DrawBothSides();
  s_placement = MakeBuffer(D3D11_BIND_CONSTANT_BUFFER, std::vector<sPlacement>(1));
  s_context->VSSetConstantBuffers(0, 1, &s_placement);
}

void Device::Clear() {
  const float black[] = {0, 0, 0, 1};
  s_context->ClearRenderTargetView(s_target, black);
}

void Device::Place(const sPlacement& placement) {
  s_context->UpdateSubresource(s_placement, 0, nullptr, &placement, 0, 0);
}

void Device::Present() { s_swapChain->Present(1, 0); }

void Device::CleanUp() {
  s_context->ClearState();
  s_placement->Release();
  s_target->Release();
  s_swapChain->Release();
  s_context->Release();
  s_device->Release();
}

// ---- Meshes.

cMesh::~cMesh() {
  if (m_shapeToSend == nullptr) {
    m_vertexBuffer->Release();
    m_indexBuffer->Release();
  }
}

void cMesh::Draw() {
  if (m_shapeToSend != nullptr) {
    m_vertexBuffer = MakeBuffer(D3D11_BIND_VERTEX_BUFFER, m_shapeToSend->vertices);
    m_indexBuffer = MakeBuffer(D3D11_BIND_INDEX_BUFFER, m_shapeToSend->indices);
    m_shapeToSend = nullptr;
  }
  const UINT stride = sizeof(sVertex);
  const UINT offset = 0;
  s_context->IASetVertexBuffers(0, 1, &m_vertexBuffer, &stride, &offset);
  s_context->IASetIndexBuffer(m_indexBuffer, DXGI_FORMAT_R16_UINT, 0);
  s_context->DrawIndexed(m_indexCount, 0, 0);
}

// ---- Effects.

cEffect::cEffect(eBlending blending) : m_blending(blending) {
  ID3DBlob* vertex = Compile("Vertex", "vs_4_0");
  ID3DBlob* fragment = Compile("Fragment", "ps_4_0");
  Check(s_device->CreateVertexShader(vertex->GetBufferPointer(), vertex->GetBufferSize(), nullptr,
                                     &m_vertexShader),
        "Direct3D refused the vertex shader.");
  Check(s_device->CreatePixelShader(fragment->GetBufferPointer(), fragment->GetBufferSize(),
                                    nullptr, &m_fragmentShader),
        "Direct3D refused the fragment shader.");
  vertex->Release();
  fragment->Release();

  D3D11_BLEND_DESC description = {};
  D3D11_RENDER_TARGET_BLEND_DESC& blend = description.RenderTarget[0];
  blend.BlendEnable = m_blending == eBlending::Translucent ? TRUE : FALSE;
  blend.SrcBlend = blend.SrcBlendAlpha = D3D11_BLEND_SRC_ALPHA;
  blend.DestBlend = blend.DestBlendAlpha = D3D11_BLEND_INV_SRC_ALPHA;
  blend.BlendOp = blend.BlendOpAlpha = D3D11_BLEND_OP_ADD;
  blend.RenderTargetWriteMask = D3D11_COLOR_WRITE_ENABLE_ALL;
  Check(s_device->CreateBlendState(&description, &m_blendState), "Direct3D refused a blend state.");
}

cEffect::~cEffect() {
  m_vertexShader->Release();
  m_fragmentShader->Release();
  m_blendState->Release();
}

void cEffect::Bind() const {
  s_context->VSSetShader(m_vertexShader, nullptr, 0);
  s_context->PSSetShader(m_fragmentShader, nullptr, 0);
  s_context->OMSetBlendState(m_blendState, nullptr, ~0U);
}

}  // namespace example

#endif
