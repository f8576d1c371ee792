// The build finds this file ahead of the engine's own of the same name. It includes that one, and
// then adds FrameLab's hooks.

#ifndef FRAMELAB_REFERENCE_COUNTED_ASSETS_H
#define FRAMELAB_REFERENCE_COUNTED_ASSETS_H

// The order matters: the engine's header sees the first one's macros, and sets up Windows.h.
// clang-format off
#include "../../framelab_hooks.h"
#include "../../../Engine/Assets/ReferenceCountedAssets.h"
// clang-format on

#ifdef FRAMELAB_HOOKED_

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4459)  // One of the hooks' names may also be a global of the program's.
#endif

// A program that hunts for leaks may have made "new" a macro.
#pragma push_macro("new")
#undef new
#include "../../framelab/counting.h"
#pragma pop_macro("new")

#ifdef _MSC_VER
#pragma warning(pop)
#endif

#elif defined(_WIN32) && !defined(FRAMELAB_DISABLE)
#error "FrameLab's hooks need C++17, and Visual Studio 2019 version 16.6 or later."
#endif

#endif  // FRAMELAB_REFERENCE_COUNTED_ASSETS_H
