#pragma once

#include <Engine/Application/Application.h>
#include <Engine/Graphics/Geometry.h>

#include "Faults.h"

namespace example {

class cEffect;
class cMesh;

// A lighthouse at dusk, a boat, the moon and stars. The frame's number alone decides the picture.
class cLighthouseGame final : public iGame {
 public:
  // Five pairs are scenery, and the rest are stars.
  static constexpr int kSceneryPairs = 5;

  cLighthouseGame(int pairs, eFault fault) : m_stars(pairs - kSceneryPairs), m_fault(fault) {}

  void Initialize() override;
  void CleanUp() override;
  void Update(int frame) override;
  void Submit() override;

 private:
  void SubmitStars();
  void SubmitShootingStar();

  // The game holds one reference to each of these.
  cEffect* m_solid = nullptr;
  cEffect* m_glow = nullptr;
  cMesh* m_skyAndSea = nullptr;
  cMesh* m_star = nullptr;
  cMesh* m_moon = nullptr;
  cMesh* m_beam = nullptr;
  cMesh* m_lighthouse = nullptr;
  cMesh* m_boat = nullptr;
  cMesh* m_shootingStar = nullptr;  // It is null between one and the next.

  sPlacement m_beamPlacement;
  sPlacement m_boatPlacement;
  float m_seconds = 0;
  int m_frame = 0;
  int m_stars;
  eFault m_fault;
};

}  // namespace example
