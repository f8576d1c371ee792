// Ways to make, count and destroy an asset that the example engine does not use.

#pragma once

#include <Engine/Assets/ReferenceCountedAssets.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <thread>

#define EXPECT(condition) ((condition) ? void() : (std::puts(#condition), std::exit(1)))

struct cNote final {
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()

 private:
  uint16_t m_pitch = 0;
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};
static_assert(sizeof(cNote) == 4, "The hooks add no byte.");

struct cHalfDone {
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

struct cByHand {
  void IncrementReferenceCount();
  int count = 1;
};
inline void cByHand::IncrementReferenceCount() { ++count; }

struct cSound {
  static cSound* Load(const char* path) {
    if (path != nullptr) {
      EXPECT(std::ifstream(path).is_open());
    }
    return new cSound;
  }
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

struct cFont {
  static cFont* Load(const char* path) {
    auto* font = new cFont;
    CloseHandle(CreateFileA(path, GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    return font;
  }
  EAE6320_ASSETS_DECLAREREFERENCECOUNTINGFUNCTIONS()
  EAE6320_ASSETS_DECLAREREFERENCECOUNT()
};

inline cNote g_staticNote;

inline void CountInUnusualWays() {
  const cNote onTheStack;
  EXPECT(onTheStack.Holders() == 1);

  delete new cNote;

  auto* shared = new cNote;
  const auto borrowOften = [shared] {
    for (int i = 0; i < 5000; ++i) {
      shared->IncrementReferenceCount();  // Two threads race here.
      shared->DecrementReferenceCount();
    }
  };
  std::thread other(borrowOften);
  borrowOften();
  other.join();
  EXPECT(g_checks == 10000);
  EXPECT(std::mem_fn(&cNote::DecrementReferenceCount)(shared) == 0);

  cByHand byHand;
  byHand.IncrementReferenceCount();
  EXPECT(byHand.count == 2);
}

inline void LoadFiles() {
  for (const char* path : {"a.sound", "b.sound", "c.font", "d.font"}) {
    std::ofstream(path) << "something";
  }
  for (const char* path : {"a.sound", "a.sound", static_cast<const char*>(nullptr), "b.sound"}) {
    // A sound with no file comes from a line of its own, as it would in a game.
    cSound* sound = path != nullptr ? cSound::Load(path)  // This loads each sound.
                                    : cSound::Load(nullptr);
    sound->DecrementReferenceCount();
  }
  for (const char* path : {"c.font", "a.sound", "d.font"}) {
    cFont::Load(path)->DecrementReferenceCount();
  }
}
