// The window belongs to the render thread. On Linux and macOS there is none.

#pragma once

#ifdef EAE6320_PLATFORM_WINDOWS
#include <windows.h>
#endif

namespace example::Window {

// Its width and height, in pixels.
constexpr int kSide = 512;

void Open();

// Handles the messages that are waiting. It returns false once the user has asked to quit.
bool StaysOpen();

void Close();

#ifdef EAE6320_PLATFORM_WINDOWS
HWND Handle();
#endif

}  // namespace example::Window
