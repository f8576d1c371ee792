#include <framelab-material-fragment.glsl>

// The atlas's alpha falls from 1 in the middle of a stroke to 0 at materialValues.z dots from it.
// A stroke is a little over one dot wide, and its edge fades out over a little under one pixel.
void main() {
    float dotsAway = (1.0 - texture0(vertexUv).a) * materialValues.z;
    float pixelsInside = (0.53 - dotsAway) / abs(dFdx(localPosition.x));
    float covered = clamp(0.5 + 1.3 * pixelsInside, 0.0, 1.0);
    fragmentColour = vec4(vertexColour.rgb, vertexColour.a * covered);
}
