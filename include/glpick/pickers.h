/* glpick's pickers for C and C++: selection, the ID picker, rays, elements and snapping.
 *
 * Generated from ffi/capi/src/pickers by `make headers`, with cbindgen.
 *
 * - Every call returns a GlpickResult. After a failure glpickGetLastError() names the cause, a new
 *   handle is NULL, and the handles that were given are still usable.
 * - A handle belongs to the caller, who frees it with glpickDestroy. One that is NULL or has been
 *   destroyed, or is of the wrong kind, gives GLPICK_BAD_HANDLE. Any thread may use any handle, but
 *   a picker that uses GL needs its context to be current.
 * - Later versions may add result codes and flags, and give the structs' reserved words a meaning.
 * - No call keeps a pointer to the caller's memory. Each array must be as long as is said.
 * - A matrix is 16 doubles in OpenGL's column-major order, and NULL stands for the identity. A
 *   point or a vector is 3 doubles.
 * - A position in the window counts physical pixels from its top left.
 */

#ifndef GLPICK_PICKERS_H
#define GLPICK_PICKERS_H

#include <stddef.h>
#include <stdint.h>
#include "glpick.h"

/**
 * The types of numbers in arrays. They equal OpenGL's.
 */
#define GLPICK_UNSIGNED_BYTE 5121

#define GLPICK_UNSIGNED_SHORT 5123

#define GLPICK_UNSIGNED_INT 5125

#define GLPICK_FLOAT 5126

#define GLPICK_DOUBLE 5130

/**
 * For selecting elements: only those that lie wholly inside.
 */
#define GLPICK_ENCLOSED 1

/**
 * For selecting elements: only those whose centres lie inside.
 */
#define GLPICK_BY_CENTRES 2

/**
 * For selecting elements: only those that no surface covers, however small they are.
 */
#define GLPICK_VISIBLE 4

/**
 * For glpickSnap: also to what a surface covers.
 */
#define GLPICK_THROUGH_SURFACES 8

/**
 * Stands for a face or another element that a hit does not have.
 */
#define GLPICK_NO_ELEMENT 4294967295

/**
 * The kinds of element. A face is a point, segment or polygon as it was given. A midpoint is only
 * for snapping.
 */
#define GLPICK_FACE 0

#define GLPICK_EDGE 1

#define GLPICK_VERTEX 2

#define GLPICK_MIDPOINT 3

/**
 * The primitive modes. They equal OpenGL's.
 */
#define GLPICK_POINTS 0

#define GLPICK_LINES 1

#define GLPICK_LINE_LOOP 2

#define GLPICK_LINE_STRIP 3

#define GLPICK_TRIANGLES 4

#define GLPICK_TRIANGLE_STRIP 5

#define GLPICK_TRIANGLE_FAN 6

#define GLPICK_QUADS 7

#define GLPICK_QUAD_STRIP 8

#define GLPICK_POLYGON 9

/**
 * Which polygons are culled.
 */
#define GLPICK_CULL_NONE 0

#define GLPICK_CULL_BACK 1

#define GLPICK_CULL_FRONT 2

#define GLPICK_CULL_ALL 3

/**
 * For glpickCreateIdPicker: hits list the faces that show.
 */
#define GLPICK_LISTS_FACES 1

/**
 * For glpickCreateIdPicker: of polygons at one depth the last drawn shows, as under GL_LEQUAL.
 */
#define GLPICK_LAST_DRAWN_WINS 2

/**
 * For glpickSetRecording: keep no drawing, the draws near the pick, or every draw.
 */
#define GLPICK_KEEP_NOTHING 0

#define GLPICK_KEEP_NEAR 1

#define GLPICK_KEEP_EVERYTHING 2

/**
 * For glpickAddShape. The size of a sphere is its radius; that of a box is half its length along
 * each axis; that of a capsule along y is its radius, and then half the length of its segment.
 */
#define GLPICK_SPHERE 0

#define GLPICK_CUBOID 1

#define GLPICK_CAPSULE 2

/**
 * For a GlpickFilter: surfaces count only from their front, the outside, even under a mirror.
 */
#define GLPICK_CULL_BACK_FACES 1

/**
 * For glpickSetViewDepth: the projection is for glClipControl's GL_ZERO_TO_ONE.
 */
#define GLPICK_ZERO_TO_ONE 1

/**
 * For glpickSetViewDepth: the projection is orthographic, and gives the near plane the greater z.
 * A reversed perspective is found without this.
 */
#define GLPICK_REVERSED_DEPTH 2

/**
 * What a call returns. After any but GLPICK_OK, glpickGetLastError() names the cause. Later
 * releases may add codes.
 */
typedef enum {
    GLPICK_OK = 0,
    /**
     * A pointer is NULL, a number is out of range or not finite, or a stride or a type is wrong.
     */
    GLPICK_BAD_ARGUMENT = 1,
    /**
     * A handle is NULL, has been destroyed, or is of another kind.
     */
    GLPICK_BAD_HANDLE = 2,
    /**
     * An object has been removed, or is in another scene.
     */
    GLPICK_STALE_OBJECT = 3,
    /**
     * The name stack is full or empty.
     */
    GLPICK_NAME_STACK = 4,
    /**
     * The answer did not fit. What fitted has been written.
     */
    GLPICK_TOO_SMALL = 5,
    /**
     * The call does not suit this picker, this object or the present state.
     */
    GLPICK_UNSUPPORTED = 6,
    /**
     * A limit has been passed, or memory has run out.
     */
    GLPICK_LIMIT = 7,
    /**
     * No suitable context is current, or the driver has failed.
     */
    GLPICK_GL = 8,
    /**
     * A file could not be written.
     */
    GLPICK_FILE = 9,
    /**
     * A fault in glpick itself.
     */
    GLPICK_INTERNAL = 10,
} GlpickResult;

/**
 * The records of a pass: in draw order or, for a radius region, sorted.
 */
typedef struct GlpickHits GlpickHits;

/**
 * Geometry that glpick keeps, with its bounding volume hierarchy. It needs no GL.
 */
typedef struct GlpickMesh GlpickMesh;

/**
 * A selector, which finds all that lies in a region, or an ID picker, which finds what can be seen
 * there. It runs one pass at a time.
 */
typedef struct GlpickPicker GlpickPicker;

/**
 * The part of the window that a pick asks about. It is checked when it is used.
 */
typedef struct GlpickRegion GlpickRegion;

/**
 * Placed and named shapes to cast rays at. Any number of threads may ask it at once.
 */
typedef struct GlpickScene GlpickScene;

/**
 * The elements that have been selected in each of some objects.
 */
typedef struct GlpickSelected GlpickSelected;

/**
 * A projection, a camera and a viewport.
 */
typedef struct GlpickView GlpickView;

/**
 * What a question to a scene counts. All zeros, or NULL in its place, count everything.
 */
typedef struct {
    /**
     * If not 0, only objects whose categories share a bit with these.
     */
    uint32_t categories;
    uint32_t flags;
    /**
     * If not 0, only up to this distance along a ray or from a point.
     */
    double within;
    /**
     * Clip planes, as for glpickSetClipPlanes.
     */
    const double *planes;
    size_t plane_count;
    /**
     * Must be zero.
     */
    uint64_t reserved[4];
} GlpickFilter;

/**
 * An object in a scene, which owns it. It is never 0.
 */
typedef uint64_t GlpickObject;

/**
 * The point that the cursor snaps to. It holds no pointers.
 */
typedef struct {
    /**
     * It is 0 if there is nothing to snap to.
     */
    GlpickObject object;
    /**
     * GLPICK_VERTEX, GLPICK_MIDPOINT, GLPICK_EDGE or GLPICK_FACE.
     */
    uint32_t kind;
    /**
     * The number of the vertex, edge or face.
     */
    uint32_t element;
    /**
     * In the world.
     */
    double point[3];
    /**
     * The distance from the cursor.
     */
    double pixels;
    uint64_t reserved[2];
} GlpickSnap;

/**
 * One record. Its pointers belong to its GlpickHits, and last until those are destroyed.
 */
typedef struct {
    /**
     * The name stack, bottom first.
     */
    const uint32_t *names;
    size_t name_count;
    /**
     * The least and the greatest window depth within the region.
     */
    double min_depth;
    double max_depth;
    /**
     * From the region's centre, in pixels. It is -1 unless the region is a radius or the picker an
     * ID picker.
     */
    double distance;
    uint32_t layer;
    uint32_t priority;
    /**
     * The rest is from an ID picker, and otherwise zero or GLPICK_NO_ELEMENT. How many pixels show
     * the hit:
     */
    uint64_t pixels;
    /**
     * The point of the world, and the face, at the hit's pixel that is nearest the region's
     * centre.
     */
    double point[3];
    uint32_t face;
    /**
     * Under GLPICK_LISTS_FACES, all the faces that show, in rising order.
     */
    const uint32_t *faces;
    size_t face_count;
    uint64_t reserved[4];
} GlpickHit;

/**
 * Points or vectors, as glVertexPointer describes them.
 */
typedef struct {
    const void *data;
    size_t count;
    /**
     * The bytes from one to the next, or 0 if they are tightly packed.
     */
    size_t stride;
    /**
     * 2, 3 or 4. A missing z is 0, and a missing w is 1.
     */
    uint32_t components;
    /**
     * GLPICK_FLOAT or GLPICK_DOUBLE.
     */
    uint32_t number_type;
} GlpickVertices;

/**
 * Indices, as glDrawElements takes them.
 */
typedef struct {
    const void *data;
    size_t count;
    /**
     * GLPICK_UNSIGNED_BYTE, GLPICK_UNSIGNED_SHORT or GLPICK_UNSIGNED_INT.
     */
    uint32_t number_type;
} GlpickIndices;

/**
 * Where a ray meets an object. It holds no pointers.
 */
typedef struct {
    /**
     * It is 0 for a miss, whose distance is infinite.
     */
    GlpickObject object;
    /**
     * The object's top name, if it has any, and how many it has.
     */
    uint32_t name;
    uint32_t name_count;
    /**
     * From the ray's origin, in world units.
     */
    double distance;
    /**
     * In the world.
     */
    double point[3];
    /**
     * In the object's own space.
     */
    double local_point[3];
    /**
     * Outward and of length 1, in the world. That of a line or a point points back along the ray.
     */
    double normal[3];
    /**
     * The weights of `vertices`.
     */
    double barycentric[3];
    /**
     * Those of the triangle. A segment or a point repeats its last, and a sphere or a capsule has
     * none.
     */
    uint32_t vertices[3];
    uint32_t face;
    /**
     * Whether the ray met the outside.
     */
    int32_t is_front;
    uint64_t reserved[4];
} GlpickRayHit;

/**
 * The point of a scene that is closest to another. It holds no pointers.
 */
typedef struct {
    /**
     * It is 0 if nothing is within reach, and the distance is then infinite.
     */
    GlpickObject object;
    double distance;
    double point[3];
    uint32_t face;
    uint64_t reserved[2];
} GlpickClosest;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Finds the faces, edges or vertices in a region of the screen, with no GL. The caller destroys
 * the selection.
 */
GlpickResult glpickSelectElements(const GlpickScene *scene,
                                  const GlpickFilter *filter,
                                  const GlpickView *view,
                                  const GlpickRegion *region,
                                  uint32_t kind,
                                  uint32_t flags,
                                  GlpickSelected **selection);

/**
 * Finds the faces, edges or vertices in a sphere of the world. The caller destroys the selection.
 */
GlpickResult glpickSelectElementsInSphere(const GlpickScene *scene,
                                          const GlpickFilter *filter,
                                          const double *centre,
                                          double radius,
                                          uint32_t kind,
                                          uint32_t flags,
                                          GlpickSelected **selection);

/**
 * Writes the number of objects that have elements in a selection. No handle changes owner.
 */
GlpickResult glpickCountSelectedObjects(const GlpickSelected *selection, size_t *count);

/**
 * Writes one of those objects, and its elements' numbers in rising order. The numbers belong to
 * the selection, and last until it is destroyed.
 */
GlpickResult glpickGetSelectedElements(const GlpickSelected *selection,
                                       size_t index,
                                       GlpickObject *object,
                                       const uint32_t **numbers,
                                       size_t *count);

/**
 * Writes the point that the cursor snaps to within `radius` pixels, to the caller's struct.
 * `kinds` is the order of preference, and is only read; with none it is vertex, edge, face.
 */
GlpickResult glpickSnap(const GlpickScene *scene,
                        const GlpickFilter *filter,
                        const GlpickView *view,
                        double x,
                        double y,
                        double radius,
                        const uint32_t *kinds,
                        size_t kind_count,
                        uint32_t flags,
                        GlpickSnap *snap);

/**
 * Frees a handle of any kind. NULL does nothing. Scenes keep the meshes that they have been given.
 * A picker's GL objects are deleted if its context is current, and otherwise go with that context.
 */
GlpickResult glpickDestroy(const void *handle);

/**
 * Writes the number of records. No handle changes owner.
 */
GlpickResult glpickCountHits(const GlpickHits *hits, size_t *count);

/**
 * Puts the records in order, best first: by layer, by priority, for a radius region by distance,
 * and then nearest the eye. No handle changes owner.
 */
GlpickResult glpickSortHits(GlpickHits *hits);

/**
 * Writes one record to the caller's struct, whose pointers then borrow from `hits`.
 */
GlpickResult glpickGetHit(const GlpickHits *hits, size_t index, GlpickHit *hit);

/**
 * Writes the records to the caller's array in the words of glSelectBuffer. `words` gets how many
 * they take, even if they do not fit.
 */
GlpickResult glpickWriteHits(const GlpickHits *hits,
                             uint32_t *buffer,
                             size_t capacity,
                             size_t *words);

/**
 * Makes a mesh of what glDrawElements would draw or, if `indices` is NULL, glDrawArrays. The
 * arrays are copied. The caller destroys the mesh.
 */
GlpickResult glpickCreateMesh(uint32_t mode,
                              const GlpickVertices *vertices,
                              const GlpickIndices *indices,
                              GlpickMesh **mesh);

/**
 * Makes a mesh of polygons, convex or not. `lengths` has the number of corners of each, and
 * `corners` their vertices' indices, end to end. The arrays are copied. The caller destroys the
 * mesh.
 */
GlpickResult glpickCreatePolygonMesh(const GlpickVertices *positions,
                                     const uint32_t *corners,
                                     size_t corner_count,
                                     const uint32_t *lengths,
                                     size_t polygon_count,
                                     GlpickMesh **mesh);

/**
 * Moves the vertices with these numbers, one for each position. Scenes that have the mesh keep it
 * as it was: see glpickMoveObjectVertices. The arrays are only read.
 */
GlpickResult glpickMoveMeshVertices(GlpickMesh *mesh,
                                    const uint32_t *numbers,
                                    const GlpickVertices *positions);

/**
 * Writes how many faces, edges or vertices a mesh has. No handle changes owner.
 */
GlpickResult glpickCountElements(const GlpickMesh *mesh, uint32_t kind, size_t *count);

/**
 * Writes a vertex's x, y and z, in the mesh's own space, to the caller's array.
 */
GlpickResult glpickGetVertex(const GlpickMesh *mesh, uint32_t number, double *position);

/**
 * Writes the numbers of the vertices round a face, or of an edge's two, to the caller's array.
 * `count` gets how many there are, even if they do not fit.
 */
GlpickResult glpickGetElementVertices(const GlpickMesh *mesh,
                                      uint32_t kind,
                                      uint32_t number,
                                      uint32_t *vertices,
                                      size_t capacity,
                                      size_t *count);

/**
 * Makes a selector on a GLPICK_ENGINE_ value. Only the GPU engine needs a loader, whose context
 * must be current now and in every pass. The caller destroys the picker.
 */
GlpickResult glpickCreateSelector(GlpickLoader loader, uint32_t engine, GlpickPicker **picker);

/**
 * Makes an ID picker on the context that is current, as it must be whenever the picker is used.
 * The caller destroys the picker.
 */
GlpickResult glpickCreateIdPicker(GlpickLoader loader, uint32_t flags, GlpickPicker **picker);

/**
 * Starts a pass, with no names, culling or clip planes, and abandons any that has not ended. The
 * view and the region are copied.
 */
GlpickResult glpickBeginPass(GlpickPicker *picker,
                             const GlpickView *view,
                             const GlpickRegion *region);

/**
 * As glPushName. No handle changes owner.
 */
GlpickResult glpickPushName(GlpickPicker *picker, uint32_t name);

/**
 * As glLoadName. No handle changes owner.
 */
GlpickResult glpickLoadName(GlpickPicker *picker, uint32_t name);

/**
 * As glPopName. No handle changes owner.
 */
GlpickResult glpickPopName(GlpickPicker *picker);

/**
 * Sets a GLPICK_CULL_ value for the pass's later draws, and the winding of their fronts on the
 * screen. No handle changes owner.
 */
GlpickResult glpickSetCulling(GlpickPicker *picker, uint32_t culling, int32_t front_is_clockwise);

/**
 * Sets up to 8 clip planes for the pass's later draws. Four numbers a, b, c, d keep the points of
 * the world where ax + by + cz + d >= 0. They are copied.
 */
GlpickResult glpickSetClipPlanes(GlpickPicker *picker, const double *planes, size_t count);

/**
 * Puts the pass's later draws in a layer. A greater layer comes first whatever its depth, as a gizmo
 * does. No handle changes owner.
 */
GlpickResult glpickSetLayer(GlpickPicker *picker,
                            uint8_t layer);

/**
 * Gives the pass's later draws a priority. Within a layer a greater priority comes first, and shows
 * on a surface of lesser priority, as an edge does on its face. No handle changes owner.
 */
GlpickResult glpickSetPriority(GlpickPicker *picker, uint8_t priority);

/**
 * Draws a mesh under a model matrix. Both may be destroyed afterwards.
 */
GlpickResult glpickDrawMesh(GlpickPicker *picker, const GlpickMesh *mesh, const double *placement);

/**
 * Draws arrays as glpickCreateMesh takes them. They are read where they lie, and may change
 * afterwards.
 */
GlpickResult glpickDrawArrays(GlpickPicker *picker,
                              uint32_t mode,
                              const GlpickVertices *vertices,
                              const GlpickIndices *indices,
                              const double *placement);

/**
 * Draws each object of a scene that is not hidden, under its names. The scene may change
 * afterwards.
 */
GlpickResult glpickDrawScene(GlpickPicker *picker, const GlpickScene *scene);

/**
 * Ends the pass, and waits for the GPU if need be. The caller destroys the hits.
 */
GlpickResult glpickFinishPass(GlpickPicker *picker, GlpickHits **hits);

/**
 * Ends an ID picker's pass without waiting, and writes the number of its request. Up to 256 may be
 * in flight, and the picker owns them.
 */
GlpickResult glpickSubmitPass(GlpickPicker *picker, uint64_t *request);

/**
 * Writes an ID picker's oldest request and its hits, which the caller destroys. The hits are NULL
 * if no request is in flight or, unless `wait` is set, if the GPU has not finished it. `request`
 * may be NULL.
 */
GlpickResult glpickPollRequest(GlpickPicker *picker,
                               int32_t wait,
                               uint64_t *request,
                               GlpickHits **hits);

/**
 * Writes a ray's first hits, nearest first, to the caller's array, and to `count` how many it has
 * written. With a `capacity` of 1 it looks only for the nearest, which is quicker.
 */
GlpickResult glpickCastRay(const GlpickScene *scene,
                           const GlpickFilter *filter,
                           const double *origin,
                           const double *direction,
                           GlpickRayHit *hits,
                           size_t capacity,
                           size_t *count);

/**
 * Writes the first hit or the miss of each ray to the caller's array, working on all cores. It is
 * quickest if neighbouring rays run close together. The other arrays are only read, and must not
 * overlap it. After a failure, only some of it may have been written.
 */
GlpickResult glpickCastRays(const GlpickScene *scene,
                            const GlpickFilter *filter,
                            const GlpickVertices *origins,
                            const GlpickVertices *directions,
                            GlpickRayHit *hits);

/**
 * Writes the scene's closest point to each of `points`, which are only read, to the caller's
 * array, which must not overlap them. After a failure, only some of it may have been written.
 */
GlpickResult glpickFindClosest(const GlpickScene *scene,
                               const GlpickFilter *filter,
                               const GlpickVertices *points,
                               GlpickClosest *closest);

/**
 * Sets how much of their drawing the current context's later GL_SELECT passes keep. It changes no
 * record. The context owns what is kept, until its next pass ends.
 */
GlpickResult glpickSetRecording(uint32_t keep);

/**
 * After glRenderMode, writes where the cursor's ray first meets a record of a recorded pass, to
 * the caller's struct. Its `point` and `normal` are in eye space, and its `local_point` in object
 * space. If the ray passes the record by, the hit is the record's point nearest the cursor. A
 * record that the driver made gives a miss.
 */
GlpickResult glpickGetRecordRayHit(size_t record, GlpickRayHit *hit);

/**
 * Compares the last recorded pass with the ray picker and a brute-force reference, and writes how
 * many differences are wrong. No handle changes owner.
 */
GlpickResult glpickCompareRecords(size_t *wrong);

/**
 * Writes how many recordings the last pass made: one for each projection and depth range that it
 * drew under. No handle changes owner.
 */
GlpickResult glpickCountRecordings(size_t *count);

/**
 * Makes a scene in eye space, a view without the pick matrix, and a region of one of those
 * recordings. `cursor` gets the region's centre, from the viewport's top. Any of the four may be
 * NULL. The caller destroys the handles, which outlive the pass.
 */
GlpickResult glpickGetRecording(size_t index,
                                GlpickScene **scene,
                                GlpickView **view,
                                GlpickRegion **region,
                                double *cursor);

/**
 * Saves one of those recordings as a GLB file. The path is UTF-8, and is only read.
 */
GlpickResult glpickSaveRecording(size_t index, const char *path);

/**
 * Makes an empty scene. The caller destroys it, and its objects go with it.
 */
GlpickResult glpickCreateScene(GlpickScene **scene);

/**
 * Adds an instance of a mesh under a model matrix and a name stack, which are copied. The scene
 * shares the mesh, whose handle may then be destroyed. `object` may be NULL.
 */
GlpickResult glpickAddMesh(GlpickScene *scene,
                           const GlpickMesh *mesh,
                           const double *placement,
                           const uint32_t *names,
                           size_t name_count,
                           GlpickObject *object);

/**
 * Adds a sphere, a box or a capsule that is centred on its own origin. `size` has three numbers,
 * of which some shapes use fewer. The arrays are copied. `object` may be NULL.
 */
GlpickResult glpickAddShape(GlpickScene *scene,
                            uint32_t shape,
                            const double *size,
                            const double *placement,
                            const uint32_t *names,
                            size_t name_count,
                            GlpickObject *object);

/**
 * Takes an object out of its scene, and frees it.
 */
GlpickResult glpickRemoveObject(GlpickScene *scene, GlpickObject object);

/**
 * Sets an object's model matrix, which is copied.
 */
GlpickResult glpickPlaceObject(GlpickScene *scene, GlpickObject object, const double *placement);

/**
 * Replaces an object's shape with a mesh, which the scene then shares.
 */
GlpickResult glpickSetObjectMesh(GlpickScene *scene, GlpickObject object, const GlpickMesh *mesh);

/**
 * Moves the vertices with these numbers in an object's mesh, one for each position. The first edit
 * copies a mesh that is shared; later ones cost in step with their size. The arrays are only read.
 */
GlpickResult glpickMoveObjectVertices(GlpickScene *scene,
                                      GlpickObject object,
                                      const uint32_t *numbers,
                                      const GlpickVertices *positions);

/**
 * Replaces an object's name stack with a copy of these names, bottom first.
 */
GlpickResult glpickSetObjectNames(GlpickScene *scene,
                                  GlpickObject object,
                                  const uint32_t *names,
                                  size_t count);

/**
 * Writes an object's names to the caller's array. `count` gets how many there are, even if they do
 * not fit.
 */
GlpickResult glpickGetObjectNames(const GlpickScene *scene,
                                  GlpickObject object,
                                  uint32_t *names,
                                  size_t capacity,
                                  size_t *count);

/**
 * Sets the bits that a GlpickFilter tests. A new object has them all. No handle changes owner.
 */
GlpickResult glpickSetObjectCategories(GlpickScene *scene,
                                       GlpickObject object,
                                       uint32_t categories);

/**
 * Sets how near a ray must pass to an object's lines or points, in world units. No handle changes
 * owner.
 */
GlpickResult glpickSetObjectPickRadius(GlpickScene *scene, GlpickObject object, double radius);

/**
 * Hides an object from all questions and passes, or shows it again. The scene still owns it.
 */
GlpickResult glpickSetObjectHidden(GlpickScene *scene, GlpickObject object, int32_t hidden);

/**
 * Builds, on all cores, the hierarchies that the first questions would. The scene owns them.
 */
GlpickResult glpickPrepareScene(const GlpickScene *scene);

/**
 * Makes a view. `camera` takes the world to eye space, and `viewport` has the four arguments of
 * glViewport. The arrays are copied. The caller destroys the view.
 */
GlpickResult glpickCreateView(const double *projection,
                              const double *camera,
                              const int32_t *viewport,
                              uint32_t window_height,
                              GlpickView **view);

/**
 * Gives a view the arguments of glDepthRange, and flags for its projection. No handle changes
 * owner.
 */
GlpickResult glpickSetViewDepth(GlpickView *view,
                                double near_depth,
                                double far_depth,
                                uint32_t flags);

/**
 * Writes where a point of the world is drawn, to the caller's array: x, y and the window depth.
 */
GlpickResult glpickProject(const GlpickView *view, const double *point, double *window);

/**
 * Writes the point of the world that is drawn at a position and a window depth, to the caller's
 * array.
 */
GlpickResult glpickUnproject(const GlpickView *view,
                             double x,
                             double y,
                             double depth,
                             double *point);

/**
 * Writes the ray under a cursor to the caller's arrays. It starts on the near plane, and its
 * direction has length 1.
 */
GlpickResult glpickGetCursorRay(const GlpickView *view,
                                double x,
                                double y,
                                double *origin,
                                double *direction);

/**
 * Makes the box of gluPickMatrix, centred on a point. The caller destroys the region.
 */
GlpickResult glpickCreateRegionAround(double x,
                                      double y,
                                      double width,
                                      double height,
                                      GlpickRegion **region);

/**
 * Makes the box between two opposite corners. The caller destroys the region.
 */
GlpickResult glpickCreateRegionBetween(double x0,
                                       double y0,
                                       double x1,
                                       double y1,
                                       GlpickRegion **region);

/**
 * Makes a circle, whose hits come sorted. The caller destroys the region.
 */
GlpickResult glpickCreateRegionRadius(double x, double y, double radius, GlpickRegion **region);

/**
 * Makes all that a disc covers as it moves from one point to another. The caller destroys the
 * region.
 */
GlpickResult glpickCreateRegionStroke(double x0,
                                      double y0,
                                      double x1,
                                      double y1,
                                      double radius,
                                      GlpickRegion **region);

/**
 * Makes the inside of the polygon through three or more points, by the even-odd rule. The points
 * are copied. The caller destroys the region.
 */
GlpickResult glpickCreateRegionLasso(const GlpickVertices *points, GlpickRegion **region);

/**
 * Makes a region hit only what lies wholly inside it. No handle changes owner.
 */
GlpickResult glpickSetRegionEnclosed(GlpickRegion *region);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GLPICK_PICKERS_H */
