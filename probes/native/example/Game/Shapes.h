// The parts of the picture. Each is built when it is first asked for, and lives to the end.

#pragma once

#include <Engine/Graphics/Geometry.h>

namespace example::Shapes {

// These fill their own part of the window.
const sShape& SkyAndSea();
const sShape& Lighthouse();

// These lie around (0, 0), and need a placement.
const sShape& Moon();
const sShape& Star();
const sShape& ShootingStar();
const sShape& Beam();
const sShape& Boat();

}  // namespace example::Shapes
