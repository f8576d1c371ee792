// Mistakes that the game makes on request, so that FrameLab has something to find.

#pragma once

namespace example {

enum class eFault {
  None,
  Leak,
  OverRelease,
  UseAfterFree,
  CountOverflow,
  Hitch,
  UnheldPair,
  Crash
};

// A fault happens once, in this frame.
constexpr int kFaultyFrame = 40;

// For the application thread. The unheld pair is not here, since it is a way of submitting.
void Commit(eFault fault);

}  // namespace example
