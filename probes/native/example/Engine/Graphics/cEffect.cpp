// What an effect does on every platform. Each back end has the rest.

#include "cEffect.h"

#include <Engine/Watching/Ledger.h>
#include <Engine/Watching/Marks.h>

namespace example {

cEffect* cEffect::Load(const char* name, eBlending blending) {
  auto* effect = new cEffect(blending);
  BY_HAND(FRAMELAB_CREATED(effect, "effect", name));
  Ledger::NoteBirth(effect, "cEffect", name);
  return effect;
}

}  // namespace example
