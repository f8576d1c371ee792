#include "Graphics.h"

#include <Engine/Assets/References.h>
#include <Engine/Concurrency/cEvent.h>

#include <utility>

#include "Device.h"
#include "cEffect.h"
#include "cMesh.h"

namespace example::Graphics {
namespace {

struct sPair {
  cMesh* mesh = nullptr;
  cEffect* effect = nullptr;
  sPlacement placement;
  bool isHeld = false;
};

// All that the render thread needs to draw one frame.
struct sFrame {
  sPair pairs[kCapacity];
  std::size_t pairCount = 0;
};

sFrame s_frames[2];
sFrame* s_beingSubmitted = &s_frames[0];
sFrame* s_beingRendered = &s_frames[1];

// The two threads pass these back and forth, so only one of them touches a frame at a time.
cEvent s_maySubmit;
cEvent s_submitted;

constexpr unsigned kWaitMilliseconds = 250;

bool Add(const sPair& pair) {
  sFrame& frame = *s_beingSubmitted;
  if (frame.pairCount == kCapacity) {
    return false;
  }
  frame.pairs[frame.pairCount++] = pair;
  return true;
}

void DrawPairs(const sFrame& frame) {
  FRAMELAB_ZONE("draw the pairs");
  Ledger::NoteFrame();
  for (std::size_t i = 0; i < frame.pairCount; ++i) {
    const sPair& pair = frame.pairs[i];
    pair.effect->Bind();
    Device::Place(pair.placement);
    pair.mesh->Draw();
    BY_HAND(FRAMELAB_PAIR(pair.mesh, pair.effect));
    Ledger::NotePair(pair.mesh, pair.effect);
  }
}

void Empty(sFrame& frame) {
  for (std::size_t i = 0; i < frame.pairCount; ++i) {
    const sPair& pair = frame.pairs[i];
    if (pair.isHeld) {
      RELEASE(pair.mesh);
      RELEASE(pair.effect);
    }
  }
  frame.pairCount = 0;
}

}  // namespace

bool WaitUntilMaySubmit() { return s_maySubmit.Wait(kWaitMilliseconds); }

void Submit(cMesh* mesh, cEffect* effect, const sPlacement& placement) {
  if (Add({mesh, effect, placement, true})) {
    RETAIN(mesh);
    RETAIN(effect);
  }
}

void SubmitWithoutHolding(cMesh* mesh, cEffect* effect, const sPlacement& placement) {
  Add({mesh, effect, placement, false});
}

void FinishSubmitting() { s_submitted.Signal(); }

void Initialize() {
  Ledger::NoteSize("cMesh", sizeof(cMesh));
  Ledger::NoteSize("cEffect", sizeof(cEffect));
  Ledger::NoteSize("sFrame", sizeof(sFrame));
  Device::Initialize();
  s_maySubmit.Signal();
}

void RenderFrame() {
  while (!s_submitted.Wait(kWaitMilliseconds)) {
    // The application thread is slow, and there is nothing to draw without it.
  }
  std::swap(s_beingSubmitted, s_beingRendered);
  // Signalling before the drawing is what lets the two threads work at the same time.
  s_maySubmit.Signal();

  Device::Clear();
  DrawPairs(*s_beingRendered);
  Device::Present();
  Empty(*s_beingRendered);
}

void EmptyBothFrames() {
  for (sFrame& frame : s_frames) {
    Empty(frame);
  }
}

void CleanUp() { Device::CleanUp(); }

}  // namespace example::Graphics
