#pragma once

#include <Engine/Application/Fail.h>

#include <atomic>
#include <cstddef>

namespace example {

// Room for a few assets of one type. Any thread may take a slot or give one back.
// The memory is never returned to the system, so touching a dead asset is wrong but cannot crash.
template <class tAsset>
class cPool {
 public:
  // It takes the first free slot, so a new asset often has the address of one that has died.
  void* Take() {
    for (sSlot& slot : m_slots) {
      if (!slot.isTaken.exchange(true)) {
        return slot.bytes;
      }
    }
    Fail("The pool of assets is full. Raise kSlots in cPool.h.");
  }

  void GiveBack(const void* asset) {
    for (sSlot& slot : m_slots) {
      if (slot.bytes == asset) {
        slot.isTaken = false;
      }
    }
  }

 private:
  static constexpr std::size_t kSlots = 16;

  struct sSlot {
    alignas(tAsset) unsigned char bytes[sizeof(tAsset)] = {};
    std::atomic<bool> isTaken{false};
  };

  sSlot m_slots[kSlots];
};

}  // namespace example
