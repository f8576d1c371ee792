// A counting header that its student has edited: it has a check, a getter and no result for a
// retain.

#pragma once

#include <windows.h>

#include <atomic>
#include <cstdint>

inline std::atomic<int> g_checks{0};

#define EAE6320_ASSETS_DECLAREREFERENCECOUNT() uint16_t m_referenceCount = 1;

#define EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()                                  \
  int Holders() const { return m_referenceCount; }                                          \
  void IncrementReferenceCount(void) {                                                      \
    ++g_checks;                                                                             \
    InterlockedIncrement16(reinterpret_cast<short*>(&m_referenceCount));                    \
  }                                                                                         \
  uint16_t DecrementReferenceCount() {                                                      \
    const short left = InterlockedDecrement16(reinterpret_cast<short*>(&m_referenceCount)); \
    if (left == 0) {                                                                        \
      delete this;                                                                          \
    }                                                                                       \
    return static_cast<uint16_t>(left);                                                     \
  }
