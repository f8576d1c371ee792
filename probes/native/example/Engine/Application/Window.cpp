#include "Window.h"

#include <csignal>

#include "Fail.h"

namespace example::Window {
namespace {
volatile std::sig_atomic_t s_shouldClose = 0;
}  // namespace

#ifdef EAE6320_PLATFORM_WINDOWS

namespace {

HWND s_window = nullptr;

LRESULT CALLBACK OnMessage(HWND window, UINT message, WPARAM key, LPARAM details) {
  if (message == WM_CLOSE || (message == WM_KEYDOWN && key == VK_ESCAPE)) {
    s_shouldClose = 1;
    return 0;
  }
  return DefWindowProcW(window, message, key, details);
}

}  // namespace

void Open() {
  WNDCLASSW kind = {};
  kind.style = CS_OWNDC;
  kind.lpfnWndProc = OnMessage;
  kind.hInstance = GetModuleHandleW(nullptr);
  kind.lpszClassName = L"Lighthouse";
  RegisterClassW(&kind);

  constexpr DWORD kStyle = WS_CAPTION | WS_SYSMENU | WS_MINIMIZEBOX | WS_VISIBLE;
  RECT outside = {0, 0, kSide, kSide};
  AdjustWindowRect(&outside, kStyle, FALSE);
  s_window =
      CreateWindowExW(0, kind.lpszClassName, L"Lighthouse", kStyle, CW_USEDEFAULT, CW_USEDEFAULT,
                      outside.right - outside.left, outside.bottom - outside.top, nullptr, nullptr,
                      kind.hInstance, nullptr);
  if (s_window == nullptr) {
    Fail("Windows could not open a window.");
  }
}

bool StaysOpen() {
  MSG message = {};
  while (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE) {
    DispatchMessageW(&message);
  }
  return s_shouldClose == 0;
}

void Close() { DestroyWindow(s_window); }

HWND Handle() { return s_window; }

#else

// Ctrl+C and a polite kill take the place of the close button.
void Open() {
  const auto close = [](int /*signal*/) { s_shouldClose = 1; };
  std::signal(SIGINT, close);
  std::signal(SIGTERM, close);
}

bool StaysOpen() { return s_shouldClose == 0; }

void Close() {}

#endif

}  // namespace example::Window
