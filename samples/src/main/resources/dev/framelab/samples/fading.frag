#include <framelab-fragment.glsl>

// 1 inside a rectangle, 0 outside it.
float box(vec2 centre, vec2 halfSize) {
    return float(all(lessThan(abs(localPosition.xy - centre), halfSize)));
}

// Fades between pink and purple, shaded by the vertices. The door and the window are painted on.
void main() {
    vec3 paint = mix(vec3(1.0, 0.55, 0.75), vec3(0.55, 0.25, 0.85), wave(1.5, 0.0));
    vec2 window = vec2(0.41, -0.4);
    float woodwork = box(vec2(-0.02, -0.58), vec2(0.11, 0.23)) + box(window, vec2(0.135, 0.135));
    float bars = max(box(window, vec2(0.01, 0.2)), box(window, vec2(0.2, 0.01)));
    float light = box(window, vec2(0.115, 0.115)) * (1.0 - bars);
    vec3 wall = paint * vertexColour.rgb * (1.0 - 0.6 * woodwork);
    fragmentColour = vec4(mix(wall, vec3(1.0, 0.87, 0.45), light), 1.0);
}
