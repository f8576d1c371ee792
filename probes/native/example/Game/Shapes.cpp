#include "Shapes.h"

#include <cmath>
#include <initializer_list>

namespace example::Shapes {
namespace {

constexpr sColour kNight = {12, 16, 56, 255};
constexpr sColour kDusk = {214, 112, 104, 255};
constexpr sColour kShallows = {44, 72, 128, 255};
constexpr sColour kDeep = {8, 24, 60, 255};
constexpr sColour kRock = {28, 26, 40, 255};
constexpr sColour kWhite = {240, 236, 224, 255};
constexpr sColour kRed = {200, 48, 52, 255};
constexpr sColour kLamp = {255, 224, 120, 255};
constexpr sColour kWood = {120, 68, 40, 255};

constexpr sColour Faded(sColour colour, uint8_t alpha) {
  return {colour.red, colour.green, colour.blue, alpha};
}

// Each polygon becomes a fan of triangles around its first corner.
sShape Polygons(std::initializer_list<std::vector<sVertex>> polygons) {
  sShape shape;
  for (const std::vector<sVertex>& corners : polygons) {
    const std::size_t first = shape.vertices.size();
    shape.vertices.insert(shape.vertices.end(), corners.begin(), corners.end());
    for (std::size_t last = first + 2; last < shape.vertices.size(); ++last) {
      for (const std::size_t index : {first, last - 1, last}) {
        shape.indices.push_back(static_cast<uint16_t>(index));
      }
    }
  }
  return shape;
}

std::vector<sVertex> Band(float bottom, sColour below, float top, sColour above) {
  return {{-1, bottom, below}, {1, bottom, below}, {1, top, above}, {-1, top, above}};
}

// A slice of the tower, which narrows as it rises.
std::vector<sVertex> Storey(float bottom, float top, sColour colour, float overhang = 0) {
  constexpr float kMiddle = -0.5F;
  const float wide = 0.09F - 0.06F * bottom + overhang;
  const float narrow = 0.09F - 0.06F * top + overhang;
  return {{kMiddle - wide, bottom, colour},
          {kMiddle + wide, bottom, colour},
          {kMiddle + narrow, top, colour},
          {kMiddle - narrow, top, colour}};
}

// Every second corner of its edge is at the inner radius.
std::vector<sVertex> Round(int corners, float outer, float inner, sColour middle, sColour edge) {
  std::vector<sVertex> fan = {{0, 0, middle}};
  for (int i = 0; i <= corners; ++i) {
    const float angle = 6.2831853F * static_cast<float>(i) / static_cast<float>(corners);
    const float radius = i % 2 == 0 ? outer : inner;
    fan.push_back({radius * std::sin(angle), radius * std::cos(angle), edge});
  }
  return fan;
}

}  // namespace

const sShape& SkyAndSea() {
  constexpr sColour kTwilight = {60, 44, 108, 255};
  static const sShape shape =
      Polygons({Band(0.1F, kTwilight, 1, kNight), Band(-0.4F, kDusk, 0.1F, kTwilight),
                Band(-1, kDeep, -0.4F, kShallows)});
  return shape;
}

const sShape& Lighthouse() {
  static const sShape shape = Polygons({
      Storey(-0.5F, -0.3F, kWhite),
      Storey(-0.3F, -0.1F, kRed),
      Storey(-0.1F, 0.1F, kWhite),
      Storey(0.1F, 0.28F, kRed),
      Storey(0.28F, 0.31F, kRock, 0.03F),
      Storey(0.31F, 0.43F, kLamp, -0.015F),
      {{-0.59F, 0.43F, kRed}, {-0.41F, 0.43F, kRed}, {-0.5F, 0.54F, kRed}},
      {{-1, -0.74F, kRock},
       {-0.02F, -0.7F, kRock},
       {-0.16F, -0.56F, kRock},
       {-0.34F, -0.47F, kRock},
       {-0.72F, -0.45F, kRock},
       {-1, -0.52F, kRock}},
  });
  return shape;
}

const sShape& Moon() {
  static const sShape shape = Polygons({Round(48, 0.3F, 0.3F, Faded(kWhite, 110), Faded(kWhite, 0)),
                                        Round(48, 0.13F, 0.13F, kWhite, kWhite)});
  return shape;
}

const sShape& Star() {
  static const sShape shape = Polygons({Round(8, 0.022F, 0.007F, kWhite, Faded(kLamp, 160))});
  return shape;
}

const sShape& ShootingStar() {
  static const sShape shape =
      Polygons({{{0, 0.008F, kWhite}, {0, -0.008F, kWhite}, {-0.3F, 0.09F, Faded(kWhite, 0)}}});
  return shape;
}

const sShape& Beam() {
  static const sShape shape = Polygons({{{0, 0, Faded(kLamp, 220)},
                                         {1.5F, -0.2F, Faded(kLamp, 0)},
                                         {1.5F, 0.14F, Faded(kLamp, 0)}}});
  return shape;
}

const sShape& Boat() {
  static const sShape shape = Polygons({
      {{-0.11F, 0, kWood}, {0.11F, 0, kWood}, {0.18F, 0.07F, kWood}, {-0.16F, 0.07F, kWood}},
      {{-0.14F, 0.09F, kWhite}, {0, 0.09F, kWhite}, {0, 0.38F, kWhite}},
      {{0.015F, 0.09F, kRed}, {0.15F, 0.09F, kRed}, {0.015F, 0.32F, kRed}},
  });
  return shape;
}

}  // namespace example::Shapes
