#include <framelab.glsl>

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

out vec4 vertexColour;
out vec3 localPosition;

void main() {
    gl_Position = project(position);
    vertexColour = colour;
    localPosition = position;
}
