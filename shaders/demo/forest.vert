// One instance is one tree. glpick links this same source, and nothing in it knows of picking.

layout(location = 0) in vec3 corner;
// Where the tree stands, and its height.
layout(location = 1) in vec4 tree;
layout(location = 2) in float selected;

uniform mat4 to_clip;
uniform int hovered;

out vec3 world_position;
// A colour, and how much of it the haze takes.
out vec4 paint;

const vec3 VALLEY = vec3(0.08, 0.36, 0.34);
const vec3 HILLTOP = vec3(0.50, 0.78, 0.30);
const vec3 SELECTED = vec3(1.0, 0.52, 0.12);
const vec3 HOVERED = vec3(2.0, 2.0, 1.7);

void main() {
    world_position = tree.xyz + corner * tree.w;
    gl_Position = to_clip * vec4(world_position, 1.0);

    vec3 green = mix(VALLEY, HILLTOP, smoothstep(-7.0, 9.0, tree.y));
    vec3 colour = mix(green, SELECTED, selected) * mix(0.45, 1.15, corner.y);
    float haze = 0.85 * smoothstep(60.0, 270.0, gl_Position.w);
    paint = gl_InstanceID == hovered ? vec4(HOVERED, 0.0) : vec4(colour, haze);
}
