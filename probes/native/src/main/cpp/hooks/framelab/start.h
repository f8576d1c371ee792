// Puts the hooks in, if FrameLab is watching. Otherwise the program is left as it is.

#ifndef FRAMELAB_START_H
#define FRAMELAB_START_H

#include "files.h"
#include "frees.h"
#include "opengl.h"
#include "waits.h"

#ifdef EAE6320_PLATFORM_D3D
#include "direct3d.h"
#endif

#ifndef FRAMELAB_NO_DRAW_HOOKS
#if defined(EAE6320_PLATFORM_D3D)
#include "direct3d_draws.h"
#elif defined(EAE6320_PLATFORM_GL)
#include "opengl_draws.h"
#endif
#endif

namespace framelab::hooks {

class Session {
 public:
  Session() noexcept {
    const detail::os::KeepLastError keep;
    files::hook();
    frees::hook();
    waits::hook();
    opengl::hook();
#ifdef EAE6320_PLATFORM_D3D
    direct3d::hook();
#endif
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { assets.endScoped(); }
};

// Says whether FrameLab is watching.
inline bool start() noexcept {
  if (detail::watched() == nullptr) {
    return false;
  }
  static const Session session;
  return true;
}

// The tools that build a solution's assets have the hooks too, and run just before the game. They
// must not take its place in a FrameLab that is waiting. Only a game shows frames.
inline bool showsFrames() noexcept {
  const bool hasWindow =
      importEntry("CreateWindowExW") != nullptr || importEntry("CreateWindowExA") != nullptr;
  return importEntry("SwapBuffers") != nullptr ||
         importEntry("D3D11CreateDeviceAndSwapChain") != nullptr ||
         (importEntry("D3D11CreateDevice") != nullptr && hasWindow);
}

inline bool startIfGame() noexcept {
  static const bool started = showsFrames() && start();
  return started;
}

// Each file has its own, since a linker may drop a shared variable that nothing uses.
[[maybe_unused]] static const bool kStartedBeforeMain = startIfGame();

}  // namespace framelab::hooks

#endif  // FRAMELAB_START_H
