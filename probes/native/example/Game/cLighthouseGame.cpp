#include "cLighthouseGame.h"

#include <Engine/Assets/References.h>
#include <Engine/Graphics/Graphics.h>
#include <Engine/Graphics/cEffect.h>
#include <Engine/Graphics/cMesh.h>

#include <cmath>

#include "Shapes.h"

namespace example {
namespace {

// A shooting star is loaded every 60 frames, and flies for 20.
constexpr int kShootingStarEvery = 60;
constexpr int kShootingStarFlight = 20;

// A number from 0 to 1 that looks random, and is the same in every run.
float Scatter(int seed) {
  auto bits = static_cast<uint32_t>(seed + 1) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15U)) * 0x85EBCA6BU;
  return static_cast<float>(bits >> 16U) / 65536;
}

}  // namespace

void cLighthouseGame::Initialize() {
  m_solid = cEffect::Load("solid", cEffect::eBlending::Opaque);
  m_glow = cEffect::Load("glow", cEffect::eBlending::Translucent);
  m_skyAndSea = cMesh::Load("sky and sea", Shapes::SkyAndSea());
  m_star = cMesh::Load("star", Shapes::Star());
  m_moon = cMesh::Load("moon", Shapes::Moon());
  m_beam = cMesh::Load("beam", Shapes::Beam());
  m_lighthouse = cMesh::Load("lighthouse", Shapes::Lighthouse());
  m_boat = cMesh::Load("boat", Shapes::Boat());
}

void cLighthouseGame::CleanUp() {
  for (cMesh* mesh : {m_skyAndSea, m_star, m_moon, m_beam, m_lighthouse, m_boat, m_shootingStar}) {
    if (mesh != nullptr) {
      RELEASE(mesh);
    }
  }
  RELEASE(m_solid);
  RELEASE(m_glow);
}

void cLighthouseGame::Update(int frame) {
  FRAMELAB_ZONE("move the scene");
  m_frame = frame;
  m_seconds = static_cast<float>(frame) / 60;
  // Seen from the side, a turning beam grows shorter and then points the other way.
  m_beamPlacement = {-0.5F, 0.37F, std::cos(0.8F * m_seconds), 1};
  m_boatPlacement = {0.5F + 0.25F * std::sin(0.3F * m_seconds),
                     -0.68F + 0.012F * std::sin(2 * m_seconds), 1, 1};
  if (frame == kFaultyFrame) {
    Commit(m_fault);
  }
}

// There is no depth buffer, so the pairs go from back to front.
void cLighthouseGame::Submit() {
  Graphics::Submit(m_skyAndSea, m_solid, {});
  SubmitStars();
  Graphics::Submit(m_moon, m_glow, {0.58F, 0.66F, 1, 1});
  Graphics::Submit(m_beam, m_glow, m_beamPlacement);
  Graphics::Submit(m_lighthouse, m_solid, {});
  if (m_fault == eFault::UnheldPair && m_frame == kFaultyFrame) {
    Graphics::SubmitWithoutHolding(m_boat, m_solid, m_boatPlacement);
  } else {
    Graphics::Submit(m_boat, m_solid, m_boatPlacement);
  }
}

void cLighthouseGame::SubmitStars() {
  FRAMELAB_ZONE("place the stars");
  int stillStars = m_stars;
  if (m_frame % kShootingStarEvery < kShootingStarFlight) {
    SubmitShootingStar();
    --stillStars;
  }
  FRAMELAB_COUNTER("still stars", stillStars);
  for (int i = 0; i < stillStars; ++i) {
    const float size = 0.7F + 0.3F * std::sin(3 * m_seconds + static_cast<float>(i));
    Graphics::Submit(m_star, m_glow, {2 * Scatter(2 * i) - 1, Scatter(2 * i + 1), size, size});
  }
}

void cLighthouseGame::SubmitShootingStar() {
  const int age = m_frame % kShootingStarEvery;
  if (age == 0) {
    m_shootingStar = cMesh::Load("shooting star", Shapes::ShootingStar());
  }
  const float way = static_cast<float>(age) / kShootingStarFlight;
  Graphics::Submit(m_shootingStar, m_glow, {-0.6F + 0.8F * way, 0.95F - 0.24F * way, 1, 1});
  if (age == kShootingStarFlight - 1) {
    // The frame's reference keeps the mesh alive until the render thread has drawn it.
    RELEASE(m_shootingStar);
    m_shootingStar = nullptr;
  }
}

}  // namespace example
