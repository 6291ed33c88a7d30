/* `workloads NAME` makes one pick, or draws one frame, for each line of its input, so that run.py can
 * make several builds take turns. It replies with the microseconds taken, and then with the name of
 * each hit or a checksum of the pixels. The first reply includes compiling any display lists. */
#include "../../tests/c_programs/context.h"
#include <math.h>
#include <stdint.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 800, PARTS = 1000, DRAWN_PARTS = 100, BUFFER_WORDS = 1 << 20 };
enum { RINGS = 25, SIDES = 20, VERTICES = RINGS * SIDES, TRIANGLES = 2 * VERTICES };

typedef struct {
    GLfloat place[3], turn, vertices[VERTICES][3];
} Part;

static Part parts[PARTS];
static GLfloat normals[VERTICES][3];
static GLuint triangles[TRIANGLES][3], lists;

static double between(double low, double high) { return low + (high - low) * drand48(); }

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
    static const int faces[24] = {1, 3, 7, 5, 0, 4, 6, 2, 2, 6, 7, 3, 0, 1, 5, 4, 4, 5, 7, 6, 0, 2, 3, 1};
    const GLfloat ends[2] = {-size / 2, size / 2};
    glLoadName(name);
    glPushMatrix();
    glTranslatef(x, 0, z);
    glBegin(GL_QUADS);
    for (int i = 0; i < 24; i++) glVertex3f(ends[faces[i] & 1], ends[faces[i] >> 1 & 1], ends[faces[i] >> 2]);
    glEnd();
    glPopMatrix();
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

static void compile_faces(int count) {
    lists = glGenLists(1);
    glNewList(lists, GL_COMPILE);
    each_part(count, as_named_faces);
    glEndList();
}

static void three_cubes(void) {
    for (int i = 0; i < 3; i++) named_cube(i, 3 * (i - 1), -10 * i, 14);
}

static void one_list(void) { glCallList(lists); }

typedef struct {
    const char *name;
    double region[2]; /* Left out for a workload that draws and does not pick. */
    void (*compile)(int count), (*part)(int p), (*whole)(void);
} Workload;

static const Workload workloads[] = {
    {"three-cubes", {1, 1}, .whole = three_cubes},
    {"immediate", {5, 5}, .part = as_cubes},
    {"faces", {5, 5}, .part = as_named_faces},
    {"arrays", {5, 5}, .part = as_array},
    {"lists", {5, 5}, compile_parts, .part = as_list},
    {"box", {400, 300}, compile_parts, .part = as_list},
    {"listed-faces", {5, 5}, compile_faces, .whole = one_list},
    {"drawing-immediate", .part = as_lit_vertices},
    {"drawing-arrays", .part = as_array},
    {"drawing-lists", .compile = compile_parts, .part = as_list},
};

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static void draw_scene(const Workload *workload, int count) {
    gluPerspective(45, (double)WIDTH / HEIGHT, 1, 200);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    double x = between(-5, 5), y = between(-5, 5);
    gluLookAt(x, y, 45, 0, 0, 0, 0, 1, 0);
    if (workload->whole) workload->whole();
    else each_part(count, workload->part);
}

static void time_pick(const Workload *workload) {
    static GLuint records[BUFFER_WORDS];
    GLint viewport[] = {0, 0, WIDTH, HEIGHT};
    double x = WIDTH / 2 + between(-150, 150), y = HEIGHT / 2 + between(-150, 150);
    double start = microseconds();
    if (workload->compile && !lists) workload->compile(PARTS);
    glSelectBuffer(BUFFER_WORDS, records);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(0);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPickMatrix(x, y, workload->region[0], workload->region[1], viewport);
    draw_scene(workload, PARTS);
    GLint hits = glRenderMode(GL_RENDER);
    printf("%.1f", microseconds() - start);
    REQUIRE(hits >= 0);
    for (GLint hit = 0; hit < hits; hit++) printf(" %u", records[4 * hit + 3]);
}

static void time_frame(const Workload *workload) {
    static uint32_t pixels[WIDTH * HEIGHT];
    double start = microseconds();
    if (workload->compile && !lists) workload->compile(DRAWN_PARTS);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    draw_scene(workload, DRAWN_PARTS);
    glFinish();
    printf("%.1f", microseconds() - start);

    uint32_t checksum = 0, lit = 0;
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        checksum = checksum * 16777619 + pixels[i];
        lit += pixels[i] != pixels[0];
    }
    REQUIRE(lit > 1000);
    printf(" %u", checksum);
}

int main(int argc, char **argv) {
    const Workload *workload = NULL;
    for (size_t w = 0; w < sizeof workloads / sizeof *workloads; w++)
        if (argc == 2 && !strcmp(argv[1], workloads[w].name)) workload = &workloads[w];
    REQUIRE(workload);
    int picks = workload->region[0] > 0;

    srand48(1);
    make_parts();
#ifdef GLPICK
    open_context("core", WIDTH, HEIGHT);
#else
    open_context("compatibility", WIDTH, HEIGHT);
#endif
    glEnableClientState(GL_VERTEX_ARRAY);
    if (!picks) {
        glEnableClientState(GL_NORMAL_ARRAY);
        glNormalPointer(GL_FLOAT, 0, normals);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_LIGHTING);
        glEnable(GL_LIGHT0);
    }
    for (puts("ready"); !fflush(stdout) && getchar() == '\n'; puts("")) {
        (picks ? time_pick : time_frame)(workload);
        REQUIRE(glGetError() == GL_NO_ERROR);
    }
    return 0;
}
