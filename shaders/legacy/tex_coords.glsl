// Each unit's texture coordinates: given or generated, and then transformed.

// The values of TARGETS, which is 0 for a unit that is off. A row is a 2D texture that stands in
// for a 1D one.
const int TARGET_1D = 1, TARGET_ROW = 2, TARGET_2D = 3, TARGET_CUBE = 4, TARGET_3D = 5;

VARYING vec4 coord_0;
VARYING vec4 coord_1;
VARYING vec4 coord_2;
VARYING vec4 coord_3;

#ifdef VERTEX_STAGE

// TEX_GEN has three bits for each coordinate, with 0 for one that is given.
const int OBJECT_LINEAR = 1, EYE_LINEAR = 2, SPHERE_MAP = 3, NORMAL_MAP = 4, REFLECTION_MAP = 5;

// For each unit, the texture matrix, and then a matrix whose columns are the four planes.
uniform mat4 unit_matrices[8];

vec4 coordinates(int unit, vec4 given, vec4 position, vec4 eye, vec3 normal) {
    if (TARGETS[unit] == 0) return vec4(0.0);
    vec3 reflected = reflect(normalize(eye.xyz), normal);
    vec3 on_sphere = 0.5 * normalize(reflected + vec3(0.0, 0.0, 1.0)) + 0.5;
    for (int n = 0; n < 4; n++) {
        int mode = TEX_GEN[unit] >> 3 * n & 7;
        if (mode == OBJECT_LINEAR) given[n] = dot(unit_matrices[2 * unit + 1][n], position);
        if (mode == EYE_LINEAR) given[n] = dot(unit_matrices[2 * unit + 1][n], eye);
        if (mode == SPHERE_MAP) given[n] = vec4(on_sphere, 1.0)[n];
        if (mode == NORMAL_MAP) given[n] = vec4(normal, 1.0)[n];
        if (mode == REFLECTION_MAP) given[n] = vec4(reflected, 1.0)[n];
    }
    vec4 coord = unit_matrices[2 * unit] * given;
    if (TARGETS[unit] == TARGET_ROW) coord.t = 0.5 * coord.q;
    return coord;
}

#endif
