// The size, place and shape of points: OpenGL 2.1, section 3.3.

// The values of POINTS, which is 0 for other primitives.
const int SNAPPED = 1, ROUND = 2, SQUARE = 3;

// The centre in window coordinates, and the radius.
flat VARYING vec3 disc;

#ifdef VERTEX_STAGE

// The centre and the half size of the viewport.
uniform vec4 viewport;
// The size and its two limits; and then the three factors of the attenuation.
uniform vec4 point[2];

void place_point(vec4 eye) {
    disc = vec3(0.0);
    if (POINTS == 0) return;
    float size = point[0].x * inversesqrt(dot(point[1].xyz, vec3(1.0, abs(eye.z), eye.z * eye.z)));
    size = min(max(size, point[0].y), point[0].z);
    vec2 centre = viewport.xy + viewport.zw * gl_Position.xy / gl_Position.w;
    // ES may draw the rest of a point whose centre is outside the viewport.
    bool is_outside = any(greaterThan(abs(gl_Position.xy), gl_Position.ww));
    if (POINTS == SNAPPED) {
        // An odd size is centred on a pixel, and an even one on a corner. Rounding to a rasterizer's
        // precision first keeps a point that is meant to lie on a pixel's edge from falling short.
        size = max(ceil(size - 0.5), 1.0);
        float odd = mod(size, 2.0) * 0.5;
        centre = floor(round(centre * 256.0) / 256.0 + 0.5 - odd) + odd;
        gl_Position.xy = (centre - viewport.xy) / viewport.zw * gl_Position.w;
    }
    if (POINTS == ROUND) {
        // As in Mesa, the disc has a hard edge, and is never too small to hold a pixel's centre.
        disc = vec3(centre, size < 2.0 ? 1.0 : 0.5 * size);
        size = 2.0 * disc.z + 1.0;
    }
    if (is_outside) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    gl_PointSize = max(size, 1.0);
}

#else

bool is_beside_point() {
    return POINTS == ROUND && distance(gl_FragCoord.xy, disc.xy) > disc.z;
}

#endif
