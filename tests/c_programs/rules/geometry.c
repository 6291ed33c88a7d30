/* Every way for C to hand over vertices. */
#include "check.h"

#define POINT(call, depth) HITS((glBegin(GL_POINTS), call, glEnd()), depth, depth)

/* The matrix makes depth depend on every coordinate: z = (x + 2y + 4z) / 32w. */
#define VERTEX_FORMS(suffix, type) \
    do { \
        const type v[] = {1, 2, 3, 2}; \
        POINT(glVertex2##suffix(1, 2), 37 / 64.0); \
        POINT(glVertex2##suffix##v(v), 37 / 64.0); \
        POINT(glVertex3##suffix(1, 2, 3), 49 / 64.0); \
        POINT(glVertex3##suffix##v(v), 49 / 64.0); \
        POINT(glVertex4##suffix(1, 2, 3, 2), 81 / 128.0); \
        POINT(glVertex4##suffix##v(v), 81 / 128.0); \
        HITS(glRasterPos4##suffix##v(v), 81 / 128.0, 81 / 128.0); \
        HITS(glRect##suffix##v(v, v + 2), 37 / 64.0, 39 / 64.0); \
    } while (0)

#define ARRAY_FORMS(name, type) \
    for (int size = 2; size <= 4; size++) \
        for (int gap = 0; gap < 3; gap++) { \
            const double depth[] = {37 / 64.0, 49 / 64.0, 81 / 128.0}; \
            const type v[] = {1, 2, 3, 2}; \
            size_t element = size * sizeof(type), stride = element + gap; \
            char *exact = calloc(1, stride + element); \
            memcpy(exact + stride, v, element); \
            glVertexPointer(size, name, gap ? stride : 0, exact); \
            HITS(glDrawArrays(GL_POINTS, 1, 1), depth[size - 2], depth[size - 2]); \
            POINT(glArrayElement(1), depth[size - 2]); \
            free(exact); \
        }

static void every_type_size_and_stride_gives_the_same_vertex(void) {
    static const GLfloat mix[16] = {0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0, 0, 0, 32};
    glLoadMatrixf(mix);
    VERTEX_FORMS(s, GLshort);
    VERTEX_FORMS(i, GLint);
    VERTEX_FORMS(f, GLfloat);
    VERTEX_FORMS(d, GLdouble);
    POINT(glVertexAttrib1f(0, 1), 33 / 64.0);
    POINT((glVertexAttrib2f(1, 0, 0), glVertexAttrib4d(0, 1, 2, 3, 2)), 81 / 128.0);
    MISSES(glVertexAttrib2f(0, 0, 0));
    glEnableClientState(GL_VERTEX_ARRAY);
    ARRAY_FORMS(GL_SHORT, GLshort)
    ARRAY_FORMS(GL_INT, GLint)
    ARRAY_FORMS(GL_FLOAT, GLfloat)
    ARRAY_FORMS(GL_DOUBLE, GLdouble)
    glLoadIdentity();
}

static void every_interleaved_format_finds_its_position(void) {
    static const struct { GLenum format; int before, size; } formats[] = {
        {GL_V2F, 0, 2}, {GL_V3F, 0, 3}, {GL_C4UB_V2F, 1, 2}, {GL_C4UB_V3F, 1, 3}, {GL_C3F_V3F, 3, 3},
        {GL_N3F_V3F, 3, 3}, {GL_C4F_N3F_V3F, 7, 3}, {GL_T2F_V3F, 2, 3}, {GL_T4F_V4F, 4, 4},
        {GL_T2F_C4UB_V3F, 3, 3}, {GL_T2F_C3F_V3F, 5, 3}, {GL_T2F_N3F_V3F, 5, 3},
        {GL_T2F_C4F_N3F_V3F, 9, 3}, {GL_T4F_C4F_N3F_V4F, 11, 4}};
    for (size_t i = 0; i < COUNT(formats); i++) {
        const GLfloat position[] = {0.25, 0.25, 0.5, 2}, depth[] = {0.5, 0.75, 0.625};
        GLfloat data[30];
        int size = formats[i].size;
        for (int k = 0; k < 30; k++) data[k] = 9;
        memcpy(data + 2 * formats[i].before + size, position, size * sizeof *data);
        glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
        glInterleavedArrays(formats[i].format, 0, data);
        HITS(glDrawArrays(GL_POINTS, 1, 1), depth[size - 2], depth[size - 2]);
        glPopClientAttrib();
    }
    CHECK(!glIsEnabled(GL_COLOR_ARRAY) && integer(GL_VERTEX_ARRAY_TYPE) == GL_DOUBLE);
    RAISES(glPopClientAttrib(), GL_STACK_UNDERFLOW);
}

static void a_triangle_gives_one_record_however_it_is_sent(void) {
    static const GLubyte bytes[] = {0, 1, 2};
    static const GLushort shorts[] = {0, 1, 2};
    static const GLuint ints[] = {0, 1, 2};
    const GLint firsts[] = {0, 0}, counts[] = {2, 3};
    const void *starts[] = {ints, ints};
    GLuint expected[4], buffers[2], list = glGenLists(1);
    HITS(triangle(), 0.25, 0.75);
    memcpy(expected, words, sizeof expected);
#define SAME(drawing) (start(1), drawing, check(finish() == 1 && !memcmp(words, expected, 16), #drawing, __LINE__))
    glVertexPointer(3, GL_FLOAT, 0, corners);
    RAISES(glVertexPointer(5, GL_FLOAT, 0, NULL), GL_INVALID_VALUE);
    RAISES(glVertexPointer(3, GL_FLOAT, -1, NULL), GL_INVALID_VALUE);
    RAISES(glVertexPointer(3, UNKNOWN_ENUM, 0, NULL), GL_INVALID_ENUM);
    MISSES(RAISES(glDrawArrays(GL_TRIANGLES, 0, -1), GL_INVALID_VALUE));
    SAME(glDrawArrays(GL_TRIANGLES, 0, 3));
    SAME(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, bytes));
    SAME(glDrawRangeElements(GL_TRIANGLES, 0, 2, 3, GL_UNSIGNED_SHORT, shorts));
    SAME(glMultiDrawArrays(GL_TRIANGLES, firsts, counts, 2));
    SAME(glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, starts, 2));
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof shorts, shorts, GL_STATIC_DRAW);
    glVertexPointer(3, GL_FLOAT, 0, NULL);
    SAME(glDrawArrays(GL_TRIANGLES, 0, 3));
    SAME(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, NULL));
    MISSES(RAISES(glDrawArrays(GL_TRIANGLES, 1, 3), GL_INVALID_OPERATION));
    glNewList(list, GL_COMPILE);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glEndList();
    glDeleteBuffers(2, buffers);
    SAME(glCallList(list));
}

static void call_lists_reads_every_type(void) {
    static const GLubyte big_endian[] = {0, 0, 1, 2};
    glNewList(1000, GL_COMPILE);
    triangle();
    glEndList();
#define CALLS(name, pointer, value) HITS((glListBase(1000 - (value)), glCallLists(1, name, pointer)), 0.25, 0.75)
    CALLS(GL_BYTE, &(GLbyte){-3}, -3);
    CALLS(GL_UNSIGNED_BYTE, &(GLubyte){200}, 200);
    CALLS(GL_SHORT, &(GLshort){-300}, -300);
    CALLS(GL_UNSIGNED_SHORT, &(GLushort){300}, 300);
    CALLS(GL_INT, &(GLint){-70000}, -70000);
    CALLS(GL_UNSIGNED_INT, &(GLuint){300}, 300);
    CALLS(GL_FLOAT, &(GLfloat){300}, 300);
    CALLS(GL_2_BYTES, big_endian + 2, 258);
    CALLS(GL_3_BYTES, big_endian + 1, 258);
    CALLS(GL_4_BYTES, big_endian, 258);
    RAISES(glCallLists(1, UNKNOWN_ENUM, big_endian), GL_INVALID_ENUM);
    RAISES(glCallLists(-1, GL_BYTE, big_endian), GL_INVALID_VALUE);
}

static void evaluators_follow_their_strides(void) {
    /* A parabola whose top, at u = 0.5, is z = 0.5; and a plane from z = -0.5 to 0.5. */
    static const GLfloat curve[] = {-0.5, 0, 0, 9, 0, 0, 1, 9, 0.5, 0, 0};
    static const GLdouble patch[] = {0, 0, -0.5, 0, 0.5, 0, 0.5, 0, 0, 0.5, 0.5, 0.5};
    glMap1f(GL_MAP1_VERTEX_3, 0, 1, 4, 3, curve);
    glEnable(GL_MAP1_VERTEX_3);
    glMapGrid1f(2, 0, 1);
    POINT(glEvalCoord1f(0.5), 0.75);
    HITS(glEvalMesh1(GL_LINE, 0, 2), 0.5, 0.75);
    glMap2d(GL_MAP2_VERTEX_3, 0, 1, 6, 2, 0, 1, 3, 2, patch);
    glEnable(GL_MAP2_VERTEX_3);
    glMapGrid2d(2, 0, 1, 2, 0, 1);
    POINT(glEvalPoint2(1, 0), 0.375);
    HITS(glEvalMesh2(GL_FILL, 0, 2, 0, 2), 0.25, 0.75);
    RAISES(glMap1f(GL_MAP1_VERTEX_3, 0, 1, 2, 3, curve), GL_INVALID_VALUE);
}

static void toolkit_shapes_have_their_depths(void) {
    GLUquadric *quadric = gluNewQuadric();
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    gluSphere(quadric, 0.5, 8, 4);
    glEndList();
    gluDeleteQuadric(quadric);
    HITS(glCallList(list), 0.25, 0.75);
    HITS(glutSolidCube(1), 0.25, 0.75);
    HITS(glutWireSphere(0.5, 8, 4), 0.25, 0.75);
    HITS(glutSolidCone(0.25, 0.5, 8, 2), 0.5, 0.75);
    HITS(glutSolidTorus(0.25, 0.5, 4, 8), 0.375, 0.625);
    HITS(glutWireOctahedron(), 0, 1);
}

#ifndef __EMSCRIPTEN__ /* It has no GLU. */
static void our_calls_serve_as_tessellator_callbacks(void) {
    GLdouble outline[][3] = {{0, 0, -0.5}, {0.5, 0.25, 0}, {1, 0, 0.5}, {0.5, 1, 0}};
    GLUtesselator *tessellator = gluNewTess();
    gluTessCallback(tessellator, GLU_TESS_BEGIN, (GlpickFunction)glBegin);
    gluTessCallback(tessellator, GLU_TESS_VERTEX, (GlpickFunction)glVertex3dv);
    gluTessCallback(tessellator, GLU_TESS_END, glEnd);
    gluTessBeginPolygon(tessellator, NULL);
    gluTessBeginContour(tessellator);
    for (int i = 0; i < 4; i++) gluTessVertex(tessellator, outline[i], outline[i]);
    gluTessEndContour(tessellator);
    HITS(gluTessEndPolygon(tessellator), 0.25, 0.75);
    gluDeleteTess(tessellator);
}
#endif

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(every_type_size_and_stride_gives_the_same_vertex);
    RUN(every_interleaved_format_finds_its_position);
    RUN(a_triangle_gives_one_record_however_it_is_sent);
    RUN(call_lists_reads_every_type);
    RUN(evaluators_follow_their_strides);
    RUN(toolkit_shapes_have_their_depths);
#ifndef __EMSCRIPTEN__
    RUN(our_calls_serve_as_tessellator_callbacks);
#endif
    CHECK(!glpickGetUnhandledCall(0));
    return close_context();
}
