// The fixed-function vertex stage: OpenGL 2.1, sections 2.11 to 2.14.
// src/legacy/picture/shader.rs puts a variant's constants and the features in legacy/ in front.

layout(location = 0) in vec4 position;
layout(location = 1) in float given_placement;
layout(location = 2) in vec4 given_colour;
layout(location = 3) in vec3 given_normal;
layout(location = 4) in vec4 given_coord_0;
layout(location = 5) in vec4 given_coord_1;
layout(location = 6) in vec4 given_coord_2;
layout(location = 7) in vec4 given_coord_3;
layout(location = 8) in vec4 given_secondary;
layout(location = 9) in vec4 given_fog_coord;

// For each attribute from location 2 on: the first vertex that has its own, and the current value,
// which those before it take.
uniform ivec4 first_given[2];
uniform vec4 current[8];

uniform mat4 to_clip[PLACEMENTS];
uniform mat4 to_eye[PLACEMENTS];
uniform mat4 normal_to_eye[PLACEMENTS];

vec4 own(int n, vec4 given) {
    return gl_VertexID < first_given[n >> 2][n & 3] ? current[n] : given;
}

void main() {
    int placement = PLACEMENTS == 1 ? 0 : int(given_placement);
    gl_Position = to_clip[placement] * position;
    vec4 eye = to_eye[placement] * position;
    vec3 normal = mat3(normal_to_eye[placement]) * own(1, vec4(given_normal, 0.0)).xyz;
    if (NORMALIZE) normal *= inversesqrt(max(dot(normal, normal), 1e-30));

    send_colours(own(0, given_colour), own(6, given_secondary).rgb, eye.xyz / eye.w, normal);
    coord_0 = coordinates(0, own(2, given_coord_0), position, eye, normal);
    coord_1 = coordinates(1, own(3, given_coord_1), position, eye, normal);
    coord_2 = coordinates(2, own(4, given_coord_2), position, eye, normal);
    coord_3 = coordinates(3, own(5, given_coord_3), position, eye, normal);
    send_fog(eye, own(7, given_fog_coord).x);
    send_cuts(placement, position);
    place_point(eye);
    place_stroke();
}
