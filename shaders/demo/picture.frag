// A picture, opaque and unfiltered.
precision highp float;

in vec2 place;

uniform sampler2D picture;

out vec4 fragment;

void main() {
    fragment = vec4(texture(picture, place).rgb, 1.0);
}
