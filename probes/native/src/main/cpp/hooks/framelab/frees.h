// Notices an asset that is deleted while its count is above 0, so that it is not called a leak.
// A member with a destructor would change the class, so this watches the heap instead.

#ifndef FRAMELAB_FREES_H
#define FRAMELAB_FREES_H

#include <malloc.h>

#include "changes.h"

namespace framelab::hooks::frees {

inline BOOL(WINAPI* realHeapFree)(HANDLE, DWORD, void*) = nullptr;
inline void(__cdecl* realFree)(void*) = nullptr;
inline void(__cdecl* realDebugFree)(void*, int) = nullptr;
inline void(__cdecl* realDelete)(void*, std::size_t) = nullptr;

inline void freeing(const void* block, std::size_t bytes) noexcept {
  constexpr std::size_t kUnknown = ~std::size_t{0};
  // Memory is also freed while a thread ends, when its own variables may be gone.
  if (bytes != kUnknown && assets.hasLiveIn(block, bytes)) {
    Change::freeing(block, bytes);
    assets.freeing(block, bytes);
  }
}

inline BOOL WINAPI onHeapFree(HANDLE heap, DWORD flags, void* block) {
  if (block != nullptr) {
    freeing(block, HeapSize(heap, flags & HEAP_NO_SERIALIZE, block));
  }
  return realHeapFree(heap, flags, block);
}

inline void __cdecl onFree(void* block) {
  if (block != nullptr) {
    freeing(block, _msize(block));
  }
  realFree(block);
}

inline void __cdecl onDebugFree(void* block, int kind) {
  if (block != nullptr) {
    freeing(block, _msize(block));
  }
  realDebugFree(block, kind);
}

inline void __cdecl onDelete(void* block, std::size_t bytes) {
  freeing(block, bytes);
  realDelete(block, bytes);
}

// Which of these "delete" reaches depends on the C runtime, and on whether that is a DLL.
inline void hook() noexcept {
  const char* const gccDelete = sizeof(void*) == 8 ? "_ZdlPvy" : "_ZdlPvj";
  redirect(importEntry("HeapFree"), onHeapFree, realHeapFree);
  redirect(importEntry("free"), onFree, realFree);
  redirect(importEntry("_free_dbg"), onDebugFree, realDebugFree);
  redirect(importEntry(gccDelete), onDelete, realDelete);
}

}  // namespace framelab::hooks::frees

#endif  // FRAMELAB_FREES_H
