#include "Faults.h"

#include <Engine/Assets/References.h>
#include <Engine/Graphics/cMesh.h>

#include <chrono>
#include <cstdlib>

#include "Shapes.h"

namespace example {
namespace {

void Leak() {
  cMesh* dinghy = cMesh::Load("dinghy", Shapes::Boat());  // This mesh is never destroyed.
  RETAIN(dinghy);                                         // Nothing releases this reference.
  RELEASE(dinghy);
}

void ReleaseTwice() {
  cMesh* dinghy = cMesh::Load("dinghy", Shapes::Boat());
  RELEASE(dinghy);
  RELEASE(dinghy);  // This release is one too many.
}

void UseAfterFreeing() {
  cMesh* dinghy = cMesh::Load("dinghy", Shapes::Boat());
  RELEASE(dinghy);
  RETAIN(dinghy);  // The mesh is already dead.
}

// The 16-bit count goes all the way round to 1, so one release destroys the mesh.
void OverflowCount() {
  cMesh* dinghy = cMesh::Load("dinghy", Shapes::Boat());
  for (int i = 0; i < 65536; ++i) {
    RETAIN(dinghy);  // The count has no room for all of these.
  }
  RELEASE(dinghy);
}

void Hitch() {
  FRAMELAB_ZONE("forecast the weather");
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(400);
  while (std::chrono::steady_clock::now() < end) {
    // This stands for work that is too much for one frame.
  }
}

// It ends the program as a crash does, with no clean-up. On Windows, abort would open a dialog.
void Crash() {
#ifdef EAE6320_PLATFORM_WINDOWS
  TerminateProcess(GetCurrentProcess(), EXCEPTION_ACCESS_VIOLATION);
#else
  std::abort();
#endif
}

}  // namespace

void Commit(eFault fault) {
  switch (fault) {
    case eFault::Leak:
      return Leak();
    case eFault::OverRelease:
      return ReleaseTwice();
    case eFault::UseAfterFree:
      return UseAfterFreeing();
    case eFault::CountOverflow:
      return OverflowCount();
    case eFault::Hitch:
      return Hitch();
    case eFault::Crash:
      return Crash();
    case eFault::None:
    case eFault::UnheldPair:
      return;
  }
}

}  // namespace example
