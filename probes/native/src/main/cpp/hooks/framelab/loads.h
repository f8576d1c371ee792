// Finds the line that loaded an asset, and the file that it was loaded from. Both need the
// program's debugging information.

#ifndef FRAMELAB_LOADS_H
#define FRAMELAB_LOADS_H

#include "names.h"
#include "symbols.h"

namespace framelab::hooks {

// A load is one call into an asset's class from outside it, such as a call of cMesh::Load.
// A file is the asset's if it is of that kind and was opened during that same call.
class Loads {
 public:
  void reportBirth(const void* asset, const char* signature, std::size_t bytes, Place constructor,
                   const Stack& stack) noexcept {
    const ClassName type(signature);
    std::size_t depth = 0;
    const Symbol* call = loadingCall(type, stack, depth);
    detail::created(asset, "", "", signature, bytes,
                    call != nullptr ? Place{call->file, call->line} : constructor);
    if (call != nullptr) {
      const Locked locked(lock_);
      Load& load = loadOf(signature);
      load = {asset, signature, GetCurrentThreadId(), stack, depth, Naming::Awaited};
      nameAfterEarlierFile(load, type);
    }
  }

  void opened(const char* path, const Stack& stack) noexcept {
    const Locked locked(lock_);
    Opening opening = {GetCurrentThreadId(), stack, {}};
    const std::size_t length = std::strlen(path);
    detail::append(opening.path, 0, &path[length < kPathBytes ? 0 : length - (kPathBytes - 1)]);
    for (Load& load : loads_) {
      // A loop makes the same call again, so a loader that opens first is opening its next file.
      if (load.naming != Naming::ByEarlierFile && isPartOf(load, opening) &&
          isOfKind(opening.path, ClassName(load.signature).text)) {
        if (load.naming == Naming::Awaited) {
          name(load, opening, Naming::ByLaterFile);
        }
        return;
      }
    }
    openings_[nextOpening_++ % kRemembered] = opening;
  }

 private:
  static constexpr std::size_t kRemembered = 8;
  static constexpr std::size_t kPathBytes = 256;

  enum class Naming { Awaited, ByEarlierFile, ByLaterFile };

  struct Load {
    const void* asset;
    const char* signature;
    DWORD thread;
    Stack stack;
    std::size_t callers;  // How many of the stack's outermost calls led to the load.
    Naming naming;
  };

  struct Opening {
    DWORD thread;
    Stack stack;
    char path[kPathBytes];
  };

  // The innermost call that is neither the hooks', the class's nor the standard library's.
  const Symbol* loadingCall(const ClassName& type, const Stack& stack,
                            std::size_t& callers) noexcept {
    for (std::size_t i = 0; i < stack.depth; ++i) {
      const Symbol* call = symbols_.find(stack.calls[i]);
      const bool ours = call != nullptr && std::strstr(call->function, "framelab") != nullptr;
      if (call == nullptr || (i == 0 && !ours)) {
        return nullptr;  // There are no symbols, or they do not say which class a function is in.
      }
      if (!ours && call->function[0] != 0 && call->line != 0 && !type.owns(call->function) &&
          std::strncmp(call->function, "std::", 5) != 0) {
        if (std::strcmp(lastPartOf(call->file), "counting.h") == 0) {
          return nullptr;  // The hooks were inlined here, and the symbols give their line.
        }
        callers = stack.depth - i;
        return call;
      }
    }
    return nullptr;
  }

  // Only the newest load of each class is kept.
  Load& loadOf(const char* signature) noexcept {
    for (Load& load : loads_) {
      if (load.signature == signature) {
        return load;
      }
    }
    return loads_[nextLoad_++ % kRemembered];
  }

  static bool isPartOf(const Load& load, const Opening& opening) noexcept {
    const Stack& outer = load.stack;
    const Stack& inner = opening.stack;
    return load.thread == opening.thread && load.callers > 0 && inner.depth > load.callers &&
           std::memcmp(&outer.calls[outer.depth - load.callers],
                       &inner.calls[inner.depth - load.callers], load.callers * sizeof(void*)) == 0;
  }

  void nameAfterEarlierFile(Load& load, const ClassName& type) noexcept {
    const Opening* only = nullptr;
    bool several = false;
    for (Opening& opening : openings_) {
      if (isPartOf(load, opening) && isOfKind(opening.path, type.text)) {
        several = several || (only != nullptr && std::strcmp(only->path, opening.path) != 0);
        only = &opening;
        opening.thread = 0;
      }
    }
    if (several) {
      load.naming = Naming::ByEarlierFile;
    } else if (only != nullptr) {
      name(load, *only, Naming::ByEarlierFile);
    }
  }

  static void name(Load& load, const Opening& opening, Naming naming) noexcept {
    load.naming = naming;
    detail::named(load.asset, lastPartOf(opening.path), true);
  }

  SRWLOCK lock_ = SRWLOCK_INIT;
  Symbols symbols_;
  Load loads_[kRemembered] = {};
  Opening openings_[kRemembered] = {};
  std::size_t nextLoad_ = 0;
  std::size_t nextOpening_ = 0;
};

inline Loads loads;

FRAMELAB_RARE_ inline void reportBirth(const void* asset, const char* signature, std::size_t bytes,
                                       Place constructor) noexcept {
  Stack stack = {};
  stack.depth = RtlCaptureStackBackTrace(0, Stack::kDepth, stack.calls, nullptr);
  loads.reportBirth(asset, signature, bytes, constructor, stack);
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_LOADS_H
