#include <framelab-fragment.glsl>

// One of the crowd's four colours.
void main() {
    fragmentColour = vec4(1.0, 0.8, 0.2, 1.0);
}
