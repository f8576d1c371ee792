#include <framelab-vertex.glsl>

void main() {
    gl_Position = project(position);
    vertexColour = colour;
    localPosition = position;
}
