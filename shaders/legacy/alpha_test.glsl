// The alpha test. ALPHA_FAILS has a bit for each of less, equal and greater that fails it.

#ifndef VERTEX_STAGE

uniform vec4 alpha_reference;

// Interpolation must not make an alpha that is the same at every corner unequal to itself.
bool fails_alpha_test(float alpha) {
    float excess = alpha - alpha_reference.x;
    return (ALPHA_FAILS & (excess < -1e-6 ? 1 : excess > 1e-6 ? 4 : 2)) != 0;
}

#endif
