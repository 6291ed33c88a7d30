/* Hover, a lasso and a ray through <glpick/pickers.h>, with no old calls and no GL at all.
 *
 *     cc pickers.c $(pkg-config --cflags --libs glpick) -o pickers
 */
#include <glpick/pickers.h>
#include <stdio.h>
#include <stdlib.h>

static void check(GlpickResult result) {
    if (result == GLPICK_OK) return;
    fprintf(stderr, "%s\n", glpickGetLastError());
    exit(1);
}

/* Three square tiles, each farther back and to the right. Their names are 7, 14 and 21. */
static GlpickScene *make_scene(void) {
    static const struct {
        float position[3], colour[3];
    } corners[4] = {{{-1, -1, 0}, {1, 0, 0}}, {{1, -1, 0}, {0, 1, 0}},
                    {{1, 1, 0}, {0, 0, 1}}, {{-1, 1, 0}, {1, 1, 1}}};
    const GlpickVertices vertices = {corners, 4, sizeof corners[0], 3, GLPICK_FLOAT};
    GlpickMesh *tile;
    GlpickScene *scene;
    check(glpickCreateMesh(GLPICK_QUADS, &vertices, NULL, &tile));
    check(glpickCreateScene(&scene));
    for (uint32_t n = 0; n < 3; n++) {
        const double placement[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1.5 * n - 1.5, 0, -4.0 - n, 1};
        const uint32_t name = 7 * (n + 1);
        check(glpickAddMesh(scene, tile, placement, &name, 1, NULL));
    }
    check(glpickDestroy(tile)); /* The scene keeps its share. */
    return scene;
}

/* Prints the names in a region, best first, and destroys the region. */
static void pick(const char *gesture, GlpickPicker *selector, const GlpickScene *scene,
                 const GlpickView *view, GlpickRegion *region) {
    GlpickHits *hits;
    size_t count;
    check(glpickBeginPass(selector, view, region));
    check(glpickDrawScene(selector, scene));
    check(glpickFinishPass(selector, &hits));
    check(glpickSortHits(hits));
    check(glpickCountHits(hits, &count));
    printf("%s:", gesture);
    for (size_t index = 0; index < count; index++) {
        GlpickHit hit;
        check(glpickGetHit(hits, index, &hit));
        printf(" %u", (unsigned)hit.names[0]);
    }
    printf("\n");
    check(glpickDestroy(hits));
    check(glpickDestroy(region));
}

int main(void) {
    /* glOrtho(-4, 4, -3, 3, 0, 10) in a window of 800 by 600, so that a unit is 100 pixels. */
    const double projection[16] = {1 / 4.0, 0, 0, 0, 0, 1 / 3.0, 0, 0, 0, 0, -0.2, 0, 0, 0, -1, 1};
    const int32_t viewport[4] = {0, 0, 800, 600};
    GlpickScene *scene = make_scene();
    GlpickView *view;
    GlpickPicker *selector;
    GlpickRegion *region;
    check(glpickCreateView(projection, NULL, viewport, 600, &view));
    check(glpickCreateSelector(NULL, GLPICK_ENGINE_CPU, &selector));

    check(glpickCreateRegionRadius(353, 300, 5, &region));
    pick("hover", selector, scene, view, region);

    const double path[][2] = {{280, 150}, {700, 170}, {690, 450}, {290, 430}};
    const GlpickVertices lasso = {path, 4, 0, 2, GLPICK_DOUBLE};
    check(glpickCreateRegionLasso(&lasso, &region));
    check(glpickSetRegionEnclosed(region));
    pick("lasso", selector, scene, view, region);

    double origin[3], direction[3];
    GlpickRayHit hits[4];
    size_t count;
    check(glpickGetCursorRay(view, 475, 250, origin, direction));
    check(glpickCastRay(scene, NULL, origin, direction, hits, 4, &count));
    for (size_t index = 0; index < count; index++) {
        const double *point = hits[index].point;
        printf("ray: %u at %g %g %g\n", (unsigned)hits[index].name, point[0], point[1], point[2]);
    }

    check(glpickDestroy(selector));
    check(glpickDestroy(view));
    check(glpickDestroy(scene));
    return 0;
}
