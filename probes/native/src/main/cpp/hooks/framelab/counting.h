// Adds to the macro that declares an asset's count, so that the asset reports its birth, and each
// retain and release. The macro that declares the counting functions stays the program's own.

#ifndef FRAMELAB_COUNTING_H
#define FRAMELAB_COUNTING_H

#include <limits>
#include <type_traits>

#include "../framelab_hooks.h"
#include "changes.h"
#include "loads.h"
#include "start.h"

// The count as the program declares it. This is outside the namespace, where its names are meant.
struct FramelabDeclaredCount {
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()

 public:
  using Stored = decltype(m_referenceCount);
  auto first() const noexcept { return +m_referenceCount; }
};

namespace framelab::hooks {

template <class T>
struct ValueOf {
  using Type = std::remove_cv_t<T>;
};
template <class T>
struct ValueOf<std::atomic<T>> {
  using Type = T;
};

using StoredCount = FramelabDeclaredCount::Stored;
using Count = ValueOf<StoredCount>::Type;

static_assert(sizeof(FramelabDeclaredCount) == sizeof(StoredCount),
              "FrameLab needs EAE6320_ASSETS_DECLAREREFERENCECOUNT to declare only the count. "
              "Move its other members into EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS.");

// Makes a member a template, so that it is compiled only if it is called.
template <class T>
using IfCall = std::enable_if_t<std::is_same_v<T, Call>, int>;

// It is every counted class's friend.
struct Counting {
  template <class T>
  static Count born(const T* asset, const Call& constructor) noexcept {
    if (start()) {
      const detail::os::KeepLastError keep;
      const bool scoped = !hasOwnAllocator<T>(0) && isVariable(asset);
      assets.add({reinterpret_cast<const char*>(asset), sizeof(T), true, scoped});
      reportBirth(asset, detail::signatureWith<T>(), sizeof(T),
                  {constructor.file, constructor.line});
    }
    return detail::as<Count>(FramelabDeclaredCount().first());
  }

  template <class T, class Caller>
  static void retain(T* asset, const Caller& call) {
    const auto own = [asset] { return asset->framelabIncrement(Call::Parameter()); };
    change(asset, asset->m_referenceCount, true, call, own);
  }

  template <class T, class Caller>
  static Count release(T* asset, const Caller& call) {
    const auto own = [asset] { return asset->framelabDecrement(Call::Parameter()); };
    return change(asset, asset->m_referenceCount, false, call, own);
  }

  // A call through a pointer has no line. A class that has only the count has nothing to call.
  template <class T>
  static auto retainUnplaced(T* asset, int /*preferred*/)
      -> decltype(static_cast<void>(asset->framelabIncrement(Call::Parameter()))) {
    retain(asset, Call(nullptr, 0));
  }

  template <class T>
  static auto releaseUnplaced(T* asset, int /*preferred*/)
      -> decltype(static_cast<void>(asset->framelabDecrement(Call::Parameter())), Count()) {
    return release(asset, Call(nullptr, 0));
  }

  static void retainUnplaced(const void* /*asset*/, long /*otherwise*/) noexcept {}
  static Count releaseUnplaced(const void* /*asset*/, long /*otherwise*/) noexcept { return 0; }

 private:
  template <class T>
  static constexpr auto hasOwnAllocator(int /*preferred*/) noexcept
      -> decltype(T::operator new(sizeof(T)), true) {
    return true;
  }

  template <class T>
  static constexpr bool hasOwnAllocator(long /*otherwise*/) noexcept {
    return false;
  }

  // Gives what the program's function returned, or the expected count if it returns nothing.
  template <class Own>
  static Count run(const Own& own, Count expected) {
    if constexpr (std::is_void_v<decltype(own())>) {
      own();
      return expected;
    } else {
      static_cast<void>(expected);
      return detail::as<Count>(own());
    }
  }

  template <class Own>
  static Count change(const void* asset, const volatile StoredCount& count, bool retains,
                      const Call& call, const Own& own) {
    const Count before = count;
    const auto expected = detail::as<Count>(retains ? before + 1 : before - 1);
    if (detail::unwatched.load(std::memory_order_relaxed)) {
      return run(own, expected);
    }
    Change reporter(asset, &count, retains, {call.file, call.line});
    // The program's asserts may end it at a fault, and a last release frees the asset.
    if (before == 0 || (retains ? before == (std::numeric_limits<Count>::max)() : before == 1)) {
      reporter.report(detail::as<long long>(expected));
    }
    const Count result = run(own, expected);
    if constexpr (std::is_same_v<decltype(own()), Count>) {
      reporter.report(detail::as<long long>(result));
    } else if (!reporter.isReported()) {
      // After a release, another thread may already have freed the asset.
      reporter.report(detail::as<long long>(retains ? detail::as<Count>(count) : expected));
    }
    return result;
  }
};

}  // namespace framelab::hooks

// NOLINTBEGIN(bugprone-macro-parentheses): a qualifier cannot be in brackets.
#define FRAMELAB_COUNTING_OVERLOADS_(qualifier)                                     \
  template <class FramelabCall, ::framelab::hooks::IfCall<FramelabCall> = 0>        \
  void framelabIncrement(FramelabCall framelabCall) qualifier {                     \
    ::framelab::hooks::Counting::retain(this, framelabCall);                        \
  }                                                                                 \
  template <class FramelabCall, ::framelab::hooks::IfCall<FramelabCall> = 0>        \
  ::framelab::hooks::Count framelabDecrement(FramelabCall framelabCall) qualifier { \
    return ::framelab::hooks::Counting::release(this, framelabCall);                \
  }
// NOLINTEND(bugprone-macro-parentheses)

// Only the count takes up room. The functions must be public, and C++ has no way back to the access
// that came before. The last two are what a pointer to a counting function finds, and their
// brackets keep the macros of the same names away.
#undef EAE6320_ASSETS_DECLAREREFERENCECOUNT
#define EAE6320_ASSETS_DECLAREREFERENCECOUNT()                                              \
  mutable ::framelab::hooks::StoredCount m_referenceCount{                                  \
      ::framelab::hooks::Counting::born(this, ::framelab::hooks::Call())};                  \
  friend struct ::framelab::hooks::Counting;                                                \
                                                                                            \
 public:                                                                                    \
  FRAMELAB_COUNTING_OVERLOADS_(noexcept(false))                                             \
  FRAMELAB_COUNTING_OVERLOADS_(const)                                                       \
  void(IncrementReferenceCount)() { ::framelab::hooks::Counting::retainUnplaced(this, 0); } \
  auto(DecrementReferenceCount)()->::framelab::hooks::Count {                               \
    return ::framelab::hooks::Counting::releaseUnplaced(this, 0);                           \
  }

#endif  // FRAMELAB_COUNTING_H
