#include <framelab-fragment.glsl>

// A gleam that sweeps across the mesh.
void main() {
    float gleam = smoothstep(0.7, 1.0, wave(4.0, -7.0 * (localPosition.x + localPosition.y)));
    fragmentColour = vec4(mix(vertexColour.rgb, vec3(1.0, 1.0, 1.0), 0.6 * gleam), 1.0);
}
