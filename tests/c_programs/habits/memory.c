/* Memory runs out. */
#include "rules/check.h"
#include <sys/resource.h>
#include <unistd.h>

/* Lets the process grow by no more than this. */
static void leave_mebibytes(rlim_t more) {
    struct rlimit limit;
    unsigned long pages;
    FILE *sizes = fopen("/proc/self/statm", "r");
    REQUIRE(sizes && fscanf(sizes, "%lu", &pages) == 1 && !fclose(sizes) && !getrlimit(RLIMIT_AS, &limit));
    limit.rlim_cur = pages * getpagesize() + (more << 20);
    REQUIRE(!setrlimit(RLIMIT_AS, &limit));
}

static void triangles(int count) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3 * count; i++) glVertex3fv(corners[i % 3]);
    glEnd();
}

static void a_primitive_that_does_not_fit_fails_its_pick(void) {
    leave_mebibytes(16);
    start(1);
    RAISES(triangles(1000000), GL_OUT_OF_MEMORY);
    CHECK(finish() == 0 && glGetError() == GL_INVALID_OPERATION);
    CHECK(strstr(glpickGetLastError(), "out of memory") != NULL);
    HITS(triangle(), 0.25, 0.75);
}

static void a_list_that_does_not_fit_fails_each_pick_that_calls_it(void) {
    leave_mebibytes(16);
    RAISES((glNewList(1, GL_COMPILE), triangles(2000000), glEndList()), GL_OUT_OF_MEMORY);
    start(1);
    triangle();
    RAISES(glCallList(1), GL_OUT_OF_MEMORY);
    CHECK(finish() == 0 && glGetError() == GL_INVALID_OPERATION);
    glNewList(1, GL_COMPILE), triangle(), glEndList();
    HITS(glCallList(1), 0.25, 0.75);
}

static void a_list_with_no_room_for_a_tree_is_picked_without(void) {
    leave_mebibytes(1000);
    glNewList(2, GL_COMPILE), triangles(300000), glEndList();
    leave_mebibytes(2);
    HITS(glCallList(2), 0.25, 0.75);
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(a_primitive_that_does_not_fit_fails_its_pick);
    RUN(a_list_that_does_not_fit_fails_each_pick_that_calls_it);
    RUN(a_list_with_no_room_for_a_tree_is_picked_without);
    return close_context();
}
