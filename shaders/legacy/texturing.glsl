// Sampling each unit's texture, and applying the units in turn.

#ifndef VERTEX_STAGE

uniform highp IMAGE_0 image_0;
uniform highp IMAGE_1 image_1;
uniform highp IMAGE_2 image_2;
uniform highp IMAGE_3 image_3;

// Where the driver cannot be asked whether a texture is complete, PROBES is set. An incomplete one
// then shows as what GL samples in its place: opaque black, of one texel at most.
bool is_placeholder(ivec2 size, vec4 texel) {
    return PROBES && max(size.x, size.y) <= 1 && texel == vec4(0.0, 0.0, 0.0, 1.0);
}

// Each of these fills the unit's place in `texels`, and tells whether the texture is complete.
bool fetch(int unit, highp sampler2D image, vec4 coord) {
    if ((SPRITES >> unit & 1) == 1) {
        coord = vec4(gl_PointCoord.s, TARGETS[unit] == TARGET_ROW ? 0.5 : gl_PointCoord.t, 0.0, 1.0);
    }
    texels[unit] = textureProj(image, coord, unit_values[2 * unit + 1].z);
    return !is_placeholder(textureSize(image, 0), texels[unit]);
}

bool fetch(int unit, highp samplerCube image, vec4 coord) {
    texels[unit] = texture(image, coord.stp, unit_values[2 * unit + 1].z);
    return !is_placeholder(textureSize(image, 0), texels[unit]);
}

bool fetch(int unit, highp sampler3D image, vec4 coord) {
    texels[unit] = textureProj(image, coord, unit_values[2 * unit + 1].z);
    ivec3 size = textureSize(image, 0);
    return !is_placeholder(max(size.xy, size.z), texels[unit]);
}

#ifndef GL_ES
bool fetch(int unit, sampler1D image, vec4 coord) {
    if ((SPRITES >> unit & 1) == 1) coord = vec4(gl_PointCoord, 0.0, 1.0);
    texels[unit] = textureProj(image, coord, unit_values[2 * unit + 1].z);
    return true;
}
#endif

vec4 textured(vec4 colour) {
    // A combiner may read any unit's texel, so all are fetched first.
    texels = vec4[4](vec4(1.0), vec4(1.0), vec4(1.0), vec4(1.0));
    bvec4 is_on = bvec4(false);
    if (TARGETS.x != 0) is_on.x = fetch(0, image_0, coord_0);
    if (TARGETS.y != 0) is_on.y = fetch(1, image_1, coord_1);
    if (TARGETS.z != 0) is_on.z = fetch(2, image_2, coord_2);
    if (TARGETS.w != 0) is_on.w = fetch(3, image_3, coord_3);
    if (is_on.x) colour = applied(0, colour);
    if (is_on.y) colour = applied(1, colour);
    if (is_on.z) colour = applied(2, colour);
    if (is_on.w) colour = applied(3, colour);
    return colour;
}

#endif
