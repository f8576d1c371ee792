// On Linux and macOS nothing is drawn. The engine still hands over 60 frames a second.

#ifndef EAE6320_PLATFORM_WINDOWS

#include <Engine/Graphics/Device.h>
#include <Engine/Graphics/cEffect.h>
#include <Engine/Graphics/cMesh.h>
#include <Engine/Watching/Marks.h>

#include <chrono>
#include <thread>

namespace example {

void Device::Initialize() {}
void Device::Clear() {}
void Device::Place(const sPlacement& /*placement*/) {}
void Device::CleanUp() {}

// It sleeps as if it were waiting for the screen's next refresh.
void Device::Present() {
  BY_HAND(FRAMELAB_PRESENT());
  constexpr std::chrono::microseconds kRefresh(16667);
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  std::this_thread::sleep_for(kRefresh - now % kRefresh);
}

cMesh::~cMesh() = default;
void cMesh::Draw() { m_shapeToSend = nullptr; }

cEffect::cEffect(eBlending blending) : m_blending(blending) {}
cEffect::~cEffect() = default;
void cEffect::Bind() const { static_cast<void>(m_blending); }

}  // namespace example

#endif
