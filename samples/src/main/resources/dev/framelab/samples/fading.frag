#include "fragment.glsl"

// Fades between pink and purple, shaded by the vertices.
void main() {
    vec3 paint = mix(vec3(1.0, 0.55, 0.75), vec3(0.55, 0.25, 0.85), wave(1.5, 0.0));
    fragmentColour = vec4(paint * vertexColour.rgb, 1.0);
}
