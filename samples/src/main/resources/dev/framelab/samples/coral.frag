#include <framelab-fragment.glsl>

// One of the crowd's four colours.
void main() {
    fragmentColour = vec4(1.0, 0.4, 0.4, 1.0);
}
