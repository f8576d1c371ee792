#ifdef EAE6320_PLATFORM_GL

#include <Engine/Application/Fail.h>
#include <Engine/Application/Window.h>
#include <Engine/Graphics/Device.h>
#include <Engine/Graphics/cEffect.h>
#include <Engine/Graphics/cMesh.h>

#include "Extensions.h"

namespace example {
namespace {

HDC s_surface = nullptr;
HGLRC s_glContext = nullptr;

enum eAttribute : GLuint { kPosition, kColour, kPlacement };

constexpr const char* kVertexShader = R"(#version 120
  attribute vec2 position;
  attribute vec4 colour;
  attribute vec4 placement;
  varying vec4 shade;
  void main() {
    gl_Position = vec4(position * placement.zw + placement.xy, 0.0, 1.0);
    shade = colour;
  })";

constexpr const char* kFragmentShader = R"(#version 120
  varying vec4 shade;
  void main() { gl_FragColor = shade; })";

void AddShader(GLuint program, GLenum stage, const char* source) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  // It lives on for as long as the program does.
  glDeleteShader(shader);
}

template <class tItem>
GLuint MakeBuffer(GLenum kind, const std::vector<tItem>& items) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(kind, buffer);
  const std::size_t bytes = items.size() * sizeof(tItem);
  glBufferData(kind, static_cast<std::ptrdiff_t>(bytes), items.data(), kGlStaticDraw);
  return buffer;
}

void DescribeVertices() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the form of a pointer.
  const auto* colourOffset = reinterpret_cast<const void*>(offsetof(sVertex, colour));
  glVertexAttribPointer(kPosition, 2, GL_FLOAT, GL_FALSE, sizeof(sVertex), nullptr);
  glVertexAttribPointer(kColour, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(sVertex), colourOffset);
  glEnableVertexAttribArray(kPosition);
  glEnableVertexAttribArray(kColour);
}

}  // namespace

// ---- The device.

void Device::Initialize() {
  PIXELFORMATDESCRIPTOR format = {};
  format.nSize = sizeof format;
  format.nVersion = 1;
  format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
  format.cColorBits = 24;
  s_surface = GetDC(Window::Handle());
  SetPixelFormat(s_surface, ChoosePixelFormat(s_surface, &format), &format);
  s_glContext = wglCreateContext(s_surface);
  if (s_glContext == nullptr || wglMakeCurrent(s_surface, s_glContext) == FALSE) {
    Fail("Windows could not start OpenGL.");
  }
  LoadOpenGlExtensions();
  wglSwapIntervalEXT(1);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

void Device::Clear() { glClear(GL_COLOR_BUFFER_BIT); }

// An attribute that has no buffer gives the same value to every vertex.
void Device::Place(const sPlacement& placement) {
  glVertexAttrib4f(kPlacement, placement.x, placement.y, placement.width, placement.height);
}

void Device::Present() { SwapBuffers(s_surface); }

void Device::CleanUp() {
  wglMakeCurrent(nullptr, nullptr);
  wglDeleteContext(s_glContext);
  ReleaseDC(Window::Handle(), s_surface);
}

// ---- Meshes.

cMesh::~cMesh() {
  if (m_shapeToSend == nullptr) {
    glDeleteVertexArrays(1, &m_vertexArrayId);
    glDeleteBuffers(1, &m_vertexBufferId);
    glDeleteBuffers(1, &m_indexBufferId);
  }
}

void cMesh::Draw() {
  if (m_shapeToSend != nullptr) {
    // A vertex array remembers both buffers, and the layout of a vertex.
    glGenVertexArrays(1, &m_vertexArrayId);
    glBindVertexArray(m_vertexArrayId);
    m_vertexBufferId = MakeBuffer(kGlArrayBuffer, m_shapeToSend->vertices);
    m_indexBufferId = MakeBuffer(kGlElementArrayBuffer, m_shapeToSend->indices);
    DescribeVertices();
    m_shapeToSend = nullptr;
  }
  glBindVertexArray(m_vertexArrayId);
  glDrawElements(GL_TRIANGLES, m_indexCount, GL_UNSIGNED_SHORT, nullptr);
}

// ---- Effects.

cEffect::cEffect(eBlending blending) : m_programId(glCreateProgram()), m_blending(blending) {
  AddShader(m_programId, kGlVertexShader, kVertexShader);
  AddShader(m_programId, kGlFragmentShader, kFragmentShader);
  glBindAttribLocation(m_programId, kPosition, "position");
  glBindAttribLocation(m_programId, kColour, "colour");
  glBindAttribLocation(m_programId, kPlacement, "placement");
  glLinkProgram(m_programId);
  GLint isLinked = GL_FALSE;
  glGetProgramiv(m_programId, kGlLinkStatus, &isLinked);
  if (isLinked == GL_FALSE) {
    Fail("OpenGL could not build the shaders.");
  }
}

cEffect::~cEffect() { glDeleteProgram(m_programId); }

void cEffect::Bind() const {
  glUseProgram(m_programId);
  if (m_blending == eBlending::Translucent) {
    glEnable(GL_BLEND);
  } else {
    glDisable(GL_BLEND);
  }
}

}  // namespace example

#endif
