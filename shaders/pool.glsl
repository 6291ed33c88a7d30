// Reads pooled geometry: see src/gl/pool/ for the layout. Goes before a vertex shader.
//
// Positions come out in *pick space*: (x, y, n, f), where n and f are the distances from the two
// depth planes, w is n + f, and z/w is n / (n + f). Near the far plane z and w are almost equal,
// and their difference would have few digits left in 32 bits; f was subtracted in 64.

uniform highp usampler2D draws;
uniform highp usampler2D streamed;
uniform highp usampler2D resident;
uniform int draw_count;
// The vertices in each instance of this draw call, and in all of it: see `Pool::draw`.
uniform ivec2 vertex_counts;

const uint IS_RESIDENT = 1u;
const uint CULLS_FRONT = 2u;
const uint CULLS_BACK = 4u;
const uint FRONT_IS_CLOCKWISE = 8u;

struct Draw {
    int first_primitive;
    int first_texel;
    int corners;
    uint flags;
    mat4 to_pick;
    vec2 depth_range;
    int first_cut;
    int cuts;
    uint tag;
    int first_number;
};

// The number of this vertex in the draw call, or -1 if it only fills up the last instance.
int vertex_number() {
    int number = gl_InstanceID * vertex_counts.x + gl_VertexID;
    return number < vertex_counts.y ? number : -1;
}

ivec2 place(int texel) {
    return ivec2(texel & 2047, texel >> 11);
}

uvec4 draw_texel(int draw, int part) {
    return texelFetch(draws, place(7 * draw + part), 0);
}

// The draw that a primitive belongs to, by bisection.
Draw draw_of(int primitive) {
    int low = 0;
    int high = draw_count;
    while (high - low > 1) {
        int middle = (low + high) >> 1;
        if (int(draw_texel(middle, 0).x) <= primitive) low = middle;
        else high = middle;
    }
    uvec4 head = draw_texel(low, 0);
    uvec4 tail = draw_texel(low, 5);
    uvec4 label = draw_texel(low, 6);
    mat4 to_pick = mat4(
        uintBitsToFloat(draw_texel(low, 1)), uintBitsToFloat(draw_texel(low, 2)),
        uintBitsToFloat(draw_texel(low, 3)), uintBitsToFloat(draw_texel(low, 4)));
    return Draw(int(head.x), int(head.y), int(head.z), head.w, to_pick,
                uintBitsToFloat(tail.xy), int(tail.z), int(tail.w), label.x, int(label.y));
}

// A corner in the object's own space. Points and segments repeat their last one.
vec4 corner_of(Draw draw, int primitive, int corner) {
    int first = draw.first_texel + (primitive - draw.first_primitive) * draw.corners;
    ivec2 at = place(first + min(corner, draw.corners - 1));
    if ((draw.flags & IS_RESIDENT) != 0u) return uintBitsToFloat(texelFetch(resident, at, 0));
    return uintBitsToFloat(texelFetch(streamed, at, 0));
}

// A user clip plane in the object's own space.
vec4 cut_of(Draw draw, int cut) {
    return uintBitsToFloat(texelFetch(streamed, place(draw.first_cut + cut), 0));
}

// A clip-space x, y and w, at a scale where their products cannot underflow.
vec3 xyw(vec4 pick) {
    vec3 column = vec3(pick.xy, pick.z + pick.w);
    float size = max(abs(column.x), max(abs(column.y), abs(column.z)));
    return size < 1e-9 ? column * exp2(60.0) : column;
}

// The twin of `Winding::is_front`, which tells why the determinant is taken of edges.
bool is_culled(Draw draw, vec4 a, vec4 b, vec4 c) {
    if (draw.corners < 3) return false;
    vec3 normal = cross(xyw(draw.to_pick * (b - a)), xyw(draw.to_pick * (c - a)));
    // A fused multiply-add would leave a crumb where two equal edges should cancel.
    float area = b == c ? 0.0 : dot(xyw(draw.to_pick * a), normal);
    bool front = (draw.flags & FRONT_IS_CLOCKWISE) != 0u ? area < 0.0 : area > 0.0;
    return (draw.flags & (front ? CULLS_FRONT : CULLS_BACK)) != 0u;
}
