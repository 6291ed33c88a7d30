// Draws pooled primitives into one tile of an ID image.

// The primitives of this draw call: the first one's number in the pool, and their corners.
uniform ivec2 section;
// From the pick's clip space to the tile's: the scale of x and y, and their shift.
uniform vec4 tile;

flat out uvec2 id_and_face;
flat out vec2 closeness_range;
out vec2 depth_distances;
out vec4 cut_distances[2];

void main() {
    int primitive = section.x + gl_VertexID / section.y;
    Draw draw = draw_of(primitive);
    vec4 corner = corner_of(draw, primitive, gl_VertexID % section.y);
    vec4 pick = draw.to_pick * corner;
    float w = pick.z + pick.w;

    gl_PointSize = 1.0;
    gl_Position = vec4(pick.xy * tile.xy + w * tile.zw, pick.z, w);
    id_and_face = uvec2(draw.tag, draw.first_number + primitive - draw.first_primitive);
    closeness_range = draw.depth_range;
    depth_distances = pick.zw;

    // ES 3.0 has no gl_ClipDistance, so the fragment shader applies the user planes.
    vec4 distances[2] = vec4[2](vec4(1.0), vec4(1.0));
    for (int i = 0; i < draw.cuts; i++) distances[i >> 2][i & 3] = dot(cut_of(draw, i), corner);
    cut_distances = distances;

    bool dropped = corner == vec4(0.0);
    if ((draw.flags & (CULLS_FRONT | CULLS_BACK)) != 0u) {
        dropped = dropped || is_culled(draw, corner_of(draw, primitive, 0),
                                       corner_of(draw, primitive, 1), corner_of(draw, primitive, 2));
    }
    if (dropped) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
