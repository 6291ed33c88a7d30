/* Seeded choices. How many are made never depends on what OpenGL answers. */
#ifndef RANDOM_H
#define RANDOM_H

void seed_random(unsigned seed);
unsigned random_bits(void);
/* From 0 to `limit` - 1. */
int below(int limit);
bool one_in(int odds);
/* A number of few digits, so that a trace gives it exactly. */
GLfloat between(double low, double high);
/* Four numbers, which last until the next call. */
const GLfloat *four_between(double low, double high);

/* One of the constants given. A trace shows its name. */
#define ONE_OF(...)                                                                      \
    one_of((const GLenum[]){__VA_ARGS__}, sizeof((GLenum[]){__VA_ARGS__}) / sizeof(GLenum), \
           #__VA_ARGS__)
/* A GLenum, as a type of its own for `_Generic`. */
typedef unsigned long long Constant;
Constant one_of(const GLenum *values, int count, const char *names);

#endif
