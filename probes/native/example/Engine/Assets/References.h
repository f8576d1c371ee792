// RETAIN takes a reference to an asset, and RELEASE gives one up.
// They are macros so that FrameLab and the ledger each learn the caller's own line.

#pragma once

#include <Engine/Watching/Ledger.h>
#include <Engine/Watching/Marks.h>

#ifdef EAE6320_PLATFORM_WINDOWS

#define RETAIN(asset)                                              \
  do {                                                             \
    const Ledger::cChange change((asset), +1, __FILE__, __LINE__); \
    (asset)->IncrementReferenceCount();                            \
  } while (false)

#define RELEASE(asset)                                             \
  do {                                                             \
    const Ledger::cChange change((asset), -1, __FILE__, __LINE__); \
    (asset)->DecrementReferenceCount();                            \
  } while (false)

#else

// The count changes outside FrameLab's macro, because FRAMELAB_DISABLE drops a macro's arguments.
#define RETAIN(asset)                                                              \
  do {                                                                             \
    const Ledger::cChange change((asset), +1, __FILE__, __LINE__);                 \
    [[maybe_unused]] const uint16_t newCount = (asset)->IncrementReferenceCount(); \
    BY_HAND(FRAMELAB_RETAINED((asset), newCount));                                 \
  } while (false)

#define RELEASE(asset)                                                             \
  do {                                                                             \
    const Ledger::cChange change((asset), -1, __FILE__, __LINE__);                 \
    [[maybe_unused]] const uint16_t newCount = (asset)->DecrementReferenceCount(); \
    BY_HAND(FRAMELAB_RELEASED((asset), newCount));                                 \
  } while (false)

#endif
