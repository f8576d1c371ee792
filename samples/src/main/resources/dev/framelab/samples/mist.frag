#include <framelab-fragment.glsl>

// Drifting bands, as a sum of many waves. It is costly on purpose.
void main() {
  float density = 0.0;
  for (int i = 1; i <= 12; i++) {
    float n = float(i);
    density += wave(0.2 * n, 3.0 * n * localPosition.y + sin(n * localPosition.x)) / 12.0;
  }
  fragmentColour = vec4(vertexColour.rgb, vertexColour.a * 0.5 * smoothstep(0.45, 0.8, density));
}
