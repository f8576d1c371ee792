#include <framelab-fragment.glsl>

// Rose at the bottom, gold at the top.
void main() {
    float height = smoothstep(-0.6, 0.6, localPosition.y);
    fragmentColour = vec4(mix(vec3(0.95, 0.2, 0.4), vec3(1.0, 0.85, 0.3), height), 1.0);
}
