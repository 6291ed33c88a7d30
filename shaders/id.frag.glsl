// Writes one texel of an ID image: see src/id/texel.rs for what it holds.

// The closeness at z = 0 and at z = w, the least and the greatest that the primitive can have, and the
// distances from those two planes.
// The rasterizer clips at z = -w or z = 0, as the host's clip control has it, so the exact
// depth planes are applied here.
highp uvec4 glpick_texel(highp uint id, highp uint face, highp vec2 range, highp vec2 limits,
                         highp vec2 nf) {
    highp float closeness = (nf.y * range.x + nf.x * range.y) / (nf.x + nf.y);
    highp float slope = fwidth(closeness);
    closeness = clamp(closeness, limits.x, limits.y);
    if (nf.x < 0.0 || nf.y < 0.0) discard;
    gl_FragDepth = max(closeness, 1e-30); // Even the far plane must beat the cleared depth.
    return uvec4(id, floatBitsToUint(closeness), face, floatBitsToUint(slope));
}
