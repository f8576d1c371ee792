// What the engine gives every shader.
#ifndef FRAMELAB_GLSL
#define FRAMELAB_GLSL

// Uploaded once a frame: 144 bytes.
layout(std140) uniform FrameConstants {
    mat4 worldToCamera;
    mat4 cameraToProjected;
    float systemSeconds;
    float simulationSeconds;
    vec2 framePadding;
};

#if defined(FRAMELAB_INSTANCED_VERTEX)
// In a batch, each instance brings its own. A fragment shader that reads it is not instanced.
layout(location = 12) in mat4 localToWorld;
#elif !defined(FRAMELAB_INSTANCED_FRAGMENT)
// Uploaded for each draw: 64 bytes. The identity in a game without transforms.
layout(std140) uniform DrawConstants {
    mat4 localToWorld;
};
#endif

#ifndef FRAMELAB_INSTANCED_FRAGMENT
// Takes a mesh's own position to the screen.
vec4 project(vec3 position) {
    return cameraToProjected * (worldToCamera * (localToWorld * vec4(position, 1.0)));
}
#endif

// Swings between 0 and 1 with simulation time. The speed is in radians a second.
float wave(float speed, float phase) {
    return 0.5 + 0.5 * sin(speed * simulationSeconds + phase);
}

#endif
