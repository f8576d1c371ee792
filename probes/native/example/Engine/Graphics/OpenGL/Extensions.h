// Windows itself has only OpenGL 1.1. Each later function is a pointer that the driver fills in.

#pragma once

#include <windows.h>
// GL/gl.h needs windows.h to come first.
#include <GL/gl.h>

#include <cstddef>

constexpr GLenum kGlArrayBuffer = 0x8892;
constexpr GLenum kGlElementArrayBuffer = 0x8893;
constexpr GLenum kGlStaticDraw = 0x88E4;
constexpr GLenum kGlFragmentShader = 0x8B30;
constexpr GLenum kGlVertexShader = 0x8B31;
constexpr GLenum kGlLinkStatus = 0x8B82;

extern void(APIENTRY* glAttachShader)(GLuint, GLuint);
extern void(APIENTRY* glBindAttribLocation)(GLuint, GLuint, const char*);
extern void(APIENTRY* glBindBuffer)(GLenum, GLuint);
extern void(APIENTRY* glBindVertexArray)(GLuint);
extern void(APIENTRY* glBufferData)(GLenum, std::ptrdiff_t, const void*, GLenum);
extern void(APIENTRY* glCompileShader)(GLuint);
extern GLuint(APIENTRY* glCreateProgram)();
extern GLuint(APIENTRY* glCreateShader)(GLenum);
extern void(APIENTRY* glDeleteBuffers)(GLsizei, const GLuint*);
extern void(APIENTRY* glDeleteProgram)(GLuint);
extern void(APIENTRY* glDeleteShader)(GLuint);
extern void(APIENTRY* glDeleteVertexArrays)(GLsizei, const GLuint*);
extern void(APIENTRY* glEnableVertexAttribArray)(GLuint);
extern void(APIENTRY* glGenBuffers)(GLsizei, GLuint*);
extern void(APIENTRY* glGenVertexArrays)(GLsizei, GLuint*);
extern void(APIENTRY* glGetProgramiv)(GLuint, GLenum, GLint*);
extern void(APIENTRY* glLinkProgram)(GLuint);
extern void(APIENTRY* glShaderSource)(GLuint, GLsizei, const char* const*, const GLint*);
extern void(APIENTRY* glUseProgram)(GLuint);
extern void(APIENTRY* glVertexAttrib4f)(GLuint, GLfloat, GLfloat, GLfloat, GLfloat);
extern void(APIENTRY* glVertexAttribPointer)(GLuint, GLint, GLenum, GLboolean, GLsizei,
                                             const void*);
extern BOOL(APIENTRY* wglSwapIntervalEXT)(int);

namespace example {

// Call this once the thread has an OpenGL context.
void LoadOpenGlExtensions();

}  // namespace example
