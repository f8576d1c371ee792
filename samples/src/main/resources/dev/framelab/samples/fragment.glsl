// What every sample's fragment shader takes and gives.
#include <framelab.glsl>

in vec4 vertexColour;
in vec3 localPosition;

out vec4 fragmentColour;
