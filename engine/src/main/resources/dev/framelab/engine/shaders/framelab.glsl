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

// Uploaded for each draw: 64 bytes. The identity in a game without transforms.
layout(std140) uniform DrawConstants {
    mat4 localToWorld;
};

// Takes a mesh's own position to the screen.
vec4 project(vec3 position) {
    return cameraToProjected * (worldToCamera * (localToWorld * vec4(position, 1.0)));
}

// Swings between 0 and 1 with simulation time. The speed is in radians a second.
float wave(float speed, float phase) {
    return 0.5 + 0.5 * sin(speed * simulationSeconds + phase);
}

#endif
