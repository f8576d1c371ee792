// OpenGL's present, which ends a frame, and the pictures that are taken just before it.

#ifndef FRAMELAB_OPENGL_H
#define FRAMELAB_OPENGL_H

#include "quitting.h"

namespace framelab::hooks::opengl {

constexpr unsigned kRenderer = 0x1F01;
constexpr unsigned kVersion = 0x1F02;
constexpr unsigned kDoubleBuffered = 0x0C32;
constexpr unsigned kBack = 0x0405;
constexpr unsigned kRgba = 0x1908;
constexpr unsigned kUnsignedByte = 0x1401;

struct Functions {
  HDC(WINAPI* currentSurface)();
  PROC(WINAPI* extension)(const char*);
  const char*(WINAPI* getString)(unsigned);
  void(WINAPI* getInteger)(unsigned, int*);
  void(WINAPI* pixelStore)(unsigned, int);
  void(WINAPI* readBuffer)(unsigned);
  void(WINAPI* readPixels)(int, int, int, int, unsigned, unsigned, void*);
  HWND(WINAPI* windowOf)(HDC);
  BOOL(WINAPI* clientArea)(HWND, RECT*);
};

inline Functions gl = {};
inline BOOL(WINAPI* realSwapBuffers)(HDC) = nullptr;

inline bool findFunctions() noexcept {
  HMODULE library = GetModuleHandleW(L"opengl32.dll");
  HMODULE user = GetModuleHandleW(L"user32.dll");
  return findFunction(gl.currentSurface, library, "wglGetCurrentDC") &&
         findFunction(gl.extension, library, "wglGetProcAddress") &&
         findFunction(gl.getString, library, "glGetString") &&
         findFunction(gl.getInteger, library, "glGetIntegerv") &&
         findFunction(gl.pixelStore, library, "glPixelStorei") &&
         findFunction(gl.readBuffer, library, "glReadBuffer") &&
         findFunction(gl.readPixels, library, "glReadPixels") &&
         findFunction(gl.windowOf, user, "WindowFromDC") &&
         findFunction(gl.clientArea, user, "GetClientRect");
}

inline bool hasFunctions() noexcept {
  static const bool found = findFunctions();
  return found;
}

inline unsigned setting(unsigned name) noexcept {
  int value = 0;
  gl.getInteger(name, &value);
  return static_cast<unsigned>(value);
}

// Changes one of OpenGL's settings, and puts the program's value back at the end of the scope.
template <class Setter>
class Borrowed {
 public:
  Borrowed(unsigned name, unsigned value, Setter set) noexcept : saved_(setting(name)), set_(set) {
    set_(value);
  }
  Borrowed(const Borrowed&) = delete;
  Borrowed& operator=(const Borrowed&) = delete;
  ~Borrowed() { set_(saved_); }

 private:
  unsigned saved_;
  Setter set_;
};

template <class Setter>
Borrowed<Setter> borrow(unsigned name, unsigned value, Setter set) noexcept {
  return Borrowed<Setter>(name, value, set);
}

inline auto borrowPacking(unsigned name, unsigned value) noexcept {
  return borrow(name, value, [name](unsigned to) { gl.pixelStore(name, static_cast<int>(to)); });
}

inline auto borrowBinding(void(WINAPI* bind)(unsigned, unsigned), unsigned target,
                          unsigned name) noexcept {
  return borrow(name, 0, [bind, target](unsigned to) { bind(target, to); });
}

// Reading a window's own buffer resolves its samples, if it has several.
inline bool readBackBuffer(int width, int height, unsigned char* pixels) noexcept {
  // Asking an older OpenGL about these settings would leave an error for the program to find.
  const char* version = gl.getString(kVersion);
  void(WINAPI * bindBuffer)(unsigned, unsigned) = nullptr;
  void(WINAPI * bindFramebuffer)(unsigned, unsigned) = nullptr;
  if (version == nullptr || version[0] < '3' || version[0] > '9' ||
      !assign(bindBuffer, gl.extension("glBindBuffer")) ||
      !assign(bindFramebuffer, gl.extension("glBindFramebuffer"))) {
    return false;
  }
  const auto readFramebuffer = borrowBinding(bindFramebuffer, 0x8CA8, 0x8CAA);
  const auto pixelPackBuffer = borrowBinding(bindBuffer, 0x88EB, 0x88ED);
  if (setting(kDoubleBuffered) == 0) {
    return false;
  }
  const auto readBuffer = borrow(0x0C02, kBack, [](unsigned to) { gl.readBuffer(to); });
  const auto rowLength = borrowPacking(0x0D02, 0);
  const auto skippedRows = borrowPacking(0x0D03, 0);
  const auto skippedPixels = borrowPacking(0x0D04, 0);
  const auto alignment = borrowPacking(0x0D05, 4);
  gl.readPixels(0, 0, width, height, kRgba, kUnsignedByte, pixels);
  return true;
}

inline void takePicture(HWND window) noexcept {
  RECT area = {};
  if (gl.clientArea(window, &area) == FALSE || area.right <= 0 || area.bottom <= 0) {
    return;
  }
  const auto width = static_cast<detail::u32>(area.right);
  const auto height = static_cast<detail::u32>(area.bottom);
  auto* pixels = takePages<unsigned char>(std::size_t{4} * width * height);
  if (pixels != nullptr && readBackBuffer(area.right, area.bottom, pixels)) {
    detail::picture(width, height, pixels, std::ptrdiff_t{4} * area.right, true);
  }
  givePagesBack(pixels);
}

inline BOOL WINAPI onSwapBuffers(HDC surface) {
  const detail::Scope<detail::Type::Frame> presenting(nullptr, kNowhere);
  if (detail::watched() != nullptr && hasFunctions() && gl.currentSurface() == surface) {
    static bool described = false;
    if (!described) {
      described = true;
      detail::graphics("OpenGL", gl.getString(kRenderer));
    }
    HWND window = gl.windowOf(surface);
    if (detail::wantsPicture()) {
      takePicture(window);
    }
    closeIfAsked(window);
  }
  return realSwapBuffers(surface);
}

inline void hook() noexcept {
  redirect(importEntry("SwapBuffers"), onSwapBuffers, realSwapBuffers);
}

}  // namespace framelab::hooks::opengl

#endif  // FRAMELAB_OPENGL_H
