// Uses each macro of framelab.h, so that a compiler can warn about any of them.

#ifdef WINDOWS_H_BEFORE
#include <windows.h>
#endif

#include "framelab.h"

#ifdef WINDOWS_H_AFTER
#include <windows.h>
#endif

struct Mesh {
  unsigned short count;
};

class Effect;

// No argument is used outside a macro, and none may be called unused when the macros are off.
void useEveryMacro(Mesh* mesh, const Effect* effect, void* event, const char* name,
                   unsigned long long big, float share);

void useEveryMacro(Mesh* mesh, const Effect* effect, void* event, const char* name,
                   unsigned long long big, float share) {
  FRAMELAB_THREAD(name);
  FRAMELAB_ZONE("outer");
  FRAMELAB_CREATED(mesh, "mesh", name);
  FRAMELAB_CREATED(effect, "effect", "only declared");
  FRAMELAB_CREATED(event, "handle", "no type");
  {
    FRAMELAB_ZONE("inner");
    FRAMELAB_WAIT(event);
    FRAMELAB_COUNTER("big", big);
    FRAMELAB_COUNTER("share", share);
    FRAMELAB_COUNTER("half", 0.5);
  }
  FRAMELAB_RETAINED(mesh, mesh->count);
  FRAMELAB_PAIR(mesh, effect);
  FRAMELAB_RELEASED(effect, big);
  FRAMELAB_SIGNAL(event);
  FRAMELAB_FRAME();
  FRAMELAB_PRESENT();
}
