#include <framelab-fragment.glsl>

// Keeps each colour's brightness, and turns it to ice.
void main() {
    float brightness = dot(vertexColour.rgb, vec3(0.3, 0.59, 0.11));
    fragmentColour = vec4(mix(vec3(0.0, 0.15, 0.5), vec3(0.75, 0.97, 1.0), brightness), 1.0);
}
