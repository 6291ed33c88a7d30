/* Prints what the system's GLU and freeglut send to OpenGL, by standing in for the calls they make.
 *
 * A line of input is a request: a shape, a quadric's four settings, and six arguments. Its answer is
 * a line for each primitive (the mode, then position, normal and texture coordinates for each
 * vertex), "error" if GLU refuses it, and "done".
 */
#include <GL/freeglut.h>
#include <stdio.h>
#include <string.h>

static float normal[3], texture[2];
static const float *positions, *normals;

void glBegin(GLenum mode) { printf("%u", mode); }
void glEnd(void) { puts(""); }
void glNormal3f(float x, float y, float z) { normal[0] = x, normal[1] = y, normal[2] = z; }
void glTexCoord2f(float s, float t) { texture[0] = s, texture[1] = t; }
void glVertex3f(float x, float y, float z) {
    printf(" %g %g %g %g %g %g %g %g", x, y, z, normal[0], normal[1], normal[2], texture[0], texture[1]);
}

void glVertexPointer(GLint size, GLenum type, GLsizei stride, const void *data) { positions = data; }
void glNormalPointer(GLenum type, GLsizei stride, const void *data) { normals = data; }
void glArrayElement(GLint i) {
    memcpy(normal, normals + 3 * i, sizeof normal);
    glVertex3f(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
}
void glDrawArrays(GLenum mode, GLint first, GLsizei count) {
    glBegin(mode);
    for (int i = 0; i < count; i++) glArrayElement(first + i);
    glEnd();
}
void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    glBegin(mode);
    for (int i = 0; i < count; i++) glArrayElement(((const GLushort *)indices)[i]);
    glEnd();
}

static void refuse(void) { puts("error"); }

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutCreateWindow("shapes");
    GLUquadric *q = gluNewQuadric();
    gluQuadricCallback(q, GLU_ERROR, refuse);

    char shape[32];
    int style, shading, inside, textured;
    double a, b, c, d, e, f;
    while (scanf("%31s %d %d %d %d %lf %lf %lf %lf %lf %lf", shape, &style, &shading, &inside,
                 &textured, &a, &b, &c, &d, &e, &f) == 11) {
        gluQuadricDrawStyle(q, (GLenum[]){GLU_FILL, GLU_LINE, GLU_SILHOUETTE, GLU_POINT}[style]);
        gluQuadricNormals(q, (GLenum[]){GLU_NONE, GLU_FLAT, GLU_SMOOTH}[shading]);
        gluQuadricOrientation(q, inside ? GLU_INSIDE : GLU_OUTSIDE);
        gluQuadricTexture(q, textured);
        glNormal3f(0, 0, 1);
        glTexCoord2f(0, 0);

#define SHAPE(call, ...) if (!strcmp(shape, #call)) call(__VA_ARGS__)
#define BOTH(name, ...) SHAPE(glutSolid##name, __VA_ARGS__); SHAPE(glutWire##name, __VA_ARGS__)
        SHAPE(gluSphere, q, a, b, c);
        SHAPE(gluCylinder, q, a, b, c, d, e);
        SHAPE(gluDisk, q, a, b, c, d);
        SHAPE(gluPartialDisk, q, a, b, c, d, e, f);
        BOTH(Cube, a);
        BOTH(Sphere, a, b, c);
        BOTH(Cone, a, b, c, d);
        BOTH(Cylinder, a, b, c, d);
        BOTH(Torus, a, b, c, d);
        BOTH(Tetrahedron);
        BOTH(Octahedron);
        BOTH(Dodecahedron);
        BOTH(Icosahedron);
        puts("done");
    }
}
