#include <framelab-fragment.glsl>

// Three waves a third of a turn apart go round the colour wheel, and never meet at white.
void main() {
    fragmentColour = vec4(wave(2.0, 0.0), wave(2.0, 2.094), wave(2.0, 4.189), 1.0);
}
