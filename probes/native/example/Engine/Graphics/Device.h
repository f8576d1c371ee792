// What each back end provides, beside its part of cMesh and cEffect. It is for the render thread.

#pragma once

#include "Geometry.h"

namespace example::Device {

void Initialize();
void Clear();

// Says where the next mesh goes. Call it after the effect has been bound.
void Place(const sPlacement& placement);

// Shows what has been drawn. It waits for the screen.
void Present();

void CleanUp();

}  // namespace example::Device
