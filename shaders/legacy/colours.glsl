// The primary and the secondary colour of each side, lit or as they were given.

SHADING VARYING vec4 front_colour;
SHADING VARYING vec4 back_colour;
SHADING VARYING vec3 front_secondary;
SHADING VARYING vec3 back_secondary;

#ifdef VERTEX_STAGE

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

// The primary colour. `secondary` gets the highlights if they are kept apart.
vec4 lit(int side, vec4 colour, vec3 point, vec3 normal, out vec3 secondary) {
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
    specular *= material(5 * side + 2, colour).rgb;
    secondary = COLOUR_SUM ? specular : vec3(0.0);
    vec3 sum = ambient * material(5 * side, colour).rgb + diffuse * surface.rgb
        + (COLOUR_SUM ? vec3(0.0) : specular) + material(5 * side + 3, colour).rgb;
    return vec4(sum, surface.a);
}

void send_colours(vec4 colour, vec3 secondary, vec3 point, vec3 normal) {
    vec4 front = colour, back = colour;
    vec3 behind = secondary;
    if (LIGHTING) front = lit(0, colour, point, normal, secondary);
    if (TWO_SIDED) back = lit(1, colour, point, -normal, behind);
    front_colour = clamp(front, 0.0, 1.0);
    back_colour = clamp(back, 0.0, 1.0);
    front_secondary = clamp(secondary, 0.0, 1.0);
    back_secondary = clamp(behind, 0.0, 1.0);
}

#else

vec4 primary() {
    return TWO_SIDED && !gl_FrontFacing ? back_colour : front_colour;
}

vec4 with_secondary(vec4 colour) {
    if (!COLOUR_SUM) return colour;
    vec3 secondary = TWO_SIDED && !gl_FrontFacing ? back_secondary : front_secondary;
    return vec4(min(colour.rgb + secondary, 1.0), colour.a);
}

#endif
