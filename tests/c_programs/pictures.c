/* Draws a scene for each feature of fixed-function drawing, each in a new context.
 * Usage: pictures CONTEXT FOLDER. Writes FOLDER/SCENE.rgba and prints each scene's name. */
#include <math.h>

#include "context.h"

enum { SIZE = 128 };

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define FLOATS(...) ((const GLfloat[]){__VA_ARGS__})

static GLUquadric *quadric;

/* Moves to a cell of a 4 by 4 grid, in which -1 to 1 fits. The odd angles keep edges off the
 * pixel centres, where the last bit of a float would decide them. */
static void cell(int index) {
    glLoadIdentity();
    glTranslatef(index % 4 * 2.2f - 3.3f, index / 4 * 2.2f - 3.3f, -12);
    glRotatef(23, 0.9f, 0.4f, 0.3f);
}

static void whole(void) {
    glLoadIdentity();
    glTranslatef(0.03f, 0.02f, -3.2f);
    glRotatef(23, 0.9f, 0.4f, 0.3f);
}

static void paint(int index) {
    glColor4f(0.3f + index % 3 * 0.35f, 1 - index % 4 * 0.25f, 0.2f + index % 5 * 0.2f, 0.6f);
}

/* The normal that a quadric leaves behind is not specified. */
static void ball(void) { gluSphere(quadric, 1, 14, 9), glNormal3f(0, 0, 1); }

static void light(void) {
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_DEPTH_TEST);
}

/* Eight vertices, in an order that gives `mode` convex primitives. */
static void shape(GLenum mode, int painted) {
    static const int ring[] = {0, 1, 2, 3, 4, 5, 6, 7}, zigzag[] = {0, 1, 7, 2, 6, 3, 5, 4};
    const int *order = mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP ? zigzag : ring;
    glBegin(mode);
    for (int i = 0; i < 8; i++) {
        if (painted) paint(i);
        glVertex2f(cosf(order[i] * 0.785f), sinf(order[i] * 0.785f));
    }
    glEnd();
}

/* The diagonal that cuts a quad is the driver's choice, so these colours vary linearly. */
static void gradient(GLenum mode) {
    glBegin(mode);
    for (int i = 0; i < 4; i++) {
        float x = i == 1 || i == 2, y = i >= 2;
        glColor4f(x, y, 1 - x, 0.6f);
        glTexCoord2f(2 * x, 2 * y);
        glVertex2f(2 * x - 1, 2 * y - 1);
    }
    glEnd();
}

static void modes(void) {
    for (GLenum mode = GL_POINTS; mode <= GL_POLYGON; mode++) cell(mode), paint(mode), shape(mode, 0);
    cell(10), glRectf(-1, -0.5f, 1, 0.5f);
}

static void smooth_shading(void) {
    for (GLenum mode = GL_POINTS; mode <= GL_TRIANGLE_FAN; mode++) cell(mode), shape(mode, 1);
    cell(7), gradient(GL_QUADS);
    cell(8), gradient(GL_POLYGON);
}

static void flat_shading(void) {
    glShadeModel(GL_FLAT);
    for (GLenum mode = GL_POINTS; mode <= GL_POLYGON; mode++) cell(mode), shape(mode, 1);
    light();
    cell(10), ball();
}

static void arrays(void) {
    static const GLshort corners[] = {-1, -1, 1, -1, 1, 1, -1, 1};
    static const GLubyte colors[] = {255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0};
    static const GLubyte indices[] = {0, 1, 3, 3, 1, 2};
    static const GLfloat lit[] = {0, 0, 1, -1, -1, 0, 0.8f, 0, 0.6f, 1, -1, 0, 0, 1, 0, 0, 1, 0};
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_SHORT, 0, corners);
    cell(0), paint(1), glDrawArrays(GL_QUADS, 0, 4);
    glEnableClientState(GL_COLOR_ARRAY);
    glColorPointer(3, GL_UNSIGNED_BYTE, 0, colors);
    cell(1), glDrawArrays(GL_TRIANGLES, 1, 3);
    cell(2), glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_BYTE, indices);
    cell(3), glBegin(GL_TRIANGLES), glArrayElement(0), glArrayElement(2), glArrayElement(3), glEnd();
    light();
    glInterleavedArrays(GL_N3F_V3F, 0, lit);
    cell(4), glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void lists(void) {
    glNewList(1, GL_COMPILE), shape(GL_POLYGON, 0), glEndList();
    /* The first vertex takes the caller's colour, and the last colour outlives the list. */
    glNewList(2, GL_COMPILE);
    glBegin(GL_TRIANGLES), glVertex2f(-1, -1), paint(7), glVertex2f(1, -1), glVertex2f(0, 1), glEnd();
    glEndList();
    glNewList(3, GL_COMPILE), glScalef(0.5f, 1, 1), glCallList(1), glEndList();
    for (int i = 0; i < 9; i++) cell(i), paint(i), glCallList(1 + i % 3);
    cell(9), glCallList(2), cell(10), glCallList(1);
    cell(11), glNewList(1, GL_COMPILE_AND_EXECUTE), shape(GL_TRIANGLES, 1), glEndList();
    cell(12), glCallList(3);
    glNewList(4, GL_COMPILE), ball(), glEndList();
    cell(13), glCallList(4);
    light();
    cell(14), glCallList(4);
    glShadeModel(GL_FLAT);
    cell(15), glCallList(4);
}

static void list_compiled_while_selecting(void) {
    static GLuint buffer[16];
    light();
    glSelectBuffer(COUNT(buffer), buffer);
    glRenderMode(GL_SELECT);
    glPushName(1);
    cell(0), glNewList(1, GL_COMPILE_AND_EXECUTE);
    glMaterialfv(GL_FRONT, GL_DIFFUSE, FLOATS(1, 0.5f, 0, 1));
    ball();
    glEndList();
    REQUIRE(glRenderMode(GL_RENDER) == 1);
    cell(5), ball();
    glMaterialfv(GL_FRONT, GL_DIFFUSE, FLOATS(0, 0, 1, 1));
    cell(10), glCallList(1);
}

static void quadrics(void) {
    light();
    for (int row = 0; row < 3; row++) {
        gluQuadricNormals(quadric, row == 1 ? GLU_FLAT : GLU_SMOOTH);
        gluQuadricDrawStyle(quadric, row == 2 ? GLU_SILHOUETTE : GLU_FILL);
        glShadeModel(row == 1 ? GL_FLAT : GL_SMOOTH);
        if (row < 2) cell(4 * row), ball();
        cell(4 * row + 1), glRotatef(70, 1, 0, 0), gluCylinder(quadric, 0.9, 0.4, 1, 11, 2);
        cell(4 * row + 2), gluDisk(quadric, 0.3, 1, 11, 2);
        cell(4 * row + 3), gluPartialDisk(quadric, 0.3, 1, 7, 2, 20, 250);
    }
}

static void evaluators(void) {
    GLfloat points[9][3];
    for (int i = 0; i < 9; i++)
        points[i][0] = i % 3 - 1, points[i][1] = i / 3 - 1, points[i][2] = i % 2 ? 0.7f : 0;
    glMap1f(GL_MAP1_VERTEX_3, 0, 1, 6, 4, *points);
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 3, 0, 1, 9, 3, *points);
    glEnable(GL_MAP1_VERTEX_3), glEnable(GL_MAP2_VERTEX_3), glEnable(GL_AUTO_NORMAL);
    glMapGrid1f(9, 0, 1), glMapGrid2f(5, 0, 1, 5, 0, 1);
    cell(0), glEvalMesh1(GL_LINE, 0, 9);
    light();
    whole(), glEvalMesh2(GL_FILL, 0, 5, 0, 5);
}

static void lights(int count) {
    light();
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, FLOATS(0.1f, 0.2f, 0.1f, 1));
    glMaterialfv(GL_FRONT, GL_SPECULAR, FLOATS(0.6f, 0.6f, 0.6f, 1));
    glMaterialf(GL_FRONT, GL_SHININESS, 20);
    whole();
    for (int i = 0; i < count; i++) {
        GLenum name = GL_LIGHT0 + i;
        float x = 1.5f * cosf(i * 0.785f), y = 1.5f * sinf(i * 0.785f);
        const GLfloat color[] = {0.05f + i % 2 * 0.3f, 0.05f + i / 2 % 2 * 0.3f, 0.35f - i / 4 * 0.3f, 1};
        glEnable(name);
        glLightfv(name, GL_POSITION, FLOATS(x, y, 2, i > 1));
        glLightfv(name, GL_DIFFUSE, color);
        glLightfv(name, GL_SPECULAR, color);
        glLightfv(name, GL_AMBIENT, FLOATS(0.05f, 0, 0.05f, 1));
        glLightf(name, GL_CONSTANT_ATTENUATION, 0.6f);
        glLightf(name, i % 2 ? GL_LINEAR_ATTENUATION : GL_QUADRATIC_ATTENUATION, 0.2f);
        if (i < 5) continue;
        glLightfv(name, GL_SPOT_DIRECTION, FLOATS(-x, -y, -1.8f));
        glLightf(name, GL_SPOT_CUTOFF, 21);
        glLightf(name, GL_SPOT_EXPONENT, 2 * i);
    }
    gluSphere(quadric, 1, 31, 23);
}

static void eight_lights(void) { lights(8); }

static void seven_lights(void) { lights(7); }

static void local_viewer(void) { glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, 1), lights(8); }

static void materials(void) {
    static const GLenum parts[] = {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_AMBIENT_AND_DIFFUSE, GL_EMISSION};
    light();
    for (int i = 0; i < 10; i++) {
        glMaterialfv(GL_FRONT, parts[i % 5], FLOATS(i % 3 * 0.3f, 0.6f - i * 0.06f, i % 2 * 0.5f, 1));
        glMaterialf(GL_FRONT, GL_SHININESS, 1 + 4 * i);
        cell(i), ball();
    }
}

static void materials_between_begin_and_end(void) {
    light();
    cell(0), glNewList(1, GL_COMPILE_AND_EXECUTE);
    glBegin(GL_TRIANGLE_STRIP);
    for (int i = 0; i < 5; i++) {
        glMaterialfv(GL_FRONT, GL_DIFFUSE, FLOATS(i % 3 == 0, i % 3 == 1, i > 1, 1));
        glVertex2f(i / 2.0f - 1, i % 2 ? -1 : 1);
    }
    glEnd();
    glEndList();
    cell(1), ball();
    cell(2), glCallList(1);
}

static void two_sided_lighting(void) {
    light();
    glMaterialfv(GL_BACK, GL_DIFFUSE, FLOATS(1, 0.2f, 0, 1));
    for (int i = 0; i < 8; i++) {
        glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, i / 4);
        glFrontFace(i & 2 ? GL_CW : GL_CCW);
        cell(i), glRotatef(i % 2 * 180, 0, 1, 0), shape(GL_POLYGON, 0);
    }
    cell(8), shape(GL_LINE_LOOP, 0);
}

static void color_material(void) {
    static const GLenum parts[] = {GL_AMBIENT_AND_DIFFUSE, GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION};
    light();
    for (int i = 0; i < COUNT(parts); i++) {
        glColorMaterial(GL_FRONT, parts[i]);
        glEnable(GL_COLOR_MATERIAL);
        cell(3 * i), shape(GL_TRIANGLE_FAN, 1);
        cell(3 * i + 1), paint(i), ball();
        /* The material keeps the last colour that it followed. */
        glDisable(GL_COLOR_MATERIAL);
        cell(3 * i + 2), paint(9), ball();
    }
}

static void normalization(void) {
    light();
    for (int row = 0; row < 3; row++) {
        if (row) glEnable(row == 1 ? GL_RESCALE_NORMAL : GL_NORMALIZE);
        cell(4 * row), glScalef(0.5f, 0.5f, 0.5f), gluSphere(quadric, 2, 14, 9);
        cell(4 * row + 1), glScalef(2, 2, 2), gluSphere(quadric, 0.5, 14, 9);
        if (row != 1) cell(4 * row + 2), glScalef(1, 0.5f, 2), ball();
        cell(4 * row + 3), glNormal3f(0, 0, 0.5f), shape(GL_POLYGON, 0);
    }
}

static const GLubyte *texels(void) {
    static GLubyte bytes[64 * 64 * 4];
    for (int i = 0; i < COUNT(bytes); i++) bytes[i] = 128 + 120 * sinf(i * 2.1f + i / 192 * 0.3f + i * i % 7 * 0.1f);
    return bytes;
}

static void texture(void) {
    static const GLenum formats[] = {GL_RGB, GL_RGBA, GL_LUMINANCE};
    static const GLenum functions[] = {GL_MODULATE, GL_REPLACE, GL_ADD, GL_DECAL};
    GLuint name;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D);
    for (int i = 0; i < 11; i++) {
        GLenum format = formats[i / 4];
        glTexImage2D(GL_TEXTURE_2D, 0, format, 4, 4, 0, format, GL_UNSIGNED_BYTE, texels());
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, functions[i % 4]);
        cell(i), gradient(GL_QUADS);
    }
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    glMatrixMode(GL_TEXTURE), glRotatef(30, 0, 0, 1), glMatrixMode(GL_MODELVIEW);
    light();
    gluQuadricTexture(quadric, GL_TRUE);
    cell(12), ball();
    glDisable(GL_TEXTURE_2D);
    cell(13), ball();
}

/* On the default texture, as the oldest programs have it. */
static void mipmaps(void) {
    REQUIRE(!gluBuild2DMipmaps(GL_TEXTURE_2D, 3, 64, 64, GL_RGB, GL_UNSIGNED_BYTE, texels()));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glEnable(GL_TEXTURE_2D);
    whole(), glRotatef(-80, 1, 0, 0), gradient(GL_QUADS);
}

static void clip_planes(void) {
    whole();
    for (int i = 0; i < 6; i++) {
        glClipPlane(GL_CLIP_PLANE0 + i, (const GLdouble[]){cos(i), sin(i), 0.1, 0.8});
        glEnable(GL_CLIP_PLANE0 + i);
    }
    gradient(GL_QUADS);
    glDisable(GL_CLIP_PLANE2);
    glScalef(1, 0.3f, 1), shape(GL_POLYGON, 0);
}

static void point_size(void) {
    for (int i = 0; i < 6; i++) cell(i), glPointSize(1 + i), shape(GL_POINTS, 1);
    glPolygonMode(GL_FRONT_AND_BACK, GL_POINT);
    cell(6), shape(GL_QUADS, 1);
}

static void wireframe(void) {
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    for (GLenum mode = GL_TRIANGLES; mode <= GL_POLYGON; mode++) cell(mode - GL_TRIANGLES), shape(mode, 0);
    cell(6), glBegin(GL_POLYGON);
    for (int i = 0; i < 6; i++) glEdgeFlag(i % 2), glVertex2f(cosf(i), sinf(i));
    glEnd();
    glPolygonMode(GL_BACK, GL_FILL);
    cell(7), shape(GL_POLYGON, 0);
    cell(8), glScalef(-1, 1, 1), shape(GL_POLYGON, 0);
    glEnable(GL_CULL_FACE);
    cell(9), glScalef(-1, 1, 1), shape(GL_POLYGON, 0);
    cell(10), gluSphere(quadric, 1, 5, 4);
}

static void depth_test(void) {
    for (int i = 0; i < 4; i++) {
        if (i) glEnable(GL_DEPTH_TEST);
        glDepthMask(i != 2);
        glDepthFunc(i == 3 ? GL_ALWAYS : GL_LESS);
        cell(i), paint(0), shape(GL_POLYGON, 0);
        glRotatef(40, 0, 1, 0), paint(2), shape(GL_POLYGON, 0);
    }
}

static void culling(void) {
    glEnable(GL_CULL_FACE);
    for (int i = 0; i < 16; i++) {
        glCullFace(i & 2 ? GL_FRONT : GL_BACK);
        glFrontFace(i & 4 ? GL_CW : GL_CCW);
        cell(i), paint(i), glScalef(i & 1 ? -1 : 1, 1, 1), shape(i & 8 ? GL_QUAD_STRIP : GL_TRIANGLE_STRIP, 0);
    }
}

static void blending(void) {
    whole(), gradient(GL_QUADS);
    glEnable(GL_BLEND);
    for (int i = 0; i < 16; i++) {
        glBlendFunc(GL_SRC_ALPHA, i % 2 ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        if (i == 8) light(), glMaterialfv(GL_FRONT, GL_DIFFUSE, FLOATS(0, 1, 0, 0.4f));
        cell(i), paint(i), shape(GL_POLYGON, 0);
    }
}

/* Each change of state comes while earlier draws may still be waiting. */
static void batching(void) {
#ifdef GLPICK
    glpickSetBatching(GL_TRUE);
#endif
    whole(), shape(GL_POLYGON, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    blending();
    glDisable(GL_BLEND), glDisable(GL_LIGHTING), glDisable(GL_DEPTH_TEST);
    modes();
}

#define SCENE(name) {#name, name}

static const struct {
    const char *name;
    void (*draw)(void);
} SCENES[] = {
    SCENE(modes), SCENE(smooth_shading), SCENE(flat_shading), SCENE(arrays), SCENE(lists),
    SCENE(list_compiled_while_selecting), SCENE(quadrics), SCENE(evaluators), SCENE(eight_lights),
    SCENE(seven_lights), SCENE(local_viewer), SCENE(materials),
    SCENE(materials_between_begin_and_end), SCENE(two_sided_lighting), SCENE(color_material),
    SCENE(normalization), SCENE(texture), SCENE(mipmaps), SCENE(clip_planes), SCENE(point_size),
    SCENE(wireframe), SCENE(depth_test), SCENE(culling), SCENE(blending), SCENE(batching),
};

int main(int argc, char **argv) {
    static GLubyte pixels[SIZE * SIZE * 4];
    REQUIRE(argc == 3);
    for (int i = 0; i < COUNT(SCENES); i++) {
        puts(SCENES[i].name);
        open_context(argv[1], SIZE, SIZE);
        glMatrixMode(GL_PROJECTION), gluPerspective(45, 1, 1, 20), glMatrixMode(GL_MODELVIEW);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        quadric = gluNewQuadric();
        SCENES[i].draw();
        gluDeleteQuadric(quadric);
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        REQUIRE(glGetError() == GL_NO_ERROR);

        char path[4096];
        snprintf(path, sizeof path, "%s/%s.rgba", argv[2], SCENES[i].name);
        FILE *file = fopen(path, "wb");
        REQUIRE(file && fwrite(pixels, sizeof pixels, 1, file) && !fclose(file));
    }
    return 0;
}
