#include "cEvent.h"

#include <Engine/Application/Fail.h>
#include <Engine/Watching/Marks.h>

#ifdef EAE6320_PLATFORM_WINDOWS
#include <windows.h>
#else
#include <chrono>
#include <utility>
#endif

namespace example {

#ifdef EAE6320_PLATFORM_WINDOWS

cEvent::cEvent() : m_handle(CreateEventW(nullptr, FALSE, FALSE, nullptr)) {
  if (m_handle == nullptr) {
    Fail("Windows could not make an event.");
  }
}

cEvent::~cEvent() { CloseHandle(m_handle); }

void cEvent::Signal() { SetEvent(m_handle); }

bool cEvent::Wait(unsigned milliseconds) {
  return WaitForSingleObject(m_handle, milliseconds) == WAIT_OBJECT_0;
}

#else

cEvent::cEvent() = default;
cEvent::~cEvent() = default;

void cEvent::Signal() {
  BY_HAND(FRAMELAB_SIGNAL(this));
  const std::lock_guard<std::mutex> lock(m_mutex);
  m_isSignalled = true;
  m_changed.notify_one();
}

bool cEvent::Wait(unsigned milliseconds) {
  BY_HAND(FRAMELAB_WAIT(this));
  std::unique_lock<std::mutex> lock(m_mutex);
  m_changed.wait_for(lock, std::chrono::milliseconds(milliseconds),
                     [this] { return m_isSignalled; });
  return std::exchange(m_isSignalled, false);
}

#endif

}  // namespace example
