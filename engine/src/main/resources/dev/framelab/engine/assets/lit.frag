#include <framelab-material-fragment.glsl>

// The direction to a light above and to the left of the camera, taken back into the world.
vec3 overTheShoulder() {
    vec3 seen = vec3(-0.36, 0.48, 0.8);
    return vec3(dot(worldToCamera[0].xyz, seen), dot(worldToCamera[1].xyz, seen), dot(worldToCamera[2].xyz, seen));
}

void main() {
    vec3 given = materialValues.xyz;
    vec3 towardsLight = dot(given, given) > 0.0 ? given : overTheShoulder();
    vec4 surface = texture0(vertexUv) * materialColour * vertexColour;
#ifdef CUT_OUT
    if (surface.a < materialValues.w) {
        discard;
    }
    surface.a = 1.0;
#endif
    fragmentColour = vec4(surface.rgb * lighting(worldNormal, towardsLight), surface.a);
}
