#include <framelab-material-fragment.glsl>

void main() {
    fragmentColour = texture0(vertexUv) * materialColour * vertexColour;
}
