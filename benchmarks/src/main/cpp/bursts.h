// Times one kind of event as a game would cause it: in a burst each frame, with a rest after it.

#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>
#include <vector>

constexpr int kBursts = 80;
constexpr int kWarmUpBursts = 55;  // Enough to touch every page of FrameLab's ring.
constexpr int kEventsInABurst = 10000;

// Prints the number of events, and the nanoseconds that one took in the median burst.
// The event is told whether it is the first of two, so that two kinds can take turns.
template <class Event, class EndFrame>
void timeBursts(bool rest, Event event, EndFrame endFrame) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> nanos;
  for (int burst = 0; burst < kBursts; ++burst) {
    const Clock::time_point start = Clock::now();
    for (int i = 0; i < kEventsInABurst; i += 2) {
      event(true);
      // Nothing may be carried over from one event to the next, as it could not be in real code.
      asm volatile("" ::: "memory");
      event(false);
      asm volatile("" ::: "memory");
    }
    const std::chrono::duration<double, std::nano> taken = Clock::now() - start;
    nanos.push_back(taken.count() / kEventsInABurst);
    endFrame();
    if (rest) {
      std::this_thread::sleep_until(start + std::chrono::microseconds(16667));
    }
  }
  nanos.erase(nanos.begin(), nanos.begin() + kWarmUpBursts);
  std::sort(nanos.begin(), nanos.end());
  std::printf("%d %f\n", kBursts * kEventsInABurst, nanos[nanos.size() / 2]);
}
