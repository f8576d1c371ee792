#include <framelab-material-vertex.glsl>

void main() {
    gl_Position = project(position);
    vertexColour = colour;
    localPosition = position;
    vertexUv = uv;
    worldNormal = turnNormal(normal);
}
