// An asset counts the references to it, and destroys itself when the last one is released.
// These macros put that count into a class. They have the course's names, as FrameLab's hooks need.
//
// A real engine would assert that the count neither wraps round nor belongs to a dead asset.
// This one does not, so that FrameLab has those faults to find.

#ifndef EAE6320_ASSETS_REFERENCECOUNTEDASSETS_H
#define EAE6320_ASSETS_REFERENCECOUNTEDASSETS_H

#include <cstdint>

#ifdef EAE6320_PLATFORM_WINDOWS
#include <windows.h>
#endif

namespace example {

// Two threads change a count at once, so each change is atomic. Both return the new count.
#ifdef EAE6320_PLATFORM_WINDOWS
inline uint16_t CountUp(uint16_t& count) {
  return static_cast<uint16_t>(InterlockedIncrement16(reinterpret_cast<short*>(&count)));
}
inline uint16_t CountDown(uint16_t& count) {
  return static_cast<uint16_t>(InterlockedDecrement16(reinterpret_cast<short*>(&count)));
}
#else
inline uint16_t CountUp(uint16_t& count) { return __atomic_add_fetch(&count, 1, __ATOMIC_RELAXED); }
inline uint16_t CountDown(uint16_t& count) {
  return __atomic_sub_fetch(&count, 1, __ATOMIC_ACQ_REL);
}
#endif

}  // namespace example

// Whoever makes an asset holds its first reference.
#define EAE6320_ASSETS_DECLAREREFERENCECOUNT() uint16_t m_referenceCount = 1;

#define EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()                            \
  uint16_t IncrementReferenceCount() { return ::example::CountUp(m_referenceCount); } \
  uint16_t DecrementReferenceCount() {                                                \
    const uint16_t left = ::example::CountDown(m_referenceCount);                     \
    if (left == 0) {                                                                  \
      delete this;                                                                    \
    }                                                                                 \
    return left;                                                                      \
  }

// A copy would have a count of its own, and would free the same GPU objects a second time.
#define EAE6320_ASSETS_DECLAREDELETEDREFERENCECOUNTEDFUNCTIONS(tAsset) \
  tAsset(const tAsset&) = delete;                                      \
  auto operator=(const tAsset&) = delete;

#endif  // EAE6320_ASSETS_REFERENCECOUNTEDASSETS_H
