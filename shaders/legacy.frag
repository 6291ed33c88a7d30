// The fixed-function fragment stage: clip planes, and one texture.

uniform highp sampler2D image;

SHADING in vec4 front_colour;
SHADING in vec4 back_colour;
in vec4 tex_coord;
in vec4 cut_distances[2];

layout(location = 0) out vec4 colour;

// The values of TEX_ENV, which is 0 with texturing off.
const int MODULATE = 0x2100;
const int DECAL = 0x2101;
const int REPLACE = 0x1E01;

vec4 textured(vec4 own, vec4 texel) {
    if (TEX_ENV == MODULATE) return own * texel;
    if (TEX_ENV == DECAL) return vec4(mix(own.rgb, texel.rgb, texel.a), own.a);
    if (TEX_ENV == REPLACE) return texel;
    return vec4(own.rgb + texel.rgb, own.a * texel.a);
}

void main() {
    colour = TWO_SIDED && !gl_FrontFacing ? back_colour : front_colour;
    if (TEX_ENV != 0) {
        vec4 joined = textured(colour, textureProj(image, tex_coord));
        colour = vec4(NO_COLOUR ? colour.rgb : joined.rgb, NO_ALPHA ? colour.a : joined.a);
    }
    if (CUTS > 0 && any(lessThan(min(cut_distances[0], cut_distances[1]), vec4(0.0)))) discard;
}
