// What the engine gives every shader. Direct3D defines FRAMELAB_HLSL, and compiles the same text.
#ifndef FRAMELAB_GLSL
#define FRAMELAB_GLSL

#ifdef FRAMELAB_HLSL
#define vec2 float2
#define vec3 float3
#define vec4 float4
#define ivec2 int2
#define ivec3 int3
#define ivec4 int4
// GLSL's columns become HLSL's rows. Constructors and m[i] then agree, and products are reversed.
#define mat2 float2x2
#define mat3 float3x3
#define mat4 float4x4
#define multiply(a, b) mul(b, a)
#define mix lerp
#define fract frac
#define inversesqrt rsqrt
#define dFdx ddx
#define dFdy ddy
#define mod(x, y) ((x) - (y) * floor((x) / (y)))
#define lessThan(a, b) ((a) < (b))
#define greaterThan(a, b) ((a) > (b))
// HLSL would take a global constant for a uniform.
#define const static
#define CONSTANT_BUFFER(name, slot) cbuffer name : register(slot)
#define BUFFER_MAT4 row_major float4x4
#else
#define multiply(a, b) ((a) * (b))
#define atan2 atan
#define CONSTANT_BUFFER(name, slot) layout(std140) uniform name
#define BUFFER_MAT4 mat4
#endif

// Uploaded once a frame: 144 bytes.
CONSTANT_BUFFER(FrameConstants, b0) {
    BUFFER_MAT4 worldToCamera;
    BUFFER_MAT4 cameraToProjected;
    float systemSeconds;
    float simulationSeconds;
    vec2 framePadding;
};

// In a batch, each instance brings its own. A fragment shader that reads it is not instanced.
#if defined(FRAMELAB_INSTANCED_VERTEX) && defined(FRAMELAB_HLSL)
static mat4 localToWorld;
#ifdef FRAMELAB_TINTED
static vec4 drawTint;
#endif
#elif defined(FRAMELAB_INSTANCED_VERTEX)
layout(location = 12) in mat4 localToWorld;
#ifdef FRAMELAB_TINTED
layout(location = 11) in vec4 drawTint;
#endif
#elif !defined(FRAMELAB_INSTANCED_FRAGMENT)
// Uploaded for each draw: 64 bytes, or 80 with tints. The identity in a game without transforms.
CONSTANT_BUFFER(DrawConstants, b1) {
    BUFFER_MAT4 localToWorld;
#ifdef FRAMELAB_TINTED
    vec4 drawTint;
#endif
};
#endif

#ifndef FRAMELAB_INSTANCED_FRAGMENT
// Takes a mesh's own position to the screen.
vec4 project(vec3 local) {
    vec4 world = multiply(localToWorld, vec4(local, 1.0));
    return multiply(cameraToProjected, multiply(worldToCamera, world));
}
#endif

// Swings between 0 and 1 with simulation time. The speed is in radians a second.
float wave(float speed, float phase) {
    return 0.5 + 0.5 * sin(speed * simulationSeconds + phase);
}

#endif
