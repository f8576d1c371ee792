#pragma once

#include <cstdio>
#include <cstdlib>

namespace example {

// Says what went wrong, and ends the program at once, from either thread.
[[noreturn]] inline void Fail(const char* why) {
  std::fprintf(stderr, "%s\n", why);
  std::fflush(stderr);
  std::_Exit(1);
}

}  // namespace example
