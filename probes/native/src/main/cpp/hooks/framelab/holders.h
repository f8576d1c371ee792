// Finds the assets that hold a pointer. A Direct3D effect binds nothing of its own, only the
// objects of its shaders, so it is known by what it points to.

#ifndef FRAMELAB_HOLDERS_H
#define FRAMELAB_HOLDERS_H

#include "assets.h"

namespace framelab::hooks {

// An index of every pointer-sized member of every asset. It is for the thread that draws.
class Holders {
 public:
  // The assets of a frame were made before its first draw, so it reads them once a frame.
  void refresh(detail::u32 frame) noexcept {
    if (table_ != nullptr && frame == frame_) {
      return;
    }
    table_ = table_ != nullptr ? table_ : takePages<Table>(1);
    if (table_ == nullptr) {
      return;
    }
    frame_ = frame;
    for (; used_ > 0; --used_) {
      table_->firsts[bucketOf(table_->entries[used_].value)] = 0;
    }
    complete_ = true;
    assets.visitReadable([this](const Asset& asset) { addMembers(asset); });
  }

  // The only asset that holds both, or null.
  const void* of(const void* one, const void* other) const noexcept {
    const void* found = nullptr;
    for (std::size_t at = firstFor(one); at != 0; at = table_->entries[at].next) {
      const Entry& entry = table_->entries[at];
      if (entry.value == one && entry.holder != found && holds(entry.holder, other)) {
        if (found != nullptr) {
          return nullptr;
        }
        found = entry.holder;
      }
    }
    return found;
  }

  const void* of(const void* pointer) const noexcept { return of(pointer, pointer); }

 private:
  static constexpr std::size_t kEntries = std::size_t{1} << 18;
  static constexpr std::size_t kBuckets = std::size_t{1} << 14;
  static constexpr std::size_t kBytesRead = 1024;

  struct Entry {
    const void* value;
    const void* holder;
    std::size_t next;
  };

  // Entry 0 stands for none.
  struct Table {
    std::size_t firsts[kBuckets];
    Entry entries[kEntries];
  };

  static std::size_t bucketOf(const void* value) noexcept {
    return (detail::as<detail::u32>(addressOf(value)) * 0x9E3779B1U) >> 18;
  }

  std::size_t firstFor(const void* value) const noexcept {
    return complete_ && value != nullptr ? table_->firsts[bucketOf(value)] : 0;
  }

  bool holds(const void* holder, const void* value) const noexcept {
    std::size_t at = firstFor(value);
    while (at != 0 &&
           (table_->entries[at].value != value || table_->entries[at].holder != holder)) {
      at = table_->entries[at].next;
    }
    return at != 0;
  }

  void addMembers(const Asset& asset) noexcept {
    for (std::size_t at = 0; at + sizeof(void*) <= asset.bytes && at < kBytesRead;
         at += sizeof(void*)) {
      const void* value = nullptr;
      std::memcpy(&value, &asset.start[at], sizeof value);
      complete_ = complete_ && used_ + 1 < kEntries;
      if (value != nullptr && complete_) {
        std::size_t& first = table_->firsts[bucketOf(value)];
        table_->entries[++used_] = {value, asset.start, first};
        first = used_;
      }
    }
  }

  Table* table_ = nullptr;
  std::size_t used_ = 0;
  detail::u32 frame_ = 0;
  bool complete_ = false;
};

}  // namespace framelab::hooks

#endif  // FRAMELAB_HOLDERS_H
