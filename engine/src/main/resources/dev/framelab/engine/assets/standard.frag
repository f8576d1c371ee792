#include <framelab-fragment.glsl>

void main() {
    fragmentColour = vertexColour;
}
