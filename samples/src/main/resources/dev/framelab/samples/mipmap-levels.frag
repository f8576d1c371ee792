#include <framelab-material-fragment.glsl>

// Colours a texture by the mipmap that a pixel reads. The GPU chooses it in this way: each doubling
// of the texels between one pixel and the next is one level. materialValues.x is the texture's side.
void main() {
    vec2 texel = vertexUv * materialValues.x;
    float texelsAPixel = max(length(dFdx(texel)), length(dFdy(texel)));
    float level = clamp(floor(log2(texelsAPixel) + 0.5), 0.0, log2(materialValues.x));
    // Level 0 is red, and the others follow it round the rainbow.
    vec3 hue = 0.6 + 0.4 * cos(0.85 * level - vec3(0.0, 2.1, 4.2));
    float brightness = 0.4 + 0.7 * texture0(vertexUv).g;
    fragmentColour = vec4(hue * brightness, 1.0);
}
