// FrameLab's macros, where framelab.h is on the include path. The engine builds without it too.
//
// BY_HAND surrounds each macro for which FrameLab's hooks stand in. The hooks are for Windows, so
// there those macros are left out, and only the zones and the counter remain.

#pragma once

#if __has_include("framelab.h")
#include "framelab.h"
#else
#define FRAMELAB_ZONE(name) static_cast<void>(0)
#define FRAMELAB_COUNTER(name, value) static_cast<void>(0)
#endif

#if defined(FRAMELAB_H) && !defined(EAE6320_PLATFORM_WINDOWS)
#define BY_HAND(macro) macro
#else
#define BY_HAND(macro) static_cast<void>(0)
#endif
