#include <framelab-fragment.glsl>

// One of the crowd's four colours.
void main() {
    fragmentColour = vec4(0.2, 0.8, 0.6, 1.0);
}
