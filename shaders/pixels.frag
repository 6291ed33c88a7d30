// The fragments of a bitmap, or of an image of colours or of depths, and their alpha test.

uniform highp sampler2D image;
// The window position of the image's first corner in xy, and its zoom in zw.
uniform vec4 placement;
// The function as three bits, for less, equal and greater, and the reference from 0 to 255.
uniform ivec2 alpha_test;

flat in vec2 corner;
flat in vec4 raster_colour;
flat in float raster_depth;
// A tile of a bitmap: sixteen rows of sixteen bits, two rows to a word, the leftmost bit highest.
flat in uvec4 lower_rows;
flat in uvec4 upper_rows;

layout(location = 0) out vec4 colour;

// The values of SOURCE.
const int BITS = 0, COLOURS = 1, DEPTHS = 2;

bool is_set() {
    ivec2 at = ivec2(gl_FragCoord.xy - corner);
    uvec4 rows = at.y < 8 ? lower_rows : upper_rows;
    uvec2 pair = (at.y & 4) == 0 ? rows.xy : rows.zw;
    uint word = (at.y & 2) == 0 ? pair.x : pair.y;
    return ((word >> (16 * (at.y & 1) + 15 - at.x)) & 1u) == 1u;
}

vec4 texel() {
    ivec2 at = ivec2((gl_FragCoord.xy - placement.xy) / placement.zw);
    return texelFetch(image, clamp(at, ivec2(0), textureSize(image, 0) - 1), 0);
}

void main() {
    colour = SOURCE == COLOURS ? texel() : raster_colour;
    // Written here, the depth is untouched by the depth range, clip control and polygon offset.
    gl_FragDepth = SOURCE == DEPTHS ? texel().r : raster_depth;
    int alpha = int(colour.a * 255.0 + 0.5);
    int order = alpha < alpha_test.y ? 1 : alpha == alpha_test.y ? 2 : 4;
    if ((alpha_test.x & order) == 0 || SOURCE == BITS && !is_set()) discard;
}
