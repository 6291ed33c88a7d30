/* <glpick/pickers.h>. The window is 64 pixels square and shows -4 to 4, with depths of -z / 10. */
#include "check.h"
#include <glpick/pickers.h>

#define OK(call) check(call == GLPICK_OK, #call, __LINE__)
#define FAILS(call, code, cause) \
    check(call == code && strstr(glpickGetLastError(), cause), #call " fails", __LINE__)

/* Two unit squares side by side, from the origin. A vertex is followed by a number that is not read. */
static const float strip[6][4] = {{0, 0, 0, 9}, {1, 0, 0, 9}, {2, 0, 0, 9},
                                  {0, 1, 0, 9}, {1, 1, 0, 9}, {2, 1, 0, 9}};
static const GlpickVertices vertices = {strip, 6, sizeof strip[0], 3, GLPICK_FLOAT};
static const double above[3] = {1.25, 0.5, 0}, down[3] = {0, 0, -1};

static GlpickMesh *mesh;
static GlpickScene *scene;
static GlpickView *view;
static GlpickRegion *region; /* Over the right square. */
static GlpickObject front, back;

static GlpickObject add(uint32_t name, double z) {
    const double placement[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, z, 1};
    GlpickObject object = 0;
    OK(glpickAddMesh(scene, mesh, placement, &name, 1, &object));
    return object;
}

static void set_up(void) {
    const uint32_t quads[8] = {0, 1, 4, 3, 1, 2, 5, 4}, lengths[2] = {4, 4};
    const double projection[16] = {0.25, 0, 0, 0, 0, 0.25, 0, 0, 0, 0, -0.2, 0, 0, 0, -1, 1};
    const int32_t viewport[4] = {0, 0, SIZE, SIZE};
    OK(glpickCreatePolygonMesh(&vertices, quads, 8, lengths, 2, &mesh));
    OK(glpickCreateScene(&scene));
    OK(glpickCreateView(projection, NULL, viewport, SIZE, &view));
    OK(glpickCreateRegionAround(44, 28, 2, 2, &region));
    back = add(2, -5);
    front = add(1, -2);
}

static void selection_gives_the_words_of_a_select_buffer(void) {
    GlpickPicker *selector;
    GlpickHits *hits;
    size_t count;
    OK(glpickCreateSelector(NULL, GLPICK_ENGINE_CPU, &selector));
    FAILS(glpickPushName(selector, 1), GLPICK_UNSUPPORTED, "pass");
    OK(glpickBeginPass(selector, view, region));
    FAILS(glpickPopName(selector), GLPICK_NAME_STACK, "no name to pop");
    OK(glpickDrawScene(selector, scene));
    OK(glpickFinishPass(selector, &hits));
    FAILS(glpickWriteHits(hits, words, 5, &count), GLPICK_TOO_SMALL, "8 words");
    OK(glpickWriteHits(hits, words, WORDS, &count));
    CHECK(count == 8 && is_record(words, 2, 0.5, 0.5) && is_record(words + 4, 1, 0.2, 0.2));
    GlpickHit hit;
    FAILS(glpickGetHit(hits, 2, &hit), GLPICK_BAD_ARGUMENT, "there are 2");
    OK(glpickDestroy(hits));
    OK(glpickBeginPass(selector, view, region)); /* A picker may go in the middle of a pass. */
    OK(glpickDestroy(selector));
}

static void the_id_picker_answers_its_requests_in_order(void) {
    GlpickPicker *picker;
    GlpickHits *hits;
    GlpickHit hit;
    uint64_t requests[2], answered;
    if (on("none")) {
        FAILS(glpickCreateIdPicker(NULL, 0, &picker), GLPICK_BAD_ARGUMENT, "loader");
        return;
    }
    OK(glpickCreateIdPicker(LOADER, GLPICK_LISTS_FACES, &picker));
    for (int n = 0; n < 2; n++) {
        OK(glpickSetObjectHidden(scene, front, n));
        OK(glpickBeginPass(picker, view, region));
        OK(glpickDrawScene(picker, scene));
        OK(glpickSubmitPass(picker, &requests[n]));
    }
    for (uint32_t n = 0; n < 2; n++) {
        OK(glpickPollRequest(picker, 1, &answered, &hits));
        OK(glpickGetHit(hits, 0, &hit));
        CHECK(answered == requests[n] && hit.names[0] == n + 1 && hit.pixels == 4);
        CHECK(hit.face == 1 && hit.face_count == 1 && fabs(hit.point[2] + 2 + 3 * n) < 1e-4);
        OK(glpickDestroy(hits));
    }
    OK(glpickPollRequest(picker, 1, NULL, &hits));
    CHECK(!hits);
    OK(glpickSetObjectHidden(scene, front, 0));
    OK(glpickDestroy(picker));
}

static void rays_and_closest_points_follow_the_filter(void) {
    GlpickRayHit hits[2];
    GlpickFilter filter = {0};
    size_t count;
    OK(glpickCastRay(scene, NULL, above, down, hits, 2, &count));
    CHECK(count == 2 && hits[0].object == front && hits[0].distance == 2 && hits[0].face == 1);
    CHECK(hits[1].name == 2 && hits[1].point[2] == -5 && hits[1].local_point[2] == 0);
    OK(glpickSetObjectCategories(scene, front, 1));
    filter.categories = 2;
    OK(glpickCastRay(scene, &filter, above, down, hits, 1, &count));
    CHECK(count == 1 && hits[0].object == back);

    const double points[2][3] = {{1.25, 0.5, 0}, {5, 0.5, 2}}, ways[2][3] = {{0, 0, -1}, {0, 0, -1}};
    const GlpickVertices origins = {points, 2, 0, 3, GLPICK_DOUBLE};
    const GlpickVertices directions = {ways, 2, 0, 3, GLPICK_DOUBLE};
    OK(glpickCastRays(scene, NULL, &origins, &directions, hits));
    CHECK(hits[0].distance == 2 && !hits[1].object && isinf(hits[1].distance));
    GlpickClosest closest[2];
    OK(glpickFindClosest(scene, NULL, &origins, closest));
    CHECK(near(closest[1].distance, 5) && near(closest[1].point[0], 2) && closest[1].face == 1);
}

static void a_large_batch_answers_each_ray_and_point_in_its_place(void) {
    /* With no GL this runs under valgrind, which would take the pool's threads for a leak. */
    if (on("none")) return;
    enum { RAYS = 1000 };
    static double points[RAYS][3], ways[RAYS][3];
    static GlpickRayHit hits[RAYS];
    static GlpickClosest closest[RAYS];
    for (int n = 0; n < RAYS; n++) points[n][0] = 1.25, points[n][1] = 0.5, points[n][2] = n, ways[n][2] = -1;
    const GlpickVertices origins = {points, RAYS, 0, 3, GLPICK_DOUBLE};
    const GlpickVertices directions = {ways, RAYS, 0, 3, GLPICK_DOUBLE};
    OK(glpickCastRays(scene, NULL, &origins, &directions, hits));
    OK(glpickFindClosest(scene, NULL, &origins, closest));
    for (int n = 0; n < RAYS; n++) CHECK(near(hits[n].distance, n + 2) && near(closest[n].distance, n + 2));
    ways[RAYS - 1][2] = 0;
    FAILS(glpickCastRays(scene, NULL, &origins, &directions, hits), GLPICK_BAD_ARGUMENT, "ray 999: ");
}

static void a_greater_layer_or_priority_comes_first(void) {
    GlpickResult (*const setters[2])(GlpickPicker *, uint8_t) = {glpickSetLayer, glpickSetPriority};
    const double behind[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -5, 1};
    GlpickPicker *picker;
    GlpickHits *hits;
    GlpickHit hit;
    OK(glpickCreateSelector(NULL, GLPICK_ENGINE_CPU, &picker));
    for (uint32_t n = 0; n < 2; n++) {
        OK(glpickBeginPass(picker, view, region));
        OK(glpickDrawScene(picker, scene));
        OK(setters[n](picker, 3));
        OK(glpickPushName(picker, 9));
        OK(glpickDrawMesh(picker, mesh, behind));
        OK(glpickFinishPass(picker, &hits));
        OK(glpickSortHits(hits));
        OK(glpickGetHit(hits, 0, &hit));
        CHECK(hit.names[0] == 9 && hit.layer == 3 * (1 - n) && hit.priority == 3 * n);
        OK(glpickDestroy(hits));
    }
    OK(glpickDestroy(picker));
}

static void elements_are_selected_and_snapped_to_through_an_edit(void) {
    GlpickSelected *selection;
    GlpickObject object;
    const uint32_t *numbers;
    size_t count;
    OK(glpickSelectElements(scene, NULL, view, region, GLPICK_FACE, GLPICK_VISIBLE, &selection));
    OK(glpickCountSelectedObjects(selection, &count));
    CHECK(count == 1);
    OK(glpickGetSelectedElements(selection, 0, &object, &numbers, &count));
    CHECK(object == front && count == 1 && numbers[0] == 1);
    OK(glpickDestroy(selection));
    OK(glpickCountElements(mesh, GLPICK_EDGE, &count));
    CHECK(count == 7);

    const uint32_t corner = 5, absent = 6;
    const float to[3] = {3, 3, 0};
    const GlpickVertices moved = {to, 1, 0, 3, GLPICK_FLOAT};
    GlpickSnap snap;
    FAILS(glpickMoveObjectVertices(scene, front, &absent, &moved), GLPICK_BAD_ARGUMENT, "vertex 6");
    OK(glpickMoveObjectVertices(scene, front, &corner, &moved));
    OK(glpickSnap(scene, NULL, view, 59, 4, 6, NULL, 0, 0, &snap));
    CHECK(snap.object == front && snap.kind == GLPICK_VERTEX && snap.element == 5);
    CHECK(near(snap.pixels, 5) && snap.point[0] == 3 && snap.point[2] == -2);
    FAILS(glpickSnap(scene, NULL, view, 59, 4, -1, NULL, 0, 0, &snap), GLPICK_BAD_ARGUMENT, "");
}

static void a_bad_handle_object_or_stride_is_named(void) {
    GlpickScene *other;
    GlpickMesh *made = mesh;
    FAILS(glpickPrepareScene(NULL), GLPICK_BAD_HANDLE, "the scene is NULL");
    FAILS(glpickPrepareScene((GlpickScene *)view), GLPICK_BAD_HANDLE, "another kind");
    OK(glpickCreateScene(&other));
    FAILS(glpickRemoveObject(other, front), GLPICK_STALE_OBJECT, "");
    OK(glpickDestroy(other));
    FAILS(glpickPrepareScene(other), GLPICK_BAD_HANDLE, "has been destroyed");
    FAILS(glpickDestroy(other), GLPICK_BAD_HANDLE, "destroyed already");
    OK(glpickRemoveObject(scene, back));
    FAILS(glpickPlaceObject(scene, back, NULL), GLPICK_STALE_OBJECT, "removed");

    GlpickVertices wrong = vertices;
    wrong.stride = 8;
    FAILS(glpickCreateMesh(GLPICK_TRIANGLES, &wrong, NULL, &made), GLPICK_BAD_ARGUMENT, "stride");
    CHECK(!made);
    wrong.stride = 0, wrong.data = NULL;
    FAILS(glpickCreateMesh(GLPICK_TRIANGLES, &wrong, NULL, &made), GLPICK_BAD_ARGUMENT, "NULL");
    FAILS(glpickCreateScene(NULL), GLPICK_BAD_ARGUMENT, "NULL");
}

static void an_old_pass_gives_a_ray_hit_and_a_scene(void) {
    GlpickRayHit hit;
    GlpickScene *recorded;
    size_t count;
    HITS(triangle(), 0.25, 0.75);
    FAILS(glpickGetRecordRayHit(0, &hit), GLPICK_UNSUPPORTED, "not recorded");
    OK(glpickSetRecording(GLPICK_KEEP_EVERYTHING));
    glTranslatef(0.5f, 0, 0);
    start(9);
    triangle();
    CHECK(finish() == 1);
    OK(glpickGetRecordRayHit(0, &hit));
    CHECK(hit.name == 9 && near(hit.point[0], 0) && near(hit.local_point[0], -0.5));
    CHECK(near(hit.point[2], -0.25));
    OK(glpickCompareRecords(&count));
    CHECK(count == 0);
    FAILS(glpickSaveRecording(0, "no such folder/a.glb"), GLPICK_FILE, "no such folder/a.glb");

    const double origin[3] = {0.5, 0, 3};
    OK(glpickGetRecording(0, &recorded, NULL, NULL, NULL));
    OK(glpickCastRay(recorded, NULL, origin, down, &hit, 1, &count));
    CHECK(count == 1 && near(hit.distance, 3));
    OK(glpickDestroy(recorded));
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(set_up);
    RUN(selection_gives_the_words_of_a_select_buffer);
    RUN(the_id_picker_answers_its_requests_in_order);
    RUN(rays_and_closest_points_follow_the_filter);
    RUN(a_large_batch_answers_each_ray_and_point_in_its_place);
    RUN(a_greater_layer_or_priority_comes_first);
    RUN(elements_are_selected_and_snapped_to_through_an_edit);
    RUN(a_bad_handle_object_or_stride_is_named);
    RUN(an_old_pass_gives_a_ray_hit_and_a_scene);
    const void *handles[] = {mesh, scene, view, region};
    for (size_t at = 0; at < COUNT(handles); at++) OK(glpickDestroy(handles[at]));
    return close_context();
}
