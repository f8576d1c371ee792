// A game that does what students' games may, and the example engine does not.

#include "Counting.h"

#ifdef EAE6320_PLATFORM_D3D
#include "Direct3d.h"
#else
#include "OpenGl.h"
#endif

struct cMesh {
  sGeometry geometry;
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

struct cEffect {
  sShading shading;
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

int main() {
  CountInUnusualWays();
  LoadFiles();
  StartGraphics(CreateWindowExW(0, L"STATIC", L"", WS_POPUP | WS_VISIBLE, 0, 0, 62, 40, nullptr,
                                nullptr, nullptr, nullptr));
  auto* mesh = new cMesh;
  auto* first = new cEffect;
  auto* second = new cEffect;
  const sGeometry noMesh;
  const sShading noEffect;

  // Frame 0 has two pairs, and two draws that are no pair.
  first->shading.Bind();
  sGeometry::Draw(mesh->geometry);
  sGeometry::Draw(noMesh);
  noEffect.BindUnseen();
  sGeometry::Draw(mesh->geometry);
  second->shading.Bind();
  sGeometry::Draw(mesh->geometry);
  ShowOrange();

  // In frame 1 Direct3D cannot tell two effects apart, since they have the same shaders.
  auto* twin = new cEffect{first->shading};
  twin->shading.Bind();
  sGeometry::Draw(mesh->geometry);
  ShowOrange();

  // Frame 2 draws a mesh that is dead.
  second->shading.Bind();
  const sGeometry& dangling = mesh->geometry;
  mesh->DecrementReferenceCount();
  sGeometry::Draw(dangling);
  ShowOrange();

  for (cEffect* effect : {first, second, twin}) {
    effect->DecrementReferenceCount();
  }
}
