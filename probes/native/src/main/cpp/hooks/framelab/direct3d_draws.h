// Reports the mesh and the effect of each indexed Direct3D draw.

#ifndef FRAMELAB_DIRECT3D_DRAWS_H
#define FRAMELAB_DIRECT3D_DRAWS_H

#include "bindings.h"
#include "direct3d.h"
#include "holders.h"

namespace framelab::hooks::direct3d {

inline thread_local Binding indices;
inline Holders holders;

template <class Buffer>
ID3D11Buffer* bindingIndices(const Buffer& buffer, Place place) noexcept {
  indices.follow(bindOf(buffer, place));
  if constexpr (std::is_integral_v<Buffer>) {
    return nullptr;  // The program wrote NULL.
  } else {
    return buffer;
  }
}

// The effect holds both of Direct3D's shaders itself, or holds the two assets that do.
inline const void* boundEffect() noexcept {
  Held<ID3D11VertexShader> vertex;
  Held<ID3D11PixelShader> fragment;
  immediateContext->VSGetShader(vertex.out(), nullptr, nullptr);
  immediateContext->PSGetShader(fragment.out(), nullptr, nullptr);
  const void* direct = holders.of(fragment.get(), vertex.get());
  return direct != nullptr ? direct
                           : holders.of(holders.of(fragment.get()), holders.of(vertex.get()));
}

inline void drawing(Place place) noexcept {
  if (detail::watched() == nullptr || immediateContext == nullptr ||
      GetCurrentThreadId() != presentingThread) {
    return;
  }
  holders.refresh(detail::connection.stream->frames.load());
  Held<ID3D11Buffer> buffer;
  DXGI_FORMAT format = DXGI_FORMAT_UNKNOWN;
  UINT offset = 0;
  immediateContext->IAGetIndexBuffer(buffer.out(), &format, &offset);
  const void* mesh = indices.asset(addressOf(buffer.get()));
  reportPair(mesh != nullptr ? mesh : holders.of(buffer.get()), boundEffect(), place);
}

}  // namespace framelab::hooks::direct3d

#define IASetIndexBuffer(buffer, ...) \
  IASetIndexBuffer(::framelab::hooks::direct3d::bindingIndices(buffer, FRAMELAB_HERE_), __VA_ARGS__)

#define FRAMELAB_D3D_COUNT_(count) (::framelab::hooks::direct3d::drawing(FRAMELAB_HERE_), count)
#define DrawIndexed(count, ...) DrawIndexed(FRAMELAB_D3D_COUNT_(count), __VA_ARGS__)

#endif  // FRAMELAB_DIRECT3D_DRAWS_H
