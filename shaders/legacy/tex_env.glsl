// How a texel joins the fragment's colour: OpenGL 2.1, tables 3.22 to 3.26.

#ifndef VERTEX_STAGE

// The values of TEX_ENV, and of CHANNELS.
const int MODULATE = 0x2100, DECAL = 0x2101, REPLACE = 0x1E01, BLEND = 0x0BE2, COMBINE = 0x8570;
const int NO_ALPHA = 1, ONLY_ALPHA = 2, INTENSITY = 3;

// For each unit, the constant colour; and then the two scales and the bias of the level of detail.
uniform vec4 unit_values[8];

vec4 texels[4];

// A combiner has its function in four bits, and then five for each argument: three for the source
// and two for the operand. src/legacy/picture/features/tex_env.rs lists the values of each.
vec4 argument(int unit, int combiner, int n, vec4 previous) {
    int source = combiner >> (4 + 5 * n) & 7, operand = combiner >> (7 + 5 * n) & 3;
    vec4 value = source == 4 ? unit_values[2 * unit] : source == 5 ? primary() : previous;
    if (source < 4) value = texels[source & 3];
    if (source < 4 && CHANNELS[source & 3] == ONLY_ALPHA) value.rgb = vec3(0.0);
    if (operand >= 2) value = value.aaaa;
    return (operand & 1) == 1 ? 1.0 - value : value;
}

vec4 combined(int unit, int combiner, vec4 previous) {
    vec4 a = argument(unit, combiner, 0, previous), b = argument(unit, combiner, 1, previous);
    int function = combiner & 15;
    if (function == 0) return a * b;
    if (function == 1) return a;
    if (function == 2) return a + b;
    if (function == 3) return a + b - 0.5;
    if (function == 4) return mix(b, a, argument(unit, combiner, 2, previous));
    if (function == 5) return a - b;
    return vec4(4.0 * dot(a.rgb - 0.5, b.rgb - 0.5));
}

vec4 by_combiners(int unit, vec4 previous) {
    const int DOT3_RGBA = 7;
    vec4 scales = unit_values[2 * unit + 1], colour = combined(unit, COMBINE_RGB[unit], previous);
    bool has_alpha = (COMBINE_RGB[unit] & 15) == DOT3_RGBA;
    float alpha = has_alpha ? colour.a : combined(unit, COMBINE_ALPHA[unit], previous).a;
    return vec4(colour.rgb, alpha) * scales.xxxy;
}

vec4 by_mode(int unit, vec4 previous) {
    int mode = TEX_ENV[unit];
    vec4 texel = texels[unit];
    if (mode == MODULATE) return previous * texel;
    if (mode == DECAL) return vec4(mix(previous.rgb, texel.rgb, texel.a), previous.a);
    if (mode == REPLACE) return texel;
    vec4 all_four = mode == BLEND ? mix(previous, unit_values[2 * unit], texel) : previous + texel;
    return CHANNELS[unit] == INTENSITY ? all_four : vec4(all_four.rgb, previous.a * texel.a);
}

vec4 applied(int unit, vec4 previous) {
    if (TEX_ENV[unit] == COMBINE) return clamp(by_combiners(unit, previous), 0.0, 1.0);
    vec4 colour = by_mode(unit, previous);
    if (CHANNELS[unit] == ONLY_ALPHA) colour.rgb = previous.rgb;
    if (CHANNELS[unit] == NO_ALPHA) colour.a = previous.a;
    return clamp(colour, 0.0, 1.0);
}

#endif
