// The fragment shader of pooled primitives in an ID image. Goes after id.frag.glsl.

flat in uvec2 id_and_face;
flat in vec2 closeness_range;
flat in vec2 closeness_limits;
in vec2 depth_distances;
in vec4 cut_distances[2];

layout(location = 0) out uvec4 texel;

void main() {
    texel = glpick_texel(id_and_face.x, id_and_face.y, closeness_range, closeness_limits, depth_distances);
    if (any(lessThan(min(cut_distances[0], cut_distances[1]), vec4(0.0)))) discard;
}
