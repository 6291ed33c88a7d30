/* Scenes of many small objects, each under its own matrices, which glpick joins into few draw calls
 * if BATCHES is defined. */
#include "scenes.h"

enum { OBJECTS = 81 };

static void batch(int on) {
#ifdef BATCHES
    glpickSetBatching(on);
#endif
    (void)on;
}

/* Five faces of a cube, so that the backs of some show. */
static void box(void) {
    glBegin(GL_QUADS);
    for (int face = 0; face < 5; face++) {
        int axis = face % 3;
        float side = face < 3 ? -1 : 1, normal[3] = {0}, corner[3];
        normal[axis] = corner[axis] = side;
        glNormal3fv(normal);
        for (int i = 0; i < 4; i++) {
            corner[(axis + 1) % 3] = i == 1 || i == 2 ? side : -side, corner[(axis + 2) % 3] = i > 1 ? 1 : -1;
            glTexCoord2f(i == 1 || i == 2, i > 1), glVertex3fv(corner);
        }
    }
    glEnd();
}

/* Draws a grid of objects, each with its own place, turn, proportions and colour. Some are mirrored. */
static void grid(void (*draw)(int index)) {
    batch(1);
    for (int i = 0; i < OBJECTS; i++) {
        glPushMatrix();
        glTranslatef(i % 9 - 4.03f, i / 9 - 4.02f, -12 - i % 4 * 0.7f);
        glRotatef(11 + 37 * i, 0.9f, 0.4f, 0.3f);
        glScalef(i % 7 ? 0.35f : -0.35f, 0.2f + i % 3 * 0.1f, 0.3f);
        paint(i), draw(i);
        glPopMatrix();
    }
}

static void a_box(int index) { (void)index, box(); }

static void coloured(void) { glEnable(GL_DEPTH_TEST), grid(a_box); }

static void lamps(void) {
    light(), glEnable(GL_LIGHT1), glEnable(GL_COLOR_MATERIAL), glEnable(GL_NORMALIZE);
    glLightfv(GL_LIGHT1, GL_POSITION, FLOATS(2, 1, -8, 1)), glLightfv(GL_LIGHT1, GL_DIFFUSE, FLOATS(1, 0.6f, 0.2f, 1));
    glLightfv(GL_LIGHT1, GL_SPECULAR, FLOATS(1, 1, 1, 1)), glLightf(GL_LIGHT1, GL_LINEAR_ATTENUATION, 0.2f);
    glMaterialfv(GL_FRONT, GL_SPECULAR, FLOATS(0.5f, 0.5f, 0.5f, 1)), glMaterialf(GL_FRONT, GL_SHININESS, 9);
}

static void lit(void) { lamps(), glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, 1), grid(a_box); }

static void two_sided(void) {
    lamps(), glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1), glColorMaterial(GL_FRONT, GL_DIFFUSE);
    glMaterialfv(GL_BACK, GL_DIFFUSE, FLOATS(0.9f, 0.1f, 0.1f, 1));
    grid(a_box);
}

static void rescaled(void) { lamps(), glDisable(GL_NORMALIZE), glEnable(GL_RESCALE_NORMAL), grid(a_box); }

/* Some have a material of their own, and some are followed by a triangle with three. */
static void a_box_of_some_material(int index) {
    if (index % 5 == 0) glMaterialfv(GL_FRONT, GL_DIFFUSE, FLOATS(index / 81.f, 0.5f, index % 2, 1));
    if (index % 8 == 3) {
        glBegin(GL_TRIANGLES);
        for (int i = 0; i < 3; i++) glMaterialfv(GL_FRONT, GL_EMISSION, FLOATS(i == 0, i == 1, 0, 1)), glVertex3f(2 * (i == 1), 2 * (i == 2), 1.5f);
        glEnd();
    }
    box();
}

static void materials(void) { light(), glEnable(GL_NORMALIZE), grid(a_box_of_some_material); }

static void texture(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\xff\xff\xff");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D), glEnable(GL_DEPTH_TEST);
}

static void generate(GLenum s, GLenum t) {
    texture(), glEnable(GL_TEXTURE_GEN_S), glEnable(GL_TEXTURE_GEN_T), glEnable(GL_NORMALIZE);
    glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, s), glTexGeni(GL_T, GL_TEXTURE_GEN_MODE, t);
    grid(a_box);
}

static void linear_coordinates(void) { generate(GL_OBJECT_LINEAR, GL_EYE_LINEAR); }

static void sphere_map(void) { generate(GL_SPHERE_MAP, GL_SPHERE_MAP); }

static void a_box_with_its_texture_moved(int index) {
    if (index % 3 == 0) glMatrixMode(GL_TEXTURE), glTranslatef(0.3f, 0.15f, 0), glMatrixMode(GL_MODELVIEW);
    box();
}

static void texture_matrix(void) { texture(), grid(a_box_with_its_texture_moved); }

static void fogged(void) {
    glEnable(GL_FOG), glFogi(GL_FOG_MODE, GL_LINEAR), glFogf(GL_FOG_START, 11), glFogf(GL_FOG_END, 15);
    coloured();
}

static void cut(void) {
    glClipPlane(GL_CLIP_PLANE0, (GLdouble[]){1, 0.4, 0, 2.9}), glEnable(GL_CLIP_PLANE0);
    glClipPlane(GL_CLIP_PLANE3, (GLdouble[]){0, -0.2, -1, -12.1}), glEnable(GL_CLIP_PLANE3);
    coloured();
}

/* A modelview with a last row of its own, as a shadow's has, and now and then another projection. */
static void a_projected_box(int index) {
    glMultMatrixf(FLOATS(1, 0, 0, 0.1f * (index % 3), 0, 1, 0, -0.15f, 0, 0, 1, 0.05f, 0, 0, 0, 1));
    if (index % 4 == 0) glMatrixMode(GL_PROJECTION), glTranslatef(0.02f, 0, 0), glMatrixMode(GL_MODELVIEW);
    box();
}

static void projective(void) { glEnable(GL_DEPTH_TEST), grid(a_projected_box); }

static void some_kind(int index) {
    static const GLenum modes[] = {GL_POINTS, GL_TRIANGLE_STRIP, GL_POLYGON, GL_TRIANGLES, GL_QUAD_STRIP};
    glBegin(modes[index % COUNT(modes)]);
    for (int i = 0; i < 5; i++) paint(index + i), glVertex2f(1.3f * cosf(i * 1.25f), 1.3f * sinf(i * 1.25f));
    glEnd();
}

static void kinds(void) {
    glPointSize(40), glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, FLOATS(0, 0, 1)), glShadeModel(GL_FLAT);
    grid(some_kind);
}

/* Each dash is measured on the screen, under the matrix of its own line. */
static void dashes(void) {
    glViewport(0, 0, 256, 256), glMatrixMode(GL_PROJECTION), glLoadIdentity(), glOrtho(0, 256, 0, 256, -1, 1);
    glMatrixMode(GL_MODELVIEW), glEnable(GL_LINE_STIPPLE), glLineStipple(1, 0x1C47), batch(1);
    for (int i = 0; i < 70; i++) {
        glLoadIdentity(), glTranslatef(4.5f + i % 7, 4.5f + 2 * i, 0), glScalef(16 << i % 4, 1, 1);
        glBegin(GL_LINES), paint(i), glVertex2f(0, 0), glVertex2f(1, 0), glEnd();
    }
}

/* It has no quads, whose diagonals a driver may choose anew for each way of drawing. */
static void a_tent(int index) {
    (void)index;
    glBegin(GL_TRIANGLE_FAN), glVertex3f(0, 0, 1);
    for (int i = 0; i < 6; i++) glVertex3f(1.5f * cosf(i * 1.25f), 1.5f * sinf(i * 1.25f), -1);
    glEnd();
}

static void a_listed_tent(int index) { (void)index, glCallList(1); }

static void a_lone_tent(int index) { batch(0), a_tent(index); }

/* Each pass fills its channel only where its depths equal those of the first. */
static void passes(void) {
    glNewList(1, GL_COMPILE), a_tent(0), glEndList();
    glEnable(GL_DEPTH_TEST), glColorMask(0, 0, 0, 0), grid(a_tent);
    glDepthFunc(GL_EQUAL);
    glColorMask(1, 0, 0, 0), grid(a_listed_tent);
    glColorMask(0, 1, 0, 0), grid(a_lone_tent);
    glColorMask(0, 0, 1, 0), lamps(), grid(a_tent);
}

/* A triangle for each pixel, and so several megabytes of vertices. */
static void many_faces(void) {
    in_pixels(), batch(1);
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE, y = i / SIZE;
        glColor3ub(7 * i, y, 255 - x);
        glBegin(y % 32 < 16 ? GL_TRIANGLES : GL_POLYGON);
        glVertex2i(x, y), glVertex2f(x + 1.4f, y), glVertex2f(x, y + 1.4f);
        glEnd();
    }
}

static const Scene SCENES[] = {
    SCENE(coloured), SCENE(lit), SCENE(two_sided), SCENE(rescaled), SCENE(materials),
    SCENE(linear_coordinates), SCENE(sphere_map), SCENE(texture_matrix), SCENE(fogged), SCENE(cut),
    SCENE(projective), SCENE(kinds), SCENE(dashes), SCENE(passes), SCENE(many_faces),
};

int main(int argc, char **argv) { return draw_scenes(argc, argv, SCENES, COUNT(SCENES)); }
