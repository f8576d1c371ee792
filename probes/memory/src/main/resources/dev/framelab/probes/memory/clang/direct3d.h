// Stands in for Direct3D 11 and DXGI. Programs hold their interfaces only by pointer.
#pragma once
#include "windows.h"
struct ID3D11BlendState; struct ID3D11Buffer; struct ID3D11ComputeShader; struct ID3D11Debug;
struct ID3D11DepthStencilState; struct ID3D11DepthStencilView; struct ID3D11Device;
struct ID3D11DeviceContext; struct ID3D11DomainShader; struct ID3D11GeometryShader;
struct ID3D11HullShader; struct ID3D11InputLayout; struct ID3D11PixelShader; struct ID3D11Query;
struct ID3D11RasterizerState; struct ID3D11RenderTargetView; struct ID3D11Resource;
struct ID3D11SamplerState; struct ID3D11ShaderResourceView; struct ID3D11Texture1D;
struct ID3D11Texture2D; struct ID3D11Texture3D; struct ID3D11UnorderedAccessView;
struct ID3D11VertexShader; struct IDXGIAdapter; struct IDXGIFactory; struct IDXGISwapChain;
typedef struct ID3D10Blob ID3DBlob;
enum DXGI_FORMAT { DXGI_FORMAT_UNKNOWN = 0, DXGI_FORMAT_R32_UINT = 42, DXGI_FORMAT_R16_UINT = 57 };
enum D3D_PRIMITIVE_TOPOLOGY { D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST = 4 };
typedef D3D_PRIMITIVE_TOPOLOGY D3D11_PRIMITIVE_TOPOLOGY;
enum D3D11_USAGE { D3D11_USAGE_DEFAULT, D3D11_USAGE_IMMUTABLE, D3D11_USAGE_DYNAMIC, D3D11_USAGE_STAGING };
struct D3D11_VIEWPORT { FLOAT TopLeftX, TopLeftY, Width, Height, MinDepth, MaxDepth; };
namespace Microsoft { namespace WRL {
template <class _T> class ComPtr { _T* ptr_; public: template <class... _Args> ComPtr(_Args&&...); };
} }
