// Reports one retain or release, with the count that it left.

#ifndef FRAMELAB_CHANGES_H
#define FRAMELAB_CHANGES_H

#include "assets.h"

namespace framelab::hooks {

// It lasts while the program's counting function runs, and reports once, as soon as the new count
// is known. A last release must be reported before the asset's memory can be used again.
class Change {
 public:
  Change(const void* asset, const volatile void* count, bool retains, Place place) noexcept
      : asset_(asset), count_(count), place_(place), outer_(innermost()), retains_(retains) {
    innermost() = this;
  }
  Change(const Change&) = delete;
  Change& operator=(const Change&) = delete;
  ~Change() { innermost() = outer_; }

  bool isReported() const noexcept { return reported_; }

  void report(long long newCount) noexcept {
    if (reported_) {
      return;
    }
    reported_ = true;
    if (retains_) {
      detail::retained(asset_, newCount, place_);
      return;
    }
    detail::released(asset_, newCount, place_);
    if (newCount == 0) {
      assets.markDead(asset_);
    }
  }

  // An atomic operation has left this value there. If that is the count, the value is exact.
  static void left(const volatile void* variable, unsigned short value) noexcept {
    Change* change = innermost();
    if (change != nullptr && change->count_ == variable) {
      change->report(value);
    }
  }

  // If the asset that is being released is in this block, then the release was its last.
  static void freeing(const void* block, std::size_t bytes) noexcept {
    Change* change = innermost();
    if (change != nullptr && !change->retains_ &&
        addressOf(change->asset_) - addressOf(block) < bytes) {
      change->report(0);
    }
  }

 private:
  static Change*& innermost() noexcept {
    static thread_local Change* change = nullptr;
    return change;
  }

  const void* asset_;
  const volatile void* count_;
  Place place_;
  Change* outer_;
  bool retains_;
  bool reported_ = false;
};

inline short noteResult(const volatile short* variable, short result) noexcept {
  if (!detail::unwatched.load(std::memory_order_relaxed)) {
    Change::left(variable, static_cast<unsigned short>(result));
  }
  return result;
}

}  // namespace framelab::hooks

// The course's function that retains returns nothing, and another thread may change the count
// before it can be read. Only the atomic operation itself knows what it left.
inline short framelabInterlockedIncrement16(volatile short* variable) noexcept {
  return framelab::hooks::noteResult(variable, InterlockedIncrement16(variable));
}

inline short framelabInterlockedDecrement16(volatile short* variable) noexcept {
  return framelab::hooks::noteResult(variable, InterlockedDecrement16(variable));
}

#undef InterlockedIncrement16
#undef InterlockedDecrement16
#define InterlockedIncrement16 framelabInterlockedIncrement16
#define InterlockedDecrement16 framelabInterlockedDecrement16

#endif  // FRAMELAB_CHANGES_H
