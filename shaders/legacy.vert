// The fixed-function vertex stage: OpenGL 2.1, sections 2.11 to 2.14.
// src/legacy/picture/shading.rs puts the constants that choose a variant in front.

layout(location = 0) in vec4 position;
layout(location = 1) in vec4 given_colour;
layout(location = 2) in vec3 given_normal;
layout(location = 3) in vec4 given_tex_coord;
// In normalized device coordinates. It gives a wide line its width.
layout(location = 4) in vec2 shift;

// Of colour, normal and texture coordinates: the first vertex that has its own, and the current
// values, which those before it take.
uniform ivec3 first_given;
uniform vec4 current[3];

uniform mat4 to_clip;
uniform mat4 to_eye;
uniform mat3 normal_to_eye;
uniform mat4 to_texture;
uniform float point_size;
uniform vec4 cuts[8];

struct Light {
    vec4 ambient, diffuse, specular, position;
    vec4 spot;        // direction, and the cosine of the cutoff
    vec4 attenuation; // constant, linear, quadratic, and the spot exponent
};

uniform vec4 lights[6 * 8];
// Ambient, diffuse, specular, emission and shininess, of the front and then of the back.
// If the corners of a triangle differ in these, each has its ten.
uniform vec4 materials[MIXED ? 30 : 10];
uniform vec4 scene_ambient;

SHADING out vec4 front_colour;
SHADING out vec4 back_colour;
out vec4 tex_coord;
out vec4 cut_distances[2];

Light light_at(int n) {
    return Light(lights[6 * n], lights[6 * n + 1], lights[6 * n + 2], lights[6 * n + 3],
                 lights[6 * n + 4], lights[6 * n + 5]);
}

// GLSL leaves pow(0, 0) undefined, and OpenGL's lighting makes it 1.
float power(float base, float exponent) {
    return pow(max(base, 1e-30), exponent);
}

vec4 material(int place, vec4 colour) {
    return (TRACKED >> place & 1) == 1 ? colour : materials[(MIXED ? gl_VertexID % 3 * 10 : 0) + place];
}

vec4 lit(int side, vec4 colour, vec3 point, vec3 normal) {
    vec3 ambient = scene_ambient.rgb;
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);
    vec3 to_viewer = LOCAL_VIEWER ? -normalize(point) : vec3(0.0, 0.0, 1.0);
    for (int n = 0; n < LIGHTS; n++) {
        Light light = light_at(n);
        vec3 to_light = light.position.xyz;
        float strength = 1.0;
        if ((POSITIONAL >> n & 1) == 1) {
            to_light -= point;
            float reach = length(to_light);
            to_light /= reach;
            strength = 1.0 / dot(light.attenuation.xyz, vec3(1.0, reach, reach * reach));
        }
        if ((SPOTS >> n & 1) == 1) {
            float aim = dot(-to_light, light.spot.xyz);
            strength *= aim < light.spot.w ? 0.0 : power(aim, light.attenuation.w);
        }
        float facing = max(dot(normal, to_light), 0.0);
        ambient += strength * light.ambient.rgb;
        diffuse += strength * facing * light.diffuse.rgb;
        if (SHINY && facing > 0.0) {
            float glint = dot(normal, normalize(to_light + to_viewer));
            specular += strength * power(glint, material(5 * side + 4, colour).x) * light.specular.rgb;
        }
    }
    vec4 surface = material(5 * side + 1, colour);
    vec3 sum = ambient * material(5 * side, colour).rgb + diffuse * surface.rgb
        + specular * material(5 * side + 2, colour).rgb + material(5 * side + 3, colour).rgb;
    return vec4(sum, surface.a);
}

void main() {
    gl_Position = to_clip * position;
    gl_Position.xy += shift * gl_Position.w;
    gl_PointSize = point_size;

    vec4 colour = gl_VertexID < first_given.x ? current[0] : given_colour;
    front_colour = colour;
    back_colour = colour;
    if (LIGHTING) {
        vec4 eye = to_eye * position;
        vec3 normal = normal_to_eye * (gl_VertexID < first_given.y ? current[1].xyz : given_normal);
        if (NORMALIZE) normal *= inversesqrt(max(dot(normal, normal), 1e-30));
        front_colour = lit(0, colour, eye.xyz / eye.w, normal);
        if (TWO_SIDED) back_colour = lit(1, colour, eye.xyz / eye.w, -normal);
    }
    front_colour = clamp(front_colour, 0.0, 1.0);
    back_colour = clamp(back_colour, 0.0, 1.0);

    tex_coord = to_texture * (gl_VertexID < first_given.z ? current[2] : given_tex_coord);

    // ES 3.0 has no gl_ClipDistance, so the fragment shader applies the clip planes.
    vec4 distances[2] = vec4[2](vec4(1.0), vec4(1.0));
    for (int n = 0; n < CUTS; n++) distances[n >> 2][n & 3] = dot(cuts[n], position);
    cut_distances = distances;
}
