// The least that draws with Direct3D. Its swap chain is multisampled, and comes from a factory.

#pragma once

#include <d3d11.h>
#include <d3dcompiler.h>

#include <cstring>

#include "Counting.h"

inline ID3D11Device* g_device;
inline ID3D11DeviceContext* g_context;
inline IDXGISwapChain* g_chain;
inline ID3D11RenderTargetView* g_target;

inline void StartGraphics(HWND window) {
  EXPECT(SUCCEEDED(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, nullptr, 0,
                                     D3D11_SDK_VERSION, &g_device, nullptr, &g_context)));
  IDXGIFactory* factory = nullptr;
  CreateDXGIFactory(IID_PPV_ARGS(&factory));
  DXGI_SWAP_CHAIN_DESC chain = {};
  chain.BufferDesc.Format = DXGI_FORMAT_B8G8R8A8_UNORM;
  chain.SampleDesc.Count = 4;
  chain.BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT;
  chain.BufferCount = 1;
  chain.OutputWindow = window;
  chain.Windowed = TRUE;
  EXPECT(SUCCEEDED(factory->CreateSwapChain(g_device, &chain, &g_chain)));
  ID3D11Texture2D* back = nullptr;
  g_chain->GetBuffer(0, IID_PPV_ARGS(&back));
  g_device->CreateRenderTargetView(back, nullptr, &g_target);
}

inline void ShowOrange() {
  const float orange[] = {1, 0.4F, 0, 1};
  g_context->ClearRenderTargetView(g_target, orange);
  EXPECT(SUCCEEDED(g_chain->Present(0, 0)));
}

struct sGeometry {
  sGeometry() {
    const D3D11_BUFFER_DESC shape = {16, D3D11_USAGE_DEFAULT, D3D11_BIND_INDEX_BUFFER, 0, 0, 0};
    g_device->CreateBuffer(&shape, nullptr, &indices);
  }
  static void Draw(const sGeometry& geometry) {
    g_context->IASetIndexBuffer(geometry.indices, DXGI_FORMAT_R16_UINT, 0);
    [] { g_context->DrawIndexed(0, 0, 0); }();
  }
  // The heap writes into the first bytes of a freed block.
  void* unused[4] = {};
  ID3D11Buffer* indices = nullptr;
};

struct cShader {
  explicit cShader(const char* profile) {
    const char* source = *profile == 'v' ? "float4 main() : SV_POSITION { return 0; }"
                                         : "float4 main() : SV_TARGET { return 0; }";
    ID3DBlob* code = nullptr;
    EXPECT(SUCCEEDED(D3DCompile(source, std::strlen(source), nullptr, nullptr, nullptr, "main",
                                profile, 0, 0, &code, nullptr)));
    if (*profile == 'v') {
      g_device->CreateVertexShader(code->GetBufferPointer(), code->GetBufferSize(), nullptr,
                                   &vertex);
    } else {
      g_device->CreatePixelShader(code->GetBufferPointer(), code->GetBufferSize(), nullptr,
                                  &fragment);
    }
  }
  ID3D11VertexShader* vertex = nullptr;
  ID3D11PixelShader* fragment = nullptr;
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

// As in the course's engine, the shaders are assets of their own.
struct sShading {
  sShading() = default;
  sShading(const sShading& other) : vertex(other.vertex), fragment(other.fragment) {
    vertex->IncrementReferenceCount();
    fragment->IncrementReferenceCount();
  }
  ~sShading() {
    vertex->DecrementReferenceCount();
    fragment->DecrementReferenceCount();
  }
  void Bind() const {
    g_context->VSSetShader(vertex->vertex, nullptr, 0);
    g_context->PSSetShader(fragment->fragment, nullptr, 0);
  }
  void BindUnseen() const { Bind(); }
  cShader* vertex = new cShader("vs_4_0");
  cShader* fragment = new cShader("ps_4_0");
};
