#include <framelab.glsl>

layout(location = 0) in vec3 position;

void main() {
    gl_Position = project(position);
}
