#include <framelab-fragment.glsl>

// One of the crowd's four colours.
void main() {
    fragmentColour = vec4(0.6, 0.4, 1.0, 1.0);
}
