#include <framelab-fragment.glsl>

// Rippling bands of blue and turquoise.
void main() {
    float band = wave(2.0, 32.0 * localPosition.y + 1.5 * sin(12.0 * localPosition.x));
    fragmentColour = vec4(mix(vec3(0.1, 0.45, 0.9), vec3(0.35, 0.9, 0.9), band), 1.0);
}
