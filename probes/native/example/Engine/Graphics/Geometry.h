#pragma once

#include <cstdint>
#include <vector>

namespace example {

struct sColour {
  uint8_t red, green, blue, alpha;
};

// The window spans -1 to 1, from left to right and from bottom to top.
struct sVertex {
  float x, y;
  sColour colour;
};

// Every three indices make a triangle.
struct sShape {
  std::vector<sVertex> vertices;
  std::vector<uint16_t> indices;
};

// Where a mesh is drawn: it is scaled, and then moved.
struct sPlacement {
  float x = 0;
  float y = 0;
  float width = 1;
  float height = 1;
};

}  // namespace example
