// Direct3D 11's present, which ends a frame, and the pictures that are taken just before it.

#ifndef FRAMELAB_DIRECT3D_H
#define FRAMELAB_DIRECT3D_H

#include <d3d11.h>
#include <dxgi.h>

#include "quitting.h"

namespace framelab::hooks::direct3d {

// Holds one reference to a Direct3D object, until the end of the scope.
template <class T>
class Held {
 public:
  Held() = default;
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() {
    if (object_ != nullptr) {
      object_->Release();
    }
  }

  T* get() const noexcept { return object_; }
  T* operator->() const noexcept { return object_; }
  T** out() noexcept { return &object_; }
  void** untypedOut() noexcept { return reinterpret_cast<void**>(&object_); }

 private:
  T* object_ = nullptr;
};

// The hooks keep no reference to it, or the debug layer would list that as the program's leak.
inline ID3D11DeviceContext* immediateContext = nullptr;

// Only one thread may use that context: the one that made it, and then the one that presents.
inline std::atomic<DWORD> presentingThread{0};

inline HRESULT(STDMETHODCALLTYPE* realPresent)(IDXGISwapChain*, UINT, UINT) = nullptr;
inline HRESULT(STDMETHODCALLTYPE* realCreateSwapChain)(IDXGIFactory*, IUnknown*,
                                                       DXGI_SWAP_CHAIN_DESC*,
                                                       IDXGISwapChain**) = nullptr;
inline decltype(&D3D11CreateDevice) realCreateDevice = nullptr;
inline decltype(&D3D11CreateDeviceAndSwapChain) realCreateBoth = nullptr;

inline void sendPixels(ID3D11Texture2D* readable, const D3D11_TEXTURE2D_DESC& shape,
                       bool redFirst) noexcept {
  D3D11_MAPPED_SUBRESOURCE rows = {};
  if (SUCCEEDED(immediateContext->Map(readable, 0, D3D11_MAP_READ, 0, &rows))) {
    const auto* top = static_cast<const unsigned char*>(rows.pData);
    detail::picture(shape.Width, shape.Height,
                    &top[detail::as<std::size_t>(rows.RowPitch) * (shape.Height - 1)],
                    -static_cast<std::ptrdiff_t>(rows.RowPitch), redFirst);
    immediateContext->Unmap(readable, 0);
  }
}

// Copying binds nothing, so the program's state is as it was.
inline void takePicture(IDXGISwapChain* chain) noexcept {
  Held<ID3D11Texture2D> back;
  if (FAILED(chain->GetBuffer(0, __uuidof(ID3D11Texture2D), back.untypedOut()))) {
    return;
  }
  D3D11_TEXTURE2D_DESC shape = {};
  back->GetDesc(&shape);
  const bool redFirst =
      shape.Format == DXGI_FORMAT_R8G8B8A8_UNORM || shape.Format == DXGI_FORMAT_R8G8B8A8_UNORM_SRGB;
  const bool blueFirst =
      shape.Format == DXGI_FORMAT_B8G8R8A8_UNORM || shape.Format == DXGI_FORMAT_B8G8R8A8_UNORM_SRGB;
  if (!redFirst && !blueFirst) {
    return;
  }
  Held<ID3D11Device> device;
  back->GetDevice(device.out());
  const bool multisampled = shape.SampleDesc.Count > 1;
  shape.SampleDesc = {1, 0};
  shape.Usage = D3D11_USAGE_DEFAULT;
  shape.BindFlags = 0;
  shape.MiscFlags = 0;
  Held<ID3D11Texture2D> resolved;
  if (multisampled) {
    if (FAILED(device->CreateTexture2D(&shape, nullptr, resolved.out()))) {
      return;
    }
    immediateContext->ResolveSubresource(resolved.get(), 0, back.get(), 0, shape.Format);
  }
  shape.Usage = D3D11_USAGE_STAGING;
  shape.CPUAccessFlags = D3D11_CPU_ACCESS_READ;
  Held<ID3D11Texture2D> readable;
  if (SUCCEEDED(device->CreateTexture2D(&shape, nullptr, readable.out()))) {
    immediateContext->CopyResource(readable.get(), multisampled ? resolved.get() : back.get());
    sendPixels(readable.get(), shape, redFirst);
  }
}

// Every swap chain of the process shares the hook, and another library may have one of its own.
inline bool isTheProgramsOwn(IDXGISwapChain* chain) noexcept {
  Held<ID3D11Device> device;
  Held<ID3D11DeviceContext> context;
  if (SUCCEEDED(chain->GetDevice(__uuidof(ID3D11Device), device.untypedOut()))) {
    device->GetImmediateContext(context.out());
  }
  return context.get() == immediateContext;
}

inline HRESULT STDMETHODCALLTYPE onPresent(IDXGISwapChain* chain, UINT interval, UINT flags) {
  if ((flags & DXGI_PRESENT_TEST) != 0 || detail::watched() == nullptr ||
      !isTheProgramsOwn(chain)) {
    return realPresent(chain, interval, flags);
  }
  const detail::Scope<detail::Type::Frame> presenting(nullptr, kNowhere);
  presentingThread = GetCurrentThreadId();
  if (detail::wantsPicture()) {
    takePicture(chain);
  }
  DXGI_SWAP_CHAIN_DESC description = {};
  chain->GetDesc(&description);
  closeIfAsked(description.OutputWindow);
  return realPresent(chain, interval, flags);
}

// A COM object starts with the address of its table of functions, whose order never changes.
inline void** methodEntry(IUnknown* object, std::size_t index) noexcept {
  return &(*reinterpret_cast<void***>(object))[index];
}

inline bool findAdapter(IUnknown* device, Held<IDXGIAdapter>& adapter) noexcept {
  Held<IDXGIDevice> dxgi;
  return SUCCEEDED(device->QueryInterface(__uuidof(IDXGIDevice), dxgi.untypedOut())) &&
         SUCCEEDED(dxgi->GetAdapter(adapter.out()));
}

inline void watchSwapChain(IDXGISwapChain* chain) noexcept {
  Held<ID3D11Device> device;
  if (FAILED(chain->GetDevice(__uuidof(ID3D11Device), device.untypedOut()))) {
    return;
  }
  Held<ID3D11DeviceContext> context;
  device->GetImmediateContext(context.out());
  immediateContext = context.get();
  presentingThread = GetCurrentThreadId();
  Held<IDXGIAdapter> adapter;
  DXGI_ADAPTER_DESC description = {};
  char name[sizeof description.Description * 2] = {};
  if (findAdapter(device.get(), adapter) && SUCCEEDED(adapter->GetDesc(&description))) {
    WideCharToMultiByte(CP_UTF8, 0, description.Description, -1, name, sizeof name, nullptr,
                        nullptr);
  }
  detail::graphics("Direct3D 11", name);
  constexpr std::size_t kPresent = 8;
  redirect(methodEntry(chain, kPresent), onPresent, realPresent);
}

inline HRESULT STDMETHODCALLTYPE onCreateSwapChain(IDXGIFactory* factory, IUnknown* device,
                                                   DXGI_SWAP_CHAIN_DESC* description,
                                                   IDXGISwapChain** chain) {
  const HRESULT result = realCreateSwapChain(factory, device, description, chain);
  if (SUCCEEDED(result)) {
    watchSwapChain(*chain);
  }
  return result;
}

inline HRESULT WINAPI onCreateDevice(IDXGIAdapter* wanted, D3D_DRIVER_TYPE driver, HMODULE software,
                                     UINT flags, const D3D_FEATURE_LEVEL* levels, UINT levelCount,
                                     UINT version, ID3D11Device** device, D3D_FEATURE_LEVEL* level,
                                     ID3D11DeviceContext** context) {
  const HRESULT result = realCreateDevice(wanted, driver, software, flags, levels, levelCount,
                                          version, device, level, context);
  Held<IDXGIAdapter> adapter;
  Held<IDXGIFactory> factory;
  if (SUCCEEDED(result) && device != nullptr && findAdapter(*device, adapter) &&
      SUCCEEDED(adapter->GetParent(__uuidof(IDXGIFactory), factory.untypedOut()))) {
    constexpr std::size_t kCreateSwapChain = 10;
    redirect(methodEntry(factory.get(), kCreateSwapChain), onCreateSwapChain, realCreateSwapChain);
  }
  return result;
}

inline HRESULT WINAPI onCreateBoth(IDXGIAdapter* wanted, D3D_DRIVER_TYPE driver, HMODULE software,
                                   UINT flags, const D3D_FEATURE_LEVEL* levels, UINT levelCount,
                                   UINT version, const DXGI_SWAP_CHAIN_DESC* description,
                                   IDXGISwapChain** chain, ID3D11Device** device,
                                   D3D_FEATURE_LEVEL* level, ID3D11DeviceContext** context) {
  const HRESULT result = realCreateBoth(wanted, driver, software, flags, levels, levelCount,
                                        version, description, chain, device, level, context);
  if (SUCCEEDED(result) && chain != nullptr && *chain != nullptr) {
    watchSwapChain(*chain);
  }
  return result;
}

inline void hook() noexcept {
  redirect(importEntry("D3D11CreateDevice"), onCreateDevice, realCreateDevice);
  redirect(importEntry("D3D11CreateDeviceAndSwapChain"), onCreateBoth, realCreateBoth);
}

}  // namespace framelab::hooks::direct3d

#endif  // FRAMELAB_DIRECT3D_H
