// A material's constants, for either stage. With no material they are white and zeros.
#ifndef FRAMELAB_MATERIAL_GLSL
#define FRAMELAB_MATERIAL_GLSL
#include <framelab.glsl>

// Each material has a buffer of its own: 32 bytes.
CONSTANT_BUFFER(MaterialConstants, b2) {
    vec4 materialColour;
    vec4 materialValues;
};

#endif
