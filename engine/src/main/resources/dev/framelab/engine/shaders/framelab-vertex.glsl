// What a vertex shader takes and gives, on either back end.
#ifndef FRAMELAB_VERTEX_GLSL
#define FRAMELAB_VERTEX_GLSL
#include <framelab.glsl>

#ifndef FRAMELAB_HLSL
layout(location = 0) in vec3 position;
out vec4 vertexColour;
out vec3 localPosition;

#ifndef FRAMELAB_TINTED
layout(location = 1) in vec4 colour;
#else
// The tint goes into the colour before the shader's own main runs, so no shader has to apply it.
layout(location = 1) in vec4 framelabUntinted;
vec4 colour;
void framelabMain();

void main() {
    colour = framelabUntinted * drawTint;
    framelabMain();
}
#define main framelabMain
#endif

#else
static vec3 position;
static vec4 colour;
static vec4 gl_Position;
static vec4 vertexColour;
static vec3 localPosition;

void main();

// Every shader takes the same inputs, read or not, so that one input layout serves them all. The
// material's outputs come last, because a pixel shader may leave out only the last ones.
void framelabVertex(
        vec3 inPosition : POSITION, vec4 inColour : COLOR, vec2 inUv : TEXCOORD, vec3 inNormal : NORMAL,
#ifdef FRAMELAB_INSTANCED_VERTEX
        vec4 x : INSTANCE0, vec4 y : INSTANCE1, vec4 z : INSTANCE2, vec4 w : INSTANCE3,
#ifdef FRAMELAB_TINTED
        vec4 inTint : INSTANCE4,
#endif
#endif
        out vec4 projected : SV_Position, out vec4 outColour : COLOR, out vec3 local : TEXCOORD
#ifdef FRAMELAB_MATERIAL_VERTEX_GLSL
        , out vec2 outUv : TEXCOORD1, out vec3 outNormal : TEXCOORD2
#endif
        ) {
#ifdef FRAMELAB_INSTANCED_VERTEX
    localToWorld = mat4(x, y, z, w);
#ifdef FRAMELAB_TINTED
    drawTint = inTint;
#endif
#endif
    position = inPosition;
    colour = inColour;
#ifdef FRAMELAB_TINTED
    colour *= drawTint;
#endif
#ifdef FRAMELAB_MATERIAL_VERTEX_GLSL
    uv = inUv;
    normal = inNormal;
#endif
    main();
    // Upside down, so that the first row is the bottom one; and depth from 0 to 1, not from -1.
    projected = vec4(gl_Position.x, -gl_Position.y, 0.5 * (gl_Position.z + gl_Position.w), gl_Position.w);
    outColour = vertexColour;
    local = localPosition;
#ifdef FRAMELAB_MATERIAL_VERTEX_GLSL
    outUv = vertexUv;
    outNormal = worldNormal;
#endif
}
#endif

#endif
