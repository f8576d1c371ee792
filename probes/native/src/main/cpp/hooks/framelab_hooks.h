// The build includes this file ahead of every other. It makes each call of a counting function say
// which line it is on. The rest of the hooks begin in Engine/Assets/ReferenceCountedAssets.h.
//
// It includes nothing, so that it cannot change what a file's own includes mean.

#ifndef FRAMELAB_HOOKS_H
#define FRAMELAB_HOOKS_H

#if defined(_WIN32) && defined(__cplusplus) && !defined(FRAMELAB_DISABLE)
#if __cplusplus >= 201703L
#define FRAMELAB_HOOKED_
#elif defined(_MSVC_LANG)
#if _MSVC_LANG >= 201703L
#define FRAMELAB_HOOKED_
#endif
#endif
#endif

// Visual Studio 2019 version 16.6 was the first to give a caller's line.
#if defined(_MSC_VER) && !defined(__clang__)
#if _MSC_VER < 1926
#undef FRAMELAB_HOOKED_
#endif
#endif

#ifdef FRAMELAB_HOOKED_

namespace framelab::hooks {

// The line of code that made this object.
struct Call {
  using Parameter = Call (*)();

  explicit Call(const char* callersFile = __builtin_FILE(),
                int callersLine = __builtin_LINE()) noexcept
      : file(callersFile), line(callersLine) {}

  // A class that counts without the course's macros takes the argument, and ignores it.
  operator Parameter() const noexcept { return nullptr; }  // NOLINT(google-explicit-constructor)

  const char* file;
  int line;
};

}  // namespace framelab::hooks

// These rename the program's functions, both where they are declared and where they are called.
// In a call, Call() makes an object. In a declaration, the same text is an unnamed parameter of
// the type Call::Parameter. The count's macro adds overloads that take the object itself. A call
// prefers those, and they report it and then run the program's own function.
#define IncrementReferenceCount(...) framelabIncrement(::framelab::hooks::Call(__VA_ARGS__))
#define DecrementReferenceCount(...) framelabDecrement(::framelab::hooks::Call(__VA_ARGS__))

#endif  // FRAMELAB_HOOKED_
#endif  // FRAMELAB_HOOKS_H
