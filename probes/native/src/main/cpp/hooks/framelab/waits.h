// Reports the program's waits and signals. FrameLab works out which of them hand a frame over.

#ifndef FRAMELAB_WAITS_H
#define FRAMELAB_WAITS_H

#include "system.h"

namespace framelab::hooks::waits {

inline DWORD(WINAPI* realWait)(HANDLE, DWORD) = nullptr;
inline BOOL(WINAPI* realSetEvent)(HANDLE) = nullptr;

inline DWORD WINAPI onWait(HANDLE object, DWORD milliseconds) {
  const detail::Scope<detail::Type::Waited> waiting(object, kNowhere);
  return realWait(object, milliseconds);
}

inline BOOL WINAPI onSetEvent(HANDLE event) {
  detail::signalling(event, kNowhere);
  return realSetEvent(event);
}

inline void hook() noexcept {
  redirect(importEntry("WaitForSingleObject"), onWait, realWait);
  redirect(importEntry("SetEvent"), onSetEvent, realSetEvent);
}

}  // namespace framelab::hooks::waits

#endif  // FRAMELAB_WAITS_H
