// Clips one whole primitive, and sends a point to one of its slot's two texels: the even
// invocation carries the least depth, and the odd one the greatest. The twin of clip.rs.

uniform vec2 texel_size;
uniform float flip;
uniform uint serial;

flat out uvec2 record;
flat out float rank;

// Each plane can add one corner to a triangle: six sides and eight user planes.
const int MOST_CORNERS = 3 + 6 + 8;

// In pick space, the depth planes first: they bound w, which makes the others well behaved.
const vec4 SIDES[6] = vec4[6](
    vec4(0.0, 0.0, 1.0, 0.0), vec4(0.0, 0.0, 0.0, 1.0),
    vec4(1.0, 0.0, 1.0, 1.0), vec4(-1.0, 0.0, 1.0, 1.0),
    vec4(0.0, 1.0, 1.0, 1.0), vec4(0.0, -1.0, 1.0, 1.0));

vec4 polygon[MOST_CORNERS];
int count = 0;

// What a cut has left of the polygon so far, last corner first. Either order suits the next cut.
vec4 kept[MOST_CORNERS];
int kept_count = 0;

// This moves the other corners up instead of storing at a computed index. For such a store, Mesa's
// softpipe uses one vertex's index for the next three vertices too.
void add_corner(vec4 corner) {
    for (int i = MOST_CORNERS - 1; i > 0; i--) kept[i] = kept[i - 1];
    kept[0] = corner;
    kept_count = min(kept_count + 1, MOST_CORNERS);
}

// Cuts the polygon, which must have a corner, by a plane. New corners are multiplied by `keep`,
// which puts them exactly on a depth plane: with a near plane close to the eye, rounding would move
// their depth a long way.
void cut(vec4 plane, vec4 keep) {
    kept_count = 0;
    vec4 from = polygon[count - 1];
    float from_distance = dot(plane, from);
    for (int i = 0; i < count; i++) {
        vec4 to = polygon[i];
        float to_distance = dot(plane, to);
        if (sign(from_distance) * sign(to_distance) < 0.0) {
            // Stepping from the end that is nearer the plane loses the fewest digits.
            bool forward = abs(from_distance) < abs(to_distance);
            float along = (forward ? from_distance : to_distance) / (from_distance - to_distance);
            add_corner(keep * ((forward ? from : to) + (to - from) * along));
        }
        if (to_distance >= 0.0) add_corner(to);
        from = to;
        from_distance = to_distance;
    }
    polygon = kept;
    count = kept_count;
}

bool is_outside_one_side(vec4 a, vec4 b, vec4 c) {
    bool outside = false;
    for (int i = 0; i < 6; i++) {
        outside = outside || max(dot(SIDES[i], a), max(dot(SIDES[i], b), dot(SIDES[i], c))) < 0.0;
    }
    return outside;
}

void send(uint tag, uint payload) {
    vec2 texel = vec2(2 * int(tag & 255u) + (vertex_number() & 1), tag >> 8) + 0.5;
    gl_Position = vec4((texel * texel_size - 1.0) * vec2(1.0, flip), 0.5, 1.0);
    record = uvec2(tag, payload);
}

// Reverses the order of depths and, unlike 1 - depth, keeps the small ones apart.
float reversed(float depth) {
    return uintBitsToFloat(0x40000000u - max(floatBitsToUint(depth), 0x00800000u));
}

void main() {
    gl_PointSize = 1.0;
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0); // Off the screen, unless the primitive hits.
    record = uvec2(0u);
    rank = 0.0;

    int vertex = vertex_number();
    if (vertex < 0) return;

    // The first two points only prove that this draw call ran.
    int primitive = (vertex >> 1) - 1;
    if (primitive < 0) {
        send(0u, serial);
        return;
    }
    Draw draw = draw_of(primitive);
    vec4 a = corner_of(draw, primitive, 0);
    vec4 b = corner_of(draw, primitive, 1);
    vec4 c = corner_of(draw, primitive, 2);
    if (is_outside_one_side(draw.to_pick * a, draw.to_pick * b, draw.to_pick * c)) return;
    if (is_culled(draw, a, b, c)) return;

    for (int i = 0; i < MOST_CORNERS; i++) kept[i] = vec4(0.0);
    polygon = kept;
    polygon[0] = a;
    polygon[1] = b;
    polygon[2] = c;
    count = draw.corners;
    // The user planes come first, in the object's space, and then the sides in pick space. One loop
    // serves both, since each call of `cut` adds much to the time that the shader takes to compile.
    for (int side = -draw.cuts; side < 6 && count > 0; side++) {
        if (side == 0) {
            for (int i = 0; i < MOST_CORNERS; i++) polygon[i] = draw.to_pick * polygon[i];
        }
        vec4 plane = side < 0 ? cut_of(draw, draw.cuts + side) : SIDES[max(side, 0)];
        cut(plane, side == 0 || side == 1 ? 1.0 - plane : vec4(1.0));
    }

    vec2 span = vec2(2.0, -1.0);
    for (int i = 0; i < count; i++) {
        float n = polygon[i].z;
        float f = polygon[i].w;
        if (n + f > 0.0) {
            float z = clamp(n < f ? n / (n + f) : 1.0 - f / (n + f), 0.0, 1.0);
            float depth = draw.depth_range.x + z * (draw.depth_range.y - draw.depth_range.x);
            span = vec2(min(span.x, depth), max(span.y, depth));
        }
    }
    if (span.x > span.y) return;

    int end = vertex & 1;
    send(draw.tag, floatBitsToUint(span[end]));
    rank = end == 0 ? span.x : reversed(span.y);
}
