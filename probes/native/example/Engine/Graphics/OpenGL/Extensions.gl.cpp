#ifdef EAE6320_PLATFORM_GL

#include "Extensions.h"

#include <Engine/Application/Fail.h>

decltype(glAttachShader) glAttachShader = nullptr;
decltype(glBindAttribLocation) glBindAttribLocation = nullptr;
decltype(glBindBuffer) glBindBuffer = nullptr;
decltype(glBindVertexArray) glBindVertexArray = nullptr;
decltype(glBufferData) glBufferData = nullptr;
decltype(glCompileShader) glCompileShader = nullptr;
decltype(glCreateProgram) glCreateProgram = nullptr;
decltype(glCreateShader) glCreateShader = nullptr;
decltype(glDeleteBuffers) glDeleteBuffers = nullptr;
decltype(glDeleteProgram) glDeleteProgram = nullptr;
decltype(glDeleteShader) glDeleteShader = nullptr;
decltype(glDeleteVertexArrays) glDeleteVertexArrays = nullptr;
decltype(glEnableVertexAttribArray) glEnableVertexAttribArray = nullptr;
decltype(glGenBuffers) glGenBuffers = nullptr;
decltype(glGenVertexArrays) glGenVertexArrays = nullptr;
decltype(glGetProgramiv) glGetProgramiv = nullptr;
decltype(glLinkProgram) glLinkProgram = nullptr;
decltype(glShaderSource) glShaderSource = nullptr;
decltype(glUseProgram) glUseProgram = nullptr;
decltype(glVertexAttrib4f) glVertexAttrib4f = nullptr;
decltype(glVertexAttribPointer) glVertexAttribPointer = nullptr;
decltype(wglSwapIntervalEXT) wglSwapIntervalEXT = nullptr;

namespace example {
namespace {

template <class tFunction>
void LoadFunction(tFunction& function, const char* name) {
  function = reinterpret_cast<tFunction>(reinterpret_cast<void*>(wglGetProcAddress(name)));
  if (function == nullptr) {
    Fail("This program needs a graphics driver with OpenGL 3 or later.");
  }
}

}  // namespace

void LoadOpenGlExtensions() {
  LoadFunction(glAttachShader, "glAttachShader");
  LoadFunction(glBindAttribLocation, "glBindAttribLocation");
  LoadFunction(glBindBuffer, "glBindBuffer");
  LoadFunction(glBindVertexArray, "glBindVertexArray");
  LoadFunction(glBufferData, "glBufferData");
  LoadFunction(glCompileShader, "glCompileShader");
  LoadFunction(glCreateProgram, "glCreateProgram");
  LoadFunction(glCreateShader, "glCreateShader");
  LoadFunction(glDeleteBuffers, "glDeleteBuffers");
  LoadFunction(glDeleteProgram, "glDeleteProgram");
  LoadFunction(glDeleteShader, "glDeleteShader");
  LoadFunction(glDeleteVertexArrays, "glDeleteVertexArrays");
  LoadFunction(glEnableVertexAttribArray, "glEnableVertexAttribArray");
  LoadFunction(glGenBuffers, "glGenBuffers");
  LoadFunction(glGenVertexArrays, "glGenVertexArrays");
  LoadFunction(glGetProgramiv, "glGetProgramiv");
  LoadFunction(glLinkProgram, "glLinkProgram");
  LoadFunction(glShaderSource, "glShaderSource");
  LoadFunction(glUseProgram, "glUseProgram");
  LoadFunction(glVertexAttrib4f, "glVertexAttrib4f");
  LoadFunction(glVertexAttribPointer, "glVertexAttribPointer");
  LoadFunction(wglSwapIntervalEXT, "wglSwapIntervalEXT");
}

}  // namespace example

#endif
