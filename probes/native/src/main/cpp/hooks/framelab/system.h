// What the hooks need from Windows: memory, locks, functions found by name, and a way to step in
// between the program and a function that it calls. They link to nothing but kernel32.

#ifndef FRAMELAB_SYSTEM_H
#define FRAMELAB_SYSTEM_H

// The course's counting header has already included it. If an edited one has not, this gives what
// the rest of the engine expects.
#pragma push_macro("NOMINMAX")
#pragma push_macro("WIN32_LEAN_AND_MEAN")
#undef NOMINMAX
#undef WIN32_LEAN_AND_MEAN
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#pragma pop_macro("WIN32_LEAN_AND_MEAN")
#pragma pop_macro("NOMINMAX")

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "framelab.h"

namespace framelab::hooks {

using detail::Place;
using Address = std::uintptr_t;

constexpr Place kNowhere = {nullptr, 0};

inline Address addressOf(const volatile void* pointer) noexcept {
  return reinterpret_cast<Address>(pointer);
}

// Zeroed memory that is not on the program's heap, so the program's own leak check never lists it.
template <class T>
T* takePages(std::size_t count) noexcept {
  return static_cast<T*>(
      VirtualAlloc(nullptr, count * sizeof(T), MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE));
}

inline void givePagesBack(void* pages) noexcept {
  if (pages != nullptr) {
    VirtualFree(pages, 0, MEM_RELEASE);
  }
}

// Holds a lock until the end of the scope.
class Locked {
 public:
  explicit Locked(SRWLOCK& lock) noexcept : lock_(&lock) { AcquireSRWLockExclusive(lock_); }
  Locked(const Locked&) = delete;
  Locked& operator=(const Locked&) = delete;
  ~Locked() { ReleaseSRWLockExclusive(lock_); }

 private:
  SRWLOCK* lock_;
};

// Compilers warn about a cast between two kinds of function pointer, though Windows depends on it.
template <class Function, class Pointer>
bool assign(Function*& function, Pointer pointer) noexcept {
  static_assert(sizeof function == sizeof pointer, "Both are addresses of code.");
  std::memcpy(&function, &pointer, sizeof pointer);
  return function != nullptr;
}

template <class Function>
bool findFunction(Function*& function, HMODULE library, const char* name) noexcept {
  return library != nullptr && assign(function, GetProcAddress(library, name));
}

// The program, or the DLL, that this header was compiled into.
inline HMODULE thisModule() noexcept {
  static const wchar_t inside = 0;
  HMODULE found = nullptr;
  GetModuleHandleExW(
      GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
      &inside, &found);
  return found;
}

template <class T, class Offset>
T* inModule(HMODULE image, Offset offset) noexcept {
  return static_cast<T*>(static_cast<void*>(reinterpret_cast<char*>(image) + offset));
}

inline const IMAGE_OPTIONAL_HEADER& headerOf(HMODULE image) noexcept {
  const auto* start = inModule<IMAGE_DOS_HEADER>(image, 0);
  return inModule<IMAGE_NT_HEADERS>(image, start->e_lfanew)->OptionalHeader;
}

// A module calls a DLL's function through one entry of its import table. This finds that entry, or
// gives null if the module never calls the function.
inline void** importEntry(const char* name, HMODULE image = thisModule()) noexcept {
  if (image == nullptr) {
    return nullptr;
  }
  const DWORD table = headerOf(image).DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
  for (const auto* library = inModule<IMAGE_IMPORT_DESCRIPTOR>(image, table);
       table != 0 && library->OriginalFirstThunk != 0; ++library) {
    const auto* names = inModule<ULONG_PTR>(image, library->OriginalFirstThunk);
    for (std::size_t i = 0; names[i] != 0; ++i) {
      if (!IMAGE_SNAP_BY_ORDINAL(names[i]) &&
          std::strcmp(name, inModule<char>(image, names[i] + sizeof(WORD))) == 0) {
        return &inModule<void*>(image, library->FirstThunk)[i];
      }
    }
  }
  return nullptr;
}

// Puts the hook into an entry of a table of functions, and keeps the function that was there.
// It does so once for each hook. The page stays executable meanwhile, in case it also holds code.
template <class Function>
void redirect(void** entry, Function* hook, Function*& original) noexcept {
  DWORD protection = 0;
  if (entry != nullptr && original == nullptr &&
      VirtualProtect(entry, sizeof *entry, PAGE_EXECUTE_READWRITE, &protection) != FALSE) {
    assign(original, *entry);
    std::memcpy(entry, &hook, sizeof *entry);
    VirtualProtect(entry, sizeof *entry, protection, &protection);
  }
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_SYSTEM_H
