// Where each asset is in memory. That tells which asset owns a member, and which one is being
// freed.

#ifndef FRAMELAB_ASSETS_H
#define FRAMELAB_ASSETS_H

#include "system.h"

namespace framelab::hooks {

struct Asset {
  const char* start;
  std::size_t bytes;
  bool alive;
  bool scoped;  // It is a variable, or part of one, so it ends whatever its count is.
};

// The assets in the order of their addresses. A dead one stays until another takes its place.
// Any thread may call any function.
class Assets {
 public:
  static constexpr std::size_t kCapacity = std::size_t{1} << 17;

  void add(const Asset& asset) noexcept {
    const Locked locked(lock_);
    all_ = all_ != nullptr ? all_ : takePages<Asset>(kCapacity);
    if (size_ == kCapacity) {
      forgetTheDead();
    }
    if (all_ == nullptr || size_ == kCapacity) {
      return;
    }
    const Address start = addressOf(asset.start);
    const std::size_t first = firstEndingAfter(start);
    std::size_t last = first;
    for (; last < size_ && addressOf(all_[last].start) < start + asset.bytes; ++last) {
      Asset& other = all_[last];
      if (other.start == asset.start && other.bytes == asset.bytes) {
        reportDestroyed(other);
      } else if (other.alive && other.bytes < asset.bytes) {
        return;  // Where one asset is a member of another, only the member is kept.
      }
    }
    std::memmove(&all_[first + 1], &all_[last], (size_ - last) * sizeof(Asset));
    size_ = size_ + 1 - (last - first);
    all_[first] = asset;
  }

  // Its count has reached 0, which FrameLab has been told.
  void markDead(const void* asset) noexcept {
    const Locked locked(lock_);
    const std::size_t at = firstEndingAfter(addressOf(asset));
    if (at < size_ && all_[at].start == asset) {
      all_[at].alive = false;
    }
  }

  bool hasLiveIn(const void* block, std::size_t bytes) noexcept {
    bool found = false;
    visitIn(block, bytes, [&found](const Asset& asset) { found = found || asset.alive; });
    return found;
  }

  // Reports each asset that was still alive in this block of memory.
  void freeing(const void* block, std::size_t bytes) noexcept {
    visitIn(block, bytes, reportDestroyed);
  }

  // The program is ending, and its variables with it.
  void endScoped() noexcept {
    const Locked locked(lock_);
    for (std::size_t at = 0; at < size_; ++at) {
      if (all_[at].scoped) {
        reportDestroyed(all_[at]);
      }
    }
  }

  // The asset that has this member. Its start is null if there is none.
  Asset around(const volatile void* member) noexcept {
    const Locked locked(lock_);
    const std::size_t at = firstEndingAfter(addressOf(member));
    return at < size_ && addressOf(all_[at].start) <= addressOf(member) ? all_[at] : Asset{};
  }

  // No asset that is visited can be freed meanwhile, so its bytes may be read.
  template <class Visitor>
  void visitReadable(Visitor visit) noexcept {
    const Locked locked(lock_);
    for (std::size_t at = 0; at < size_; ++at) {
      if (all_[at].alive && !all_[at].scoped) {
        visit(all_[at]);
      }
    }
  }

 private:
  static void reportDestroyed(Asset& asset) noexcept {
    if (asset.alive) {
      asset.alive = false;
      detail::destroyed(asset.start);
    }
  }

  template <class Visitor>
  void visitIn(const void* block, std::size_t bytes, Visitor visit) noexcept {
    const Locked locked(lock_);
    const Address start = addressOf(block);
    for (std::size_t at = firstEndingAfter(start);
         at < size_ && addressOf(all_[at].start) < start + bytes; ++at) {
      visit(all_[at]);
    }
  }

  std::size_t firstEndingAfter(Address address) const noexcept {
    std::size_t low = 0;
    std::size_t high = size_;
    while (low < high) {
      const std::size_t middle = (low + high) / 2;
      if (addressOf(all_[middle].start) + all_[middle].bytes > address) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  void forgetTheDead() noexcept {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < size_; ++at) {
      if (all_[at].alive) {
        all_[kept++] = all_[at];
      }
    }
    size_ = kept;
  }

  SRWLOCK lock_ = SRWLOCK_INIT;
  Asset* all_ = nullptr;
  std::size_t size_ = 0;
};

inline Assets assets;

// Whether this is on the calling thread's stack, or among the module's static variables.
inline bool isVariable(const void* object) noexcept {
  MEMORY_BASIC_INFORMATION its = {};
  MEMORY_BASIC_INFORMATION stack = {};
  VirtualQuery(object, &its, sizeof its);
  VirtualQuery(&stack, &stack, sizeof stack);
  return its.Type == MEM_IMAGE || its.AllocationBase == stack.AllocationBase;
}

}  // namespace framelab::hooks

#endif  // FRAMELAB_ASSETS_H
