#pragma once

#include <Engine/Assets/ReferenceCountedAssets.h>

#include <cstddef>

#include "Geometry.h"

#ifdef EAE6320_PLATFORM_D3D
struct ID3D11Buffer;
#endif

namespace example {

// A shape on the GPU.
class cMesh {
 public:
  // Either thread may load a mesh. Only the render thread may use the GPU, so the shape is sent
  // there at the first draw, and must live until then.
  static cMesh* Load(const char* name, const sShape& shape);

  // For the render thread. The last release of a mesh that has been drawn belongs there too.
  void Draw();

  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREDELETEDREFERENCECOUNTEDFUNCTIONS(cMesh)

 private:
  explicit cMesh(const sShape& shape);
  ~cMesh();
  static void* operator new(std::size_t bytes);
  static void operator delete(void* memory);

  const sShape* m_shapeToSend;
#if defined(EAE6320_PLATFORM_D3D)
  ID3D11Buffer* m_vertexBuffer = nullptr;
  ID3D11Buffer* m_indexBuffer = nullptr;
#elif defined(EAE6320_PLATFORM_GL)
  unsigned m_vertexArrayId = 0;
  unsigned m_vertexBufferId = 0;
  unsigned m_indexBufferId = 0;
#endif
  uint16_t m_indexCount;
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

}  // namespace example
