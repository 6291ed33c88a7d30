// Follows a host's fragment shader, whose `main` has been renamed and may discard.
// Goes after id.frag.glsl.

precision highp float;
precision highp int;

uniform uint glpick_first_id;
uniform vec2 glpick_closeness;
// Where there is no gl_PrimitiveID, a face of an unindexed draw follows from its last vertex v as
// (v + x) % y / z. For an indexed draw y is 0.
uniform uvec3 glpick_face_rule;

in vec2 glpick_planes;
flat in ivec2 glpick_instance_and_vertex;
#ifdef GLPICK_CLIPS
in vec4 glpick_low_distances;
in vec4 glpick_high_distances;
#endif

layout(location = 0) out uvec4 glpick_output;

uint glpick_face() {
#if __VERSION__ >= 320 || !defined(GL_ES) && __VERSION__ >= 150
    return uint(gl_PrimitiveID);
#else
    if (glpick_face_rule.y == 0u) return 0xFFFFFFFFu;
    uint glpick_last = uint(glpick_instance_and_vertex.y) + glpick_face_rule.x;
    return glpick_last % glpick_face_rule.y / glpick_face_rule.z;
#endif
}

void main() {
    // This takes a derivative, so it comes before the host can discard a neighbour.
    uint glpick_id = glpick_first_id + uint(glpick_instance_and_vertex.x);
    glpick_output = glpick_texel(glpick_id, glpick_face(), glpick_closeness, vec2(0.0, 1.0), glpick_planes);
    glpick_host_main();
#ifdef GLPICK_CLIPS
    if (any(lessThan(min(glpick_low_distances, glpick_high_distances), vec4(0.0)))) discard;
#endif
}
