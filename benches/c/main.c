/* `PROGRAM WORKLOAD PROFILE` makes one pick, or draws one frame, for each line of its input, so that
 * run.py can make several builds take turns. It replies with the microseconds taken and how many reads
 * of buffers glpick made. Then come answers of the form NAME:NUMBER:..., which give the depths of each
 * hit, or a checksum of the frame and the mean colour of each of its tiles. */
#include "workload.h"
#include <stdint.h>
#include <time.h>

enum { WIDTH = 1280, HEIGHT = 800, TILE = 80, BUFFER_WORDS = 1 << 20 };

/* It is null unless the program is linked with glpick. */
size_t glpickCountBufferReads(void) __attribute__((weak));

typedef struct {
    double microseconds;
    size_t buffer_reads;
} Meter;

static Meter read_meter(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Meter){now.tv_sec * 1e6 + now.tv_nsec / 1e3, glpickCountBufferReads ? glpickCountBufferReads() : 0};
}

static void print_cost_since(Meter start) {
    Meter end = read_meter();
    printf("%.2f %zu", end.microseconds - start.microseconds, end.buffer_reads - start.buffer_reads);
}

static void draw_scene(const Workload *workload) {
    gluPerspective(45, (double)WIDTH / HEIGHT, 1, 200);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    double x = between(-5, 5), y = between(-5, 5);
    gluLookAt(x, y, 45, 0, 0, 0, 0, 1, 0);
    workload->draw();
}

static void time_pick(const Workload *workload) {
    static GLuint records[BUFFER_WORDS];
    GLint viewport[] = {0, 0, WIDTH, HEIGHT};
    double x = WIDTH / 2 + between(-150, 150), y = HEIGHT / 2 + between(-150, 150);
    Meter start = read_meter();
    glSelectBuffer(BUFFER_WORDS, records);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(0);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPickMatrix(x, y, workload->region[0], workload->region[1], viewport);
    draw_scene(workload);
    GLint hits = glRenderMode(GL_RENDER);
    print_cost_since(start);

    REQUIRE(hits >= 0);
    for (const GLuint *hit = records; hit < records + 4 * hits; hit += 4)
        printf(" %u:%.8f:%.8f", hit[3], hit[1] / (double)UINT32_MAX, hit[2] / (double)UINT32_MAX);
}

static void time_frame(const Workload *workload) {
    static GLubyte pixels[HEIGHT][WIDTH][4];
    Meter start = read_meter();
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    draw_scene(workload);
    glFinish();
    print_cost_since(start);

    enum { ACROSS = WIDTH / TILE, TILES = ACROSS * HEIGHT / TILE };
    uint32_t checksum = 0, lit = 0, sums[TILES][4] = {0};
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            lit += memcmp(pixels[y][x], pixels[0][0], 4) != 0;
            for (int i = 0; i < 4; i++) {
                checksum = checksum * 16777619 + pixels[y][x][i];
                sums[y / TILE * ACROSS + x / TILE][i] += pixels[y][x][i];
            }
        }
    REQUIRE(lit > 1000);
    printf(" checksum:%u", checksum);
    for (int tile = 0; tile < TILES; tile++) {
        printf(" %d", tile);
        for (int i = 0; i < 3; i++) printf(":%.6f", sums[tile][i] / (255.0 * TILE * TILE));
    }
}

static const Workload *find(const Workload *workload, const char *name) {
    while (workload->name && strcmp(workload->name, name)) workload++;
    return workload->name ? workload : NULL;
}

int main(int argc, char **argv) {
    REQUIRE(argc == 3);
    const Workload *workload = find(on_parts, argv[1]);
    if (!workload) workload = find(on_terrain, argv[1]);
    REQUIRE(workload);

    open_context(argv[2], WIDTH, HEIGHT);
    glEnableClientState(GL_VERTEX_ARRAY);
    srand48(1);
    workload->set_up();
    for (puts("ready"); !fflush(stdout) && getchar() == '\n'; puts("")) {
        (workload->region[0] > 0 ? time_pick : time_frame)(workload);
        REQUIRE(glGetError() == GL_NO_ERROR);
    }
    return 0;
}
