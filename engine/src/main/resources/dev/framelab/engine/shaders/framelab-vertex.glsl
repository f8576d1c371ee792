// What a vertex shader takes and gives, on either back end.
#ifndef FRAMELAB_VERTEX_GLSL
#define FRAMELAB_VERTEX_GLSL
#include <framelab.glsl>

#ifndef FRAMELAB_HLSL
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
out vec4 vertexColour;
out vec3 localPosition;
#else
static vec3 position;
static vec4 colour;
static vec4 gl_Position;
static vec4 vertexColour;
static vec3 localPosition;

void main();

void framelabVertex(
        vec3 inPosition : POSITION, vec4 inColour : COLOR,
#ifdef FRAMELAB_INSTANCED_VERTEX
        vec4 x : TRANSFORM0, vec4 y : TRANSFORM1, vec4 z : TRANSFORM2, vec4 w : TRANSFORM3,
#endif
        out vec4 projected : SV_Position, out vec4 outColour : COLOR, out vec3 local : TEXCOORD) {
#ifdef FRAMELAB_INSTANCED_VERTEX
    localToWorld = mat4(x, y, z, w);
#endif
    position = inPosition;
    colour = inColour;
    main();
    // Upside down, so that the first row is the bottom one; and depth from 0 to 1, not from -1.
    projected = vec4(gl_Position.x, -gl_Position.y, 0.5 * (gl_Position.z + gl_Position.w), gl_Position.w);
    outColour = vertexColour;
    local = localPosition;
}
#endif

#endif
