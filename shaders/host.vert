// Follows a host's vertex shader, whose `main` has been renamed. Every name here starts with
// `glpick_`, to keep clear of the host's names and macros.

precision highp float;
precision highp int;

// The pick matrix: a scale and a shift of x and y.
uniform vec4 glpick_window;
// The weights of z and w in the distance to the plane of least z.
uniform vec2 glpick_near_plane;

// The position as the host gave it, for transform feedback.
out vec4 glpick_position;
// The distances to the planes of least and greatest z.
out vec2 glpick_planes;
flat out ivec2 glpick_instance_and_vertex;

#ifdef GLPICK_CLIPS
// ES 3.0 has no gl_ClipDistance, so these are ordinary varyings.
out vec4 glpick_low_distances;
out vec4 glpick_high_distances;
#endif

void main() {
    gl_PointSize = 1.0;
#ifdef GLPICK_CLIPS
    glpick_low_distances = vec4(1.0);
    glpick_high_distances = vec4(1.0);
#endif
    glpick_host_main();

    glpick_position = gl_Position;
    glpick_planes = vec2(
        dot(gl_Position.zw, glpick_near_plane),
        dot(gl_Position.zw, vec2(0.0, 1.0) - glpick_near_plane));
    glpick_instance_and_vertex = ivec2(gl_InstanceID, gl_VertexID);
    gl_Position.xy = gl_Position.xy * glpick_window.xy + gl_Position.w * glpick_window.zw;
    // From 0 to w, z is inside the clip volume under either mode of glClipControl.
    gl_Position.z = glpick_planes.x;
}

#ifdef GLPICK_CLIPS
// After `main`, or Mesa warns that it reads the distances before they are set.
void glpick_clip(int glpick_plane, float glpick_distance) {
    ivec4 glpick_lanes = ivec4(0, 1, 2, 3) - glpick_plane;
    vec4 glpick_value = vec4(glpick_distance);
    glpick_low_distances = mix(glpick_low_distances, glpick_value, equal(glpick_lanes, ivec4(0)));
    glpick_high_distances = mix(glpick_high_distances, glpick_value, equal(glpick_lanes, ivec4(-4)));
}
#endif
