// A tree's colour, flat-shaded by a low sun, and fading into the dusk with distance.
precision highp float;

in vec3 world_position;
in vec4 paint;

out vec4 fragment;

const vec3 TO_SUN = vec3(-0.7, 0.5, 0.5);
const vec3 DUSK = vec3(0.09, 0.10, 0.13);

void main() {
    vec3 normal = normalize(cross(dFdx(world_position), dFdy(world_position)));
    float light = mix(0.5, 1.1, max(dot(normal, TO_SUN), 0.0));
    fragment = vec4(mix(paint.rgb * light, DUSK, paint.a), 1.0);
}
