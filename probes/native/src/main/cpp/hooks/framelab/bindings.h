// Tells which asset a bind came from. The program passes a member, as in glUseProgram(m_programId),
// and that member lies inside its asset. So no "this" is needed, and any function may draw.

#ifndef FRAMELAB_BINDINGS_H
#define FRAMELAB_BINDINGS_H

#include <type_traits>

#include "assets.h"

namespace framelab::hooks {

struct Bind {
  const volatile void* member;
  Address value;
  Place place;
};

template <class Handle>
Bind bindOf(const Handle& handle, Place place) noexcept {
  if constexpr (std::is_pointer_v<Handle>) {
    return {&handle, addressOf(handle), place};
  } else if constexpr (std::is_integral_v<Handle>) {
    return {&handle, detail::as<Address>(handle), place};
  } else {
    static_cast<void>(handle);
    return {nullptr, 0, place};
  }
}

// The last thing that one thread bound to one slot.
class Binding {
 public:
  void follow(const Bind& bind) noexcept {
    last_ = bind;
    fresh_ = true;
  }

  bool isUsed() const noexcept { return last_.place.file != nullptr; }

  // Asked once for each draw, with what is really bound: code without hooks may have bound it.
  const void* asset(Address reallyBound) noexcept {
    const Asset owner = assets.around(last_.member);
    const bool fresh = fresh_;
    fresh_ = false;
    if (owner.alive) {
      const bool stillBound = last_.value == reallyBound && reallyBound != 0;
      usual_ = stillBound ? last_.place : usual_;
      return stillBound ? owner.start : nullptr;
    }
    // A dead asset's memory may hold anything by now. It is that asset which is being drawn only if
    // the line is the one that binds the living ones.
    const bool usual = last_.place.file == usual_.file && last_.place.line == usual_.line;
    return fresh && usual ? owner.start : nullptr;
  }

 private:
  Bind last_ = {};
  Place usual_ = {};
  bool fresh_ = false;
};

inline void reportPair(const void* mesh, const void* effect, Place place) noexcept {
  if (mesh != nullptr && effect != nullptr) {
    detail::pair(mesh, effect, place);
  }
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_BINDINGS_H
