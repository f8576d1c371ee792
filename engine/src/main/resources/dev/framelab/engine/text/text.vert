#include <framelab-material-vertex.glsl>

// Text ignores the camera. Its transform leads straight to the picture, and z is the glyph's number.
// The material's values x and y are the atlas's columns and rows.
void main() {
    vec4 placed = multiply(localToWorld, vec4(position, 1.0));
    float row = floor((placed.z + 0.5) / materialValues.x);
    float column = placed.z - row * materialValues.x;
    gl_Position = vec4(placed.xy, 0.0, 1.0);
    vertexColour = colour;
    localPosition = position;
    vertexUv = (vec2(column, row) + uv) / materialValues.xy;
    worldNormal = normal;
}
