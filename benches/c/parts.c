/* The workloads that draw an assembly of many small parts. */
#include "workload.h"

enum { PARTS = 1000 * SCALE, DRAWN_PARTS = 100 };
enum { RINGS = 25, SIDES = 20, VERTICES = RINGS * SIDES, TRIANGLES = 2 * VERTICES };

typedef struct {
    GLfloat place[3], turn, vertices[VERTICES][3];
} Part;

static Part parts[PARTS];
static GLfloat normals[VERTICES][3];
static GLuint triangles[TRIANGLES][3], lists;

/* Tori, each dented in its own way so that no two can share anything. */
static void make_parts(void) {
    for (GLuint v = 0; v < VERTICES; v++) {
        double ring = 2 * M_PI * (v / SIDES) / RINGS, side = 2 * M_PI * (v % SIDES) / SIDES;
        const GLfloat core[3] = {0.8 * cos(ring), 0.8 * sin(ring), 0};
        const GLfloat normal[3] = {cos(side) * cos(ring), cos(side) * sin(ring), sin(side)};
        memcpy(normals[v], normal, sizeof normal);
        for (Part *part = parts; part < parts + PARTS; part++) {
            double tube = between(0.28, 0.32);
            for (int i = 0; i < 3; i++) part->vertices[v][i] = core[i] + tube * normal[i];
        }
        GLuint next = v - v % SIDES + (v + 1) % SIDES;
        GLuint above = (v + SIDES) % VERTICES, above_next = (next + SIDES) % VERTICES;
        const GLuint quad[2][3] = {{v, above, above_next}, {v, above_next, next}};
        memcpy(triangles[2 * v], quad, sizeof quad);
    }
    for (Part *part = parts; part < parts + PARTS; part++) {
        for (int i = 0; i < 3; i++) part->place[i] = between(-12, 12);
        part->turn = between(0, 360);
    }
}

static void each_part(int count, void (*draw)(int)) {
    for (int p = 0; p < count; p++) {
        glPushMatrix();
        glTranslatef(parts[p].place[0], parts[p].place[1], parts[p].place[2]);
        glRotatef(parts[p].turn, 1, 2, 3);
        draw(p);
        glPopMatrix();
    }
}

static void named_cube(GLuint name, GLfloat x, GLfloat z, GLfloat size) {
    glLoadName(name);
    cube_at(x, 0, z, size);
}

static void as_cubes(int p) {
    for (int i = 0; i < 10; i++) named_cube(10 * p + i, 0.3f * i, 0, 0.25f);
}

static void as_named_faces(int p) {
    for (int t = 0; t < TRIANGLES; t++) {
        glLoadName(p * TRIANGLES + t);
        glBegin(GL_TRIANGLES);
        for (int i = 0; i < 3; i++) glVertex3fv(parts[p].vertices[triangles[t][i]]);
        glEnd();
    }
}

static void as_lit_vertices(int p) {
    glBegin(GL_TRIANGLES);
    for (int t = 0; t < TRIANGLES; t++)
        for (int i = 0; i < 3; i++) {
            glNormal3fv(normals[triangles[t][i]]);
            glVertex3fv(parts[p].vertices[triangles[t][i]]);
        }
    glEnd();
}

static void as_array(int p) {
    glLoadName(p);
    glVertexPointer(3, GL_FLOAT, 0, parts[p].vertices);
    glDrawElements(GL_TRIANGLES, 3 * TRIANGLES, GL_UNSIGNED_INT, triangles);
}

static void as_list(int p) { glCallList(lists + p); }

static void compile_parts(int count) {
    lists = glGenLists(count);
    for (int p = 0; p < count; p++) {
        glNewList(lists + p, GL_COMPILE);
        as_array(p);
        glEndList();
    }
}

static void three_cubes(void) {
    for (int i = 0; i < 3; i++) named_cube(i, 3 * (i - 1), -10 * i, 14);
}

static void all_cubes(void) { each_part(PARTS, as_cubes); }
static void all_faces(void) { each_part(PARTS, as_named_faces); }
static void all_arrays(void) { each_part(PARTS, as_array); }

static void all_lists(void) {
    if (!lists) compile_parts(PARTS);
    each_part(PARTS, as_list);
}

static void one_list(void) {
    if (!lists) {
        glNewList(lists = glGenLists(1), GL_COMPILE);
        all_faces();
        glEndList();
    }
    glCallList(lists);
}

static void make_lit_parts(void) {
    make_parts();
    glEnableClientState(GL_NORMAL_ARRAY);
    glNormalPointer(GL_FLOAT, 0, normals);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
}

static void some_vertices(void) { each_part(DRAWN_PARTS, as_lit_vertices); }
static void some_arrays(void) { each_part(DRAWN_PARTS, as_array); }

static void some_lists(void) {
    if (!lists) compile_parts(DRAWN_PARTS);
    each_part(DRAWN_PARTS, as_list);
}

const Workload on_parts[] = {
    {"three-cubes", make_parts, three_cubes, {1, 1}},
    {"immediate", make_parts, all_cubes, {5, 5}},
    {"faces", make_parts, all_faces, {5, 5}},
    {"arrays", make_parts, all_arrays, {5, 5}},
    {"lists", make_parts, all_lists, {5, 5}},
    {"box", make_parts, all_lists, {400, 300}},
    {"listed-faces", make_parts, one_list, {5, 5}},
    {"drawing-immediate", make_lit_parts, some_vertices},
    {"drawing-arrays", make_lit_parts, some_arrays},
    {"drawing-lists", make_lit_parts, some_lists},
    {NULL},
};
