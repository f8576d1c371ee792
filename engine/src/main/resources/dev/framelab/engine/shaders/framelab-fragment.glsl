// What a fragment shader takes and gives, on either back end.
#ifndef FRAMELAB_FRAGMENT_GLSL
#define FRAMELAB_FRAGMENT_GLSL
#include <framelab.glsl>

#ifndef FRAMELAB_HLSL
in vec4 vertexColour;
in vec3 localPosition;
out vec4 fragmentColour;
#else
static vec4 gl_FragCoord;
static vec4 vertexColour;
static vec3 localPosition;
static vec4 fragmentColour;

void main();

vec4 framelabFragment(
        vec4 pixel : SV_Position, vec4 inColour : COLOR, vec3 local : TEXCOORD
#ifdef FRAMELAB_MATERIAL_FRAGMENT_GLSL
        , vec2 inUv : TEXCOORD1, vec3 inNormal : TEXCOORD2
#endif
        ) : SV_Target {
#ifdef FRAMELAB_MATERIAL_FRAGMENT_GLSL
    vertexUv = inUv;
    worldNormal = inNormal;
#endif
    gl_FragCoord = vec4(pixel.xyz, 1.0 / pixel.w);
    vertexColour = inColour;
    localPosition = local;
    main();
    return fragmentColour;
}
#endif

#endif
