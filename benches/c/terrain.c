/* The workloads that draw one large mesh, whole or a few faces at a time. */
#include "workload.h"

enum { COLUMNS = 800, ROWS = 625 * SCALE, VERTICES = (COLUMNS + 1) * (ROWS + 1), TRIANGLES = 2 * COLUMNS * ROWS };
enum { LISTS = 200000 * SCALE, DRAWN_FACES = 50000 * SCALE, DRAWN_CUBES = 10000 * SCALE };

static GLfloat vertices[VERTICES][3], soup[TRIANGLES][3][3];
static GLuint triangles[TRIANGLES][3];

/* Rolling hills, with indices and also with three vertices to each triangle, as in an STL file. */
static void make_terrain(void) {
    GLuint(*triangle)[3] = triangles;
    for (GLuint row = 0, v = 0; row <= ROWS; row++)
        for (GLuint column = 0; column <= COLUMNS; column++, v++) {
            GLfloat *at = vertices[v];
            at[0] = 0.035 * (column - COLUMNS / 2.0);
            at[1] = 0.035 / SCALE * (row - ROWS / 2.0);
            at[2] = cos(0.7 * at[0] + 0.4 * at[1]) + 0.3 * sin(1.9 * at[1]) + between(0, 0.005);
            if (row == 0 || column == 0) continue;
            const GLuint below = v - COLUMNS - 1, quad[2][3] = {{v, v - 1, below - 1}, {v, below - 1, below}};
            memcpy(triangle, quad, sizeof quad);
            triangle += 2;
        }
    for (int t = 0; t < TRIANGLES; t++)
        for (int i = 0; i < 3; i++) memcpy(soup[t][i], vertices[triangles[t][i]], sizeof *vertices);
}

/* Binds a buffer that holds this data, unless one is bound already. */
static void upload_once(GLenum target, GLuint *buffer, const void *data, size_t bytes) {
    if (*buffer) return;
    glGenBuffers(1, buffer);
    glBindBuffer(target, *buffer);
    glBufferData(target, bytes, data, GL_STATIC_DRAW);
}

static void draw_soup(const void *positions) {
    glVertexPointer(3, GL_FLOAT, 0, positions);
    glDrawArrays(GL_TRIANGLES, 0, 3 * TRIANGLES);
}

static void draw_indexed(const void *positions, const void *indices) {
    glVertexPointer(3, GL_FLOAT, 0, positions);
    glDrawElements(GL_TRIANGLES, 3 * TRIANGLES, GL_UNSIGNED_INT, indices);
}

static void soup_from_array(void) { draw_soup(soup); }
static void indexed_from_arrays(void) { draw_indexed(vertices, triangles); }

static void soup_from_buffer(void) {
    static GLuint positions;
    upload_once(GL_ARRAY_BUFFER, &positions, soup, sizeof soup);
    draw_soup(NULL);
}

static void indexed_from_buffers(void) {
    static GLuint positions, indices;
    upload_once(GL_ARRAY_BUFFER, &positions, vertices, sizeof vertices);
    upload_once(GL_ELEMENT_ARRAY_BUFFER, &indices, triangles, sizeof triangles);
    draw_indexed(NULL, NULL);
}

/* One of `count` triangles that are spread evenly over the terrain. */
static void draw_face(int number, int count) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glVertex3fv(soup[TRIANGLES / count * number][i]);
    glEnd();
}

static void define_list(GLuint first, int number) {
    glNewList(first + number, GL_COMPILE);
    draw_face(number, LISTS);
    glEndList();
}

/* A list for each face, one of which has been defined again since the last pick. */
static void lists_after_edit(void) {
    static GLuint first;
    if (!first) {
        first = glGenLists(LISTS);
        for (int number = 0; number < LISTS; number++) define_list(first, number);
    }
    define_list(first, between(0, LISTS));
    for (int number = 0; number < LISTS; number++) {
        glLoadName(number);
        glCallList(first + number);
    }
}

static void colour_by(int number) { glColor3f(number % 7 / 6.0f, number % 5 / 4.0f, 1); }

static void coloured_faces(void) {
    for (int number = 0; number < DRAWN_FACES; number++) {
        colour_by(number);
        draw_face(number, DRAWN_FACES);
    }
}

static void coloured_cubes(void) {
    for (int number = 0; number < DRAWN_CUBES; number++) {
        const GLfloat *at = vertices[VERTICES / DRAWN_CUBES * number];
        colour_by(number);
        cube_at(at[0], at[1], at[2], 0.1f);
    }
}

const Workload on_terrain[] = {
    {"soup-array", make_terrain, soup_from_array, {5, 5}},
    {"soup-buffer", make_terrain, soup_from_buffer, {5, 5}},
    {"indexed-array", make_terrain, indexed_from_arrays, {5, 5}},
    {"indexed-buffer", make_terrain, indexed_from_buffers, {5, 5}},
    {"edited-lists", make_terrain, lists_after_edit, {5, 5}},
    {"frame-faces", make_terrain, coloured_faces},
    {"frame-cubes", make_terrain, coloured_cubes},
    {NULL},
};
