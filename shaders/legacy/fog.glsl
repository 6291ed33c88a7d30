// Fog: OpenGL 2.1, section 3.10. FOG is the mode, or 0.

VARYING float fog_distance;

#ifdef VERTEX_STAGE

void send_fog(vec4 eye, float coordinate) {
    fog_distance = FOG_COORDS ? coordinate : abs(eye.z);
}

#else

// The colour; and then the density, the end, and 1 over the distance from start to end.
uniform vec4 fog[2];

vec4 fogged(vec4 colour) {
    const int EXP = 0x0800, EXP2 = 0x0801;
    if (FOG == 0) return colour;
    float depth = fog[1].x * fog_distance;
    float clear = FOG == EXP ? exp(-depth)
        : FOG == EXP2 ? exp(-depth * depth)
        : (fog[1].y - fog_distance) * fog[1].z;
    return vec4(mix(fog[0].rgb, colour.rgb, clamp(clear, 0.0, 1.0)), colour.a);
}

#endif
