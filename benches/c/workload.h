/* What a workload is, and what the scenes share. */
#define GL_GLEXT_PROTOTYPES
#include "../../tests/c_programs/context.h"
#include <math.h>

/* How many times the usual number of triangles, parts and lists there are, in the same space. */
#ifndef SCALE
#define SCALE 1
#endif

typedef struct {
    const char *name;
    void (*set_up)(void); /* Not timed. */
    void (*draw)(void);   /* The first call also makes any display lists and buffers. */
    double region[2];     /* Left out for a workload that draws a frame and does not pick. */
} Workload;

/* Each ends with a null name. */
extern const Workload on_parts[], on_terrain[];

static inline double between(double low, double high) { return low + (high - low) * drand48(); }

static inline void cube_at(GLfloat x, GLfloat y, GLfloat z, GLfloat size) {
    static const int faces[24] = {1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1};
    const GLfloat ends[2] = {-size / 2, size / 2};
    glPushMatrix();
    glTranslatef(x, y, z);
    glBegin(GL_QUADS);
    for (int i = 0; i < 24; i++) glVertex3f(ends[faces[i] & 1], ends[faces[i] >> 1 & 1], ends[faces[i] >> 2]);
    glEnd();
    glPopMatrix();
}
