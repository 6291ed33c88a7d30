// The examples' one vertex shader. The #version line is put in front when it is compiled.

layout(location = 0) in vec3 position;

uniform mat4 to_eye;
uniform mat4 to_clip;

out vec3 eye_position;

void main() {
    eye_position = (to_eye * vec4(position, 1.0)).xyz;
    gl_Position = to_clip * vec4(position, 1.0);
}
