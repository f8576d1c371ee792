// The least that draws with OpenGL. It leaves settings about that would spoil a careless picture.

#pragma once

#include <GL/gl.h>
#include <GL/glext.h>

#include "Counting.h"

inline PFNGLBINDBUFFERPROC glBindBuffer;
inline PFNGLBINDFRAMEBUFFERPROC glBindFramebuffer;
inline PFNGLBINDVERTEXARRAYPROC glBindVertexArray;
inline PFNGLCREATESHADERPROGRAMVPROC glCreateShaderProgramv;
inline PFNGLGENBUFFERSPROC glGenBuffers;
inline PFNGLGENFRAMEBUFFERSPROC glGenFramebuffers;
inline PFNGLGENVERTEXARRAYSPROC glGenVertexArrays;
inline PFNGLUSEPROGRAMPROC glUseProgram;
inline HDC g_surface;
inline GLuint g_packBuffer;
inline GLuint g_framebuffer;

#define FIND(name) \
  name = reinterpret_cast<decltype(name)>(reinterpret_cast<void*>(wglGetProcAddress(#name)))

inline void StartGraphics(HWND window) {
  g_surface = GetDC(window);
  PIXELFORMATDESCRIPTOR format = {};
  format.nSize = sizeof format;
  format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
  format.cColorBits = 32;
  SetPixelFormat(g_surface, ChoosePixelFormat(g_surface, &format), &format);
  EXPECT(wglMakeCurrent(g_surface, wglCreateContext(g_surface)));
  FIND(glBindBuffer);
  FIND(glBindFramebuffer);
  FIND(glBindVertexArray);
  FIND(glCreateShaderProgramv);
  FIND(glGenBuffers);
  FIND(glGenFramebuffers);
  FIND(glGenVertexArrays);
  FIND(glUseProgram);
  glGenBuffers(1, &g_packBuffer);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, g_packBuffer);
  glReadBuffer(GL_FRONT);
  glGenFramebuffers(1, &g_framebuffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, g_framebuffer);
  glPixelStorei(GL_PACK_ROW_LENGTH, 3);
}

inline GLuint Setting(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return static_cast<GLuint>(value);
}

inline void ShowOrange() {
  glClearColor(1, 0.4F, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  SwapBuffers(g_surface);
  EXPECT(glGetError() == GL_NO_ERROR);
  EXPECT(Setting(GL_PIXEL_PACK_BUFFER_BINDING) == g_packBuffer);
  EXPECT(Setting(GL_READ_FRAMEBUFFER_BINDING) == g_framebuffer);
  EXPECT(Setting(GL_PACK_ROW_LENGTH) == 3);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  EXPECT(Setting(GL_READ_BUFFER) == GL_FRONT);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, g_framebuffer);
}

struct sGeometry {
  sGeometry() { glGenVertexArrays(1, &array); }
  static void Draw(const sGeometry& geometry) {
    glBindVertexArray(geometry.array);
    [] { glDrawArrays(GL_POINTS, 0, 1); }();
  }
  // The heap writes into the first bytes of a freed block.
  void* unused[4] = {};
  GLuint array = 0;
};

struct sShading {
  sShading() {
    const char* source = "#version 330\nvoid main() { gl_Position = vec4(0); }";
    program = glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &source);
  }
  void Bind() const { glUseProgram(program); }
  void BindUnseen() const { (glUseProgram)(program); }
  GLuint program = 0;
};
