#pragma once

#include <Engine/Assets/ReferenceCountedAssets.h>

#ifdef EAE6320_PLATFORM_D3D
struct ID3D11BlendState;
struct ID3D11PixelShader;
struct ID3D11VertexShader;
#endif

namespace example {

// Two shaders, and whether what they draw is blended with what is behind it.
// Only the render thread may load an effect, bind one or release its last reference.
class cEffect {
 public:
  enum class eBlending : uint8_t { Opaque, Translucent };

  static cEffect* Load(const char* name, eBlending blending);

  // The meshes that are drawn from now on use this effect.
  void Bind() const;

  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREDELETEDREFERENCECOUNTEDFUNCTIONS(cEffect)

 private:
  explicit cEffect(eBlending blending);
  ~cEffect();

#if defined(EAE6320_PLATFORM_D3D)
  ID3D11VertexShader* m_vertexShader = nullptr;
  ID3D11PixelShader* m_fragmentShader = nullptr;
  ID3D11BlendState* m_blendState = nullptr;
#elif defined(EAE6320_PLATFORM_GL)
  unsigned m_programId = 0;
#endif
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
  eBlending m_blending;
};

}  // namespace example
