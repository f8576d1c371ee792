// All of framelab-vertex.glsl, and what a textured or lit surface needs besides.
#ifndef FRAMELAB_MATERIAL_VERTEX_GLSL
#define FRAMELAB_MATERIAL_VERTEX_GLSL
#ifdef FRAMELAB_VERTEX_GLSL
#error Include framelab-material-vertex.glsl in place of framelab-vertex.glsl, and not after it.
#endif
#include <framelab-material.glsl>

#ifndef FRAMELAB_HLSL
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 normal;
out vec2 vertexUv;
out vec3 worldNormal;
#else
static vec2 uv;
static vec3 normal;
static vec2 vertexUv;
static vec3 worldNormal;
#endif

// Takes a mesh's own normal to the world. A normal cannot be multiplied by localToWorld as a
// position is, since a stretch would tilt it the wrong way. The cross products make the inverse
// transpose of that matrix, apart from a factor. A normal of zero stays zero.
vec3 turnNormal(vec3 local) {
    vec3 x = localToWorld[0].xyz;
    vec3 y = localToWorld[1].xyz;
    vec3 z = localToWorld[2].xyz;
    vec3 turned = cross(y, z) * local.x + cross(z, x) * local.y + cross(x, y) * local.z;
    float mirrored = dot(cross(x, y), z) < 0.0 ? -1.0 : 1.0;
    return turned * mirrored * inversesqrt(max(dot(turned, turned), 1e-36));
}

#include <framelab-vertex.glsl>
#endif
