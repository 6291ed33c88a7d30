// The alpha test. ALPHA_FAILS has a bit for each of less, equal and greater that fails it.

#ifndef VERTEX_STAGE

uniform vec4 alpha_reference;

// Both are compared as a framebuffer of eight bits would hold them.
bool fails_alpha_test(float alpha) {
    float excess = round(alpha * 255.0) - round(alpha_reference.x * 255.0);
    return (ALPHA_FAILS & (excess < 0.0 ? 1 : excess == 0.0 ? 2 : 4)) != 0;
}

#endif
