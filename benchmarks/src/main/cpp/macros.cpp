// One of FrameLab's macros, in bursts. The argument is zone, retain or pair.

#include <cstdlib>
#include <string_view>

#include "bursts.h"
#include "framelab.h"

int main(int count, char** arguments) {
  const std::string_view macro = count > 1 ? arguments[1] : "";
  const bool watched = std::getenv("FRAMELAB_STREAM") != nullptr;
  const int mesh = 0;
  const int effect = 0;
  FRAMELAB_CREATED(&mesh, "mesh", "mesh");
  FRAMELAB_CREATED(&effect, "effect", "effect");
  const auto endFrame = [] { FRAMELAB_FRAME(); };
  const auto zone = [](bool /*first*/) { FRAMELAB_ZONE("zone"); };
  const auto pair = [&](bool /*first*/) { FRAMELAB_PAIR(&mesh, &effect); };
  // Every other event is a release, which does the same work.
  const auto retain = [&](bool first) {
    if (first) {
      FRAMELAB_RETAINED(&mesh, 2);
    } else {
      FRAMELAB_RELEASED(&mesh, 1);
    }
  };
  if (macro == "zone") {
    timeBursts(watched, zone, endFrame);
  } else if (macro == "retain") {
    timeBursts(watched, retain, endFrame);
  } else if (macro == "pair") {
    timeBursts(watched, pair, endFrame);
  } else {
    return 2;
  }
  FRAMELAB_RELEASED(&mesh, 0);
  FRAMELAB_RELEASED(&effect, 0);
}
