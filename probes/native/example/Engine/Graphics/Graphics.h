// The application thread fills one frame while the render thread draws the other.

#pragma once

#include <cstddef>

#include "Geometry.h"

namespace example {

class cEffect;
class cMesh;

namespace Graphics {

// How many pairs a frame has room for. Any more are ignored.
constexpr std::size_t kCapacity = 10000;

// ---- For the application thread, in this order.

// Returns false if the render thread is still busy with the frame after a quarter of a second.
bool WaitUntilMaySubmit();

// The frame holds a reference to both until they have been drawn.
void Submit(cMesh* mesh, cEffect* effect, const sPlacement& placement);

// The course's commonest bug, on purpose: nothing keeps these two alive until they are drawn.
void SubmitWithoutHolding(cMesh* mesh, cEffect* effect, const sPlacement& placement);

void FinishSubmitting();

// ---- For the render thread.

void Initialize();
void RenderFrame();

// Releases what the frames still hold. Call it after the application thread has ended.
void EmptyBothFrames();

void CleanUp();

}  // namespace Graphics
}  // namespace example
