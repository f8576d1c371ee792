#pragma once

#ifndef EAE6320_PLATFORM_WINDOWS
#include <condition_variable>
#include <mutex>
#endif

namespace example {

// One thread waits until another signals. Each signal lets one wait through, and is then used up.
class cEvent {
 public:
  cEvent();
  ~cEvent();
  cEvent(const cEvent&) = delete;
  cEvent& operator=(const cEvent&) = delete;

  void Signal();

  // Returns false if no signal came in time.
  bool Wait(unsigned milliseconds);

 private:
#ifdef EAE6320_PLATFORM_WINDOWS
  void* m_handle;
#else
  std::mutex m_mutex;
  std::condition_variable m_changed;
  bool m_isSignalled = false;
#endif
};

}  // namespace example
