// Draws pooled primitives into one tile of an ID image.

// The primitives of this draw call: the first one's number in the pool, and their corners.
uniform ivec2 section;
// From the pick's clip space to the tile's: the scale of x and y, and their shift.
uniform vec4 tile;

flat out uvec2 id_and_face;
flat out vec2 closeness_range;
flat out vec2 closeness_limits;
out vec2 depth_distances;
out vec4 cut_distances[2];

void main() {
    int vertex = max(vertex_number(), 0);
    int primitive = section.x + vertex / section.y;
    Draw draw = draw_of(primitive);
    vec4 corner = corner_of(draw, primitive, vertex % section.y);
    vec4 pick = draw.to_pick * corner;
    float w = pick.z + pick.w;

    gl_PointSize = 1.0;
    gl_Position = vec4(pick.xy * tile.xy + w * tile.zw, pick.z, w);
    id_and_face = uvec2(draw.tag, draw.first_number + primitive - draw.first_primitive);
    closeness_range = draw.depth_range;
    depth_distances = pick.zw;

    // A segment fills pixels whose centres lie past its ends, where its depth is extrapolated.
    closeness_limits = vec2(0.0, 1.0);
    if (section.y == 2) {
        vec2 other = (draw.to_pick * corner_of(draw, primitive, 1 - vertex % 2)).zw;
        vec2 ws = vec2(w, other.x + other.y);
        vec2 ends = vec2(dot(pick.wz, draw.depth_range), dot(other.yx, draw.depth_range)) / ws;
        if (min(ws.x, ws.y) > 0.0) closeness_limits = vec2(min(ends.x, ends.y), max(ends.x, ends.y));
    }

    // ES 3.0 has no gl_ClipDistance, so the fragment shader applies the user planes.
    // Nothing is stored at a computed index, for the reason that record.vert gives.
    vec4 low = vec4(1.0);
    vec4 high = vec4(1.0);
    for (int i = 0; i < draw.cuts; i++) {
        vec4 to_plane = vec4(dot(cut_of(draw, i), corner));
        low = mix(low, to_plane, equal(ivec4(0, 1, 2, 3), ivec4(i)));
        high = mix(high, to_plane, equal(ivec4(4, 5, 6, 7), ivec4(i)));
    }
    cut_distances = vec4[2](low, high);

    bool dropped = vertex_number() < 0 || corner == vec4(0.0);
    if ((draw.flags & (CULLS_FRONT | CULLS_BACK)) != 0u) {
        dropped = dropped || is_culled(draw, corner_of(draw, primitive, 0),
                                       corner_of(draw, primitive, 1), corner_of(draw, primitive, 2));
    }
    if (dropped) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
