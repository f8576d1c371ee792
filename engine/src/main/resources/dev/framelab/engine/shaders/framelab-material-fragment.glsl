// All of framelab-fragment.glsl, and a material's textures and lighting besides.
#ifndef FRAMELAB_MATERIAL_FRAGMENT_GLSL
#define FRAMELAB_MATERIAL_FRAGMENT_GLSL
#ifdef FRAMELAB_FRAGMENT_GLSL
#error Include framelab-material-fragment.glsl in place of framelab-fragment.glsl, and not after it.
#endif
#include <framelab-material.glsl>

// Each function gives one texture's colour at a place. A texture that is not there is white.
#ifndef FRAMELAB_HLSL
in vec2 vertexUv;
in vec3 worldNormal;
uniform sampler2D framelabTexture0;
uniform sampler2D framelabTexture1;
uniform sampler2D framelabTexture2;
uniform sampler2D framelabTexture3;
vec4 texture0(vec2 at) { return texture(framelabTexture0, at); }
vec4 texture1(vec2 at) { return texture(framelabTexture1, at); }
vec4 texture2(vec2 at) { return texture(framelabTexture2, at); }
vec4 texture3(vec2 at) { return texture(framelabTexture3, at); }
#else
static vec2 vertexUv;
static vec3 worldNormal;
Texture2D framelabTexture0 : register(t0);
Texture2D framelabTexture1 : register(t1);
Texture2D framelabTexture2 : register(t2);
Texture2D framelabTexture3 : register(t3);
SamplerState framelabSampler0 : register(s0);
SamplerState framelabSampler1 : register(s1);
SamplerState framelabSampler2 : register(s2);
SamplerState framelabSampler3 : register(s3);
vec4 texture0(vec2 at) { return framelabTexture0.Sample(framelabSampler0, at); }
vec4 texture1(vec2 at) { return framelabTexture1.Sample(framelabSampler1, at); }
vec4 texture2(vec2 at) { return framelabTexture2.Sample(framelabSampler2, at); }
vec4 texture3(vec2 at) { return framelabTexture3.Sample(framelabSampler3, at); }
#endif

// How bright a surface is: 1 if it faces the light, falling to 0.3 as it turns away. Both
// directions are in the world, and may have any length. A surface with no normal is not lit.
float lighting(vec3 facing, vec3 towardsLight) {
    float lengths = length(facing) * length(towardsLight);
    return lengths > 0.0 ? 0.3 + 0.7 * max(0.0, dot(facing, towardsLight) / lengths) : 1.0;
}

#include <framelab-fragment.glsl>
#endif
