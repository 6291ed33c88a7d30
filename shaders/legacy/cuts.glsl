// Clip planes. ES 3.0 has no gl_ClipDistance, so the fragment stage applies them.

VARYING vec4 cut_distances[2];

#ifdef VERTEX_STAGE

// The planes in the object space of each placement.
uniform vec4 cuts[CUTS == 0 ? 1 : CUTS * PLACEMENTS];

void send_cuts(int placement, vec4 position) {
    vec4 distances[2] = vec4[2](vec4(1.0), vec4(1.0));
    for (int n = 0; n < CUTS; n++) distances[n >> 2][n & 3] = dot(cuts[CUTS * placement + n], position);
    cut_distances = distances;
}

#else

bool is_cut() {
    return CUTS > 0 && any(lessThan(min(cut_distances[0], cut_distances[1]), vec4(0.0)));
}

#endif
