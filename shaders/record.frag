// Writes a slot's ID and depth. Of all the points sent to a texel, the least rank stays.

flat in uvec2 record;
flat in float rank;

layout(location = 0) out uvec4 texel;

void main() {
    texel = uvec4(record, 0u, 0u);
    gl_FragDepth = rank;
}
