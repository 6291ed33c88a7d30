// Polygon stipple: 32 rows from the bottom up, each with its leftmost pixel in the highest bit.

#ifndef VERTEX_STAGE

uniform ivec4 stipple_rows[8];

bool is_polygon_gap() {
    ivec2 at = ivec2(gl_FragCoord.xy) & 31;
    return POLYGON_STIPPLE && (stipple_rows[at.y >> 2][at.y & 3] >> (31 - at.x) & 1) == 0;
}

#endif
