// Ends the program as its close button does, so that it cleans up and its leaks can be seen.

#ifndef FRAMELAB_QUITTING_H
#define FRAMELAB_QUITTING_H

#include "system.h"

namespace framelab::hooks {

// For the thread that presents, once a frame.
inline void closeIfAsked(HWND window) noexcept {
  static bool closing = false;
  if (closing || window == nullptr || !detail::shouldQuit()) {
    return;
  }
  closing = true;
  HMODULE user = GetModuleHandleW(L"user32.dll");
  HWND(WINAPI * ancestor)(HWND, UINT) = nullptr;
  BOOL(WINAPI * post)(HWND, UINT, WPARAM, LPARAM) = nullptr;
  if (findFunction(ancestor, user, "GetAncestor") && findFunction(post, user, "PostMessageW")) {
    post(ancestor(window, GA_ROOT), WM_CLOSE, 0, 0);
  }
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_QUITTING_H
