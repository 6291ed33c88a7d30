// One colour, flat-shaded by a light over the viewer's shoulder, or unlit.
precision highp float;

in vec3 eye_position;

uniform vec4 colour;
uniform bool lit;

out vec4 fragment;

const vec3 TO_LIGHT = vec3(-0.36, 0.48, 0.8);
const float AMBIENT = 0.35;

void main() {
    // The derivatives lie in the face, so a mesh needs no normals and both sides are lit.
    vec3 normal = cross(dFdx(eye_position), dFdy(eye_position));
    float light = lit ? mix(AMBIENT, 1.0, max(dot(normalize(normal), TO_LIGHT), 0.0)) : 1.0;
    fragment = vec4(colour.rgb * light, colour.a);
}
