/* Seeded choices, from a 64-bit linear congruential generator. */
#include "legal.h"

static unsigned long long state;

void seed_random(unsigned seed) {
    state = (seed + 1ull) * 0x9e3779b97f4a7c15;
    state ^= state >> 29;
}

unsigned random_bits(void) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return state >> 32;
}

int below(int limit) { return (unsigned long long)random_bits() * limit >> 32; }

bool one_in(int odds) { return below(odds) == 0; }

GLfloat between(double low, double high) { return low + (high - low) * below(1001) / 1000; }

const GLfloat *four_between(double low, double high) {
    static GLfloat values[4];
    for (int i = 0; i < 4; i++) values[i] = between(low, high);
    return floats(values, 4);
}

Constant one_of(const GLenum *values, int count, const char *names) {
    int choice = below(count);
    for (int i = 0; i < choice; i++) names = strchr(names, ',') + 2;
    name_constant(values[choice], names, strcspn(names, ","));
    return values[choice];
}
