// Notes each file that the program opens for reading, since an asset may be named after it.

#ifndef FRAMELAB_FILES_H
#define FRAMELAB_FILES_H

#include "loads.h"

namespace framelab::hooks::files {

inline decltype(&CreateFileW) realOpenWide = nullptr;
inline decltype(&CreateFileA) realOpenNarrow = nullptr;

inline bool isForReading(HANDLE file, DWORD access) noexcept {
  return file != nullptr && reinterpret_cast<std::intptr_t>(file) != -1 &&
         (access & GENERIC_WRITE) == 0;
}

inline void noteOpened(const wchar_t* path) noexcept {
  char text[detail::os::kPathLength] = {};
  Stack stack = {};
  stack.depth = RtlCaptureStackBackTrace(0, Stack::kDepth, stack.calls, nullptr);
  if (WideCharToMultiByte(CP_UTF8, 0, path, -1, text, sizeof text, nullptr, nullptr) > 0) {
    loads.opened(text, stack);
  }
}

inline HANDLE WINAPI onOpenWide(LPCWSTR path, DWORD access, DWORD sharing,
                                LPSECURITY_ATTRIBUTES security, DWORD creation, DWORD flags,
                                HANDLE model) {
  HANDLE file = realOpenWide(path, access, sharing, security, creation, flags, model);
  if (isForReading(file, access)) {
    const detail::os::KeepLastError keep;
    noteOpened(path);
  }
  return file;
}

inline HANDLE WINAPI onOpenNarrow(LPCSTR path, DWORD access, DWORD sharing,
                                  LPSECURITY_ATTRIBUTES security, DWORD creation, DWORD flags,
                                  HANDLE model) {
  HANDLE file = realOpenNarrow(path, access, sharing, security, creation, flags, model);
  const detail::os::KeepLastError keep;
  detail::os::Path wide = {};
  if (isForReading(file, access) &&
      MultiByteToWideChar(CP_ACP, 0, path, -1, wide, detail::os::kPathLength) > 0) {
    noteOpened(wide);
  }
  return file;
}

inline void hook() noexcept {
#if !defined(_MSC_VER) && !defined(_UCRT)
  HMODULE runtime = GetModuleHandleW(L"msvcrt.dll");
#elif defined(_MSC_VER) && defined(_DEBUG)
  HMODULE runtime = GetModuleHandleW(L"ucrtbased.dll");
#else
  HMODULE runtime = GetModuleHandleW(L"ucrtbase.dll");
#endif
  redirect(importEntry("CreateFileW"), onOpenWide, realOpenWide);
  // fopen and ifstream call the same function, through the C runtime's own import table.
  decltype(realOpenWide) runtimesOpen = nullptr;
  if (realOpenWide != nullptr) {
    redirect(importEntry("CreateFileW", runtime), onOpenWide, runtimesOpen);
  }
  redirect(importEntry("CreateFileA"), onOpenNarrow, realOpenNarrow);
}

}  // namespace framelab::hooks::files

#endif  // FRAMELAB_FILES_H
