// Reports the mesh and the effect of each OpenGL draw.

#ifndef FRAMELAB_OPENGL_DRAWS_H
#define FRAMELAB_OPENGL_DRAWS_H

#include "bindings.h"
#include "opengl.h"

// It must declare its functions before they become macros, and needs Windows.h ahead of it.
#include <GL/gl.h>

namespace framelab::hooks::opengl {

constexpr unsigned kCurrentProgram = 0x8B8D;
constexpr unsigned kVertexArrayBinding = 0x85B5;
constexpr unsigned kIndexBuffer = 0x8893;
constexpr unsigned kIndexBufferBinding = 0x8895;

struct Bound {
  Binding program;
  Binding vertexArray;
  Binding indices;
  Bind buffer = {};
  GLenum target = 0;
  int arguments = 0;
};

inline thread_local Bound bound;

template <class Id>
GLuint usingProgram(const Id& program, Place place) noexcept {
  bound.program.follow(bindOf(program, place));
  return detail::as<GLuint>(program);
}

template <class Id>
GLuint bindingVertexArray(const Id& array, Place place) noexcept {
  bound.vertexArray.follow(bindOf(array, place));
  return detail::as<GLuint>(array);
}

// Arguments are evaluated in no fixed order, so whichever of these two comes second takes the note.
inline void noteBuffer() noexcept {
  if (++bound.arguments == 2) {
    bound.arguments = 0;
    if (bound.target == kIndexBuffer) {
      bound.indices.follow(bound.buffer);
    }
  }
}

inline GLenum aimingAt(GLenum target) noexcept {
  bound.target = target;
  noteBuffer();
  return target;
}

template <class Id>
GLuint bindingBuffer(const Id& buffer, Place place) noexcept {
  bound.buffer = bindOf(buffer, place);
  noteBuffer();
  return detail::as<GLuint>(buffer);
}

// A slot that the program never uses may not exist in its version of OpenGL.
inline const void* assetIn(Binding& slot, unsigned name) noexcept {
  return slot.isUsed() ? slot.asset(setting(name)) : nullptr;
}

inline GLenum drawing(GLenum mode, bool indexed, Place place) noexcept {
  if (detail::watched() == nullptr || !hasFunctions()) {
    return mode;
  }
  const void* byArray = assetIn(bound.vertexArray, kVertexArrayBinding);
  const void* byIndices = indexed ? assetIn(bound.indices, kIndexBufferBinding) : nullptr;
  const void* effect = assetIn(bound.program, kCurrentProgram);
  if (byArray == nullptr || byIndices == nullptr || byArray == byIndices) {
    reportPair(byArray != nullptr ? byArray : byIndices, effect, place);
  }
  return mode;
}

}  // namespace framelab::hooks::opengl

// In the course's engine the first three are variables, whose declarations these leave alone.
// A loader that has made one a macro of its own keeps it.
#ifndef glUseProgram
#define glUseProgram(...) \
  glUseProgram(::framelab::hooks::opengl::usingProgram((__VA_ARGS__), FRAMELAB_HERE_))
#endif
#ifndef glBindVertexArray
#define glBindVertexArray(...) \
  glBindVertexArray(::framelab::hooks::opengl::bindingVertexArray((__VA_ARGS__), FRAMELAB_HERE_))
#endif
#ifndef glBindBuffer
#define glBindBuffer(target, ...)                           \
  glBindBuffer(::framelab::hooks::opengl::aimingAt(target), \
               ::framelab::hooks::opengl::bindingBuffer((__VA_ARGS__), FRAMELAB_HERE_))
#endif

#define FRAMELAB_GL_MODE_(mode, indexed) \
  ::framelab::hooks::opengl::drawing(mode, indexed, FRAMELAB_HERE_)
#ifndef glDrawElements
#define glDrawElements(mode, ...) glDrawElements(FRAMELAB_GL_MODE_(mode, true), __VA_ARGS__)
#endif
#ifndef glDrawArrays
#define glDrawArrays(mode, ...) glDrawArrays(FRAMELAB_GL_MODE_(mode, false), __VA_ARGS__)
#endif

#endif  // FRAMELAB_OPENGL_DRAWS_H
