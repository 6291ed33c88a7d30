/* Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library. */

/* An OpenGL 1.x program that uses every call of glpick's own. Its argument is the context: none,
 * core, es or compatibility. It names each check that fails, and exits with 1 if any did.
 *
 * With identity matrices, the point (x, y, z) is drawn at (32 + 32x, 32 + 32y) with a depth of
 * (z + 1) / 2. GLUT's shapes are left out on a compatibility context, where GLUT must be running. */
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/glu.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <glpick/compat.h>

enum { SIZE = 64, WORDS = 64 };

static const char *kind;
static int failures;
static GLuint words[WORDS];

static int check(int holds, const char *what, int line) {
    if (!holds) printf("on %s, line %d: %s\n", kind, line, what), failures++;
    return holds;
}

#define CHECK(condition) check(!!(condition), #condition, __LINE__)
#define REQUIRE(condition) (CHECK(condition) ? (void)0 : exit(1))
#define RAISES(call, error) (call, check(glGetError() == error, #call, __LINE__))
#define COUNT(drawing) (start(WORDS), drawing, glRenderMode(GL_RENDER))
#define MISSES(drawing) check(COUNT(drawing) == 0, #drawing, __LINE__)
#define HITS(drawing, least, greatest) \
    check(COUNT(drawing) == 1 && is_record(words, 1, least, greatest), #drawing, __LINE__)
#define BETWEEN(mode, calls) (glBegin(mode), calls, glEnd())
#define POINT(call) BETWEEN(GL_POINTS, call)
#define UNDER(calls) (glPushMatrix(), calls, glPopMatrix())
#define RUN(rule) (rule(), check(glGetError() == GL_NO_ERROR, #rule " left an error", __LINE__))

static int on(const char *name) { return !strcmp(kind, name); }

static int near(double a, double b) { return fabs(a - b) <= 1e-5; }

static GLint integer(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

static void start(GLsizei size) {
    memset(words, 0, sizeof words);
    glSelectBuffer(size, words);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(1);
}

static int is_record(const GLuint *record, GLuint name, double least, double greatest) {
    return record[0] == 1 && near(record[1] / 4294967295.0, least) &&
           near(record[2] / 4294967295.0, greatest) && record[3] == name;
}

/* Counter-clockwise, with depths from 0.25 to 0.75. */
static const GLfloat corners[3][3] = {{-1, -1, -0.5f}, {1, -1, 0.5f}, {0, 1, 0}};

static void triangle(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glVertex3fv(corners[i]);
    glEnd();
}

/* Square 2, at a depth of 0.25, hides square 1, at 0.75. */
static void two_squares(void) {
    glLoadName(1);
    UNDER((glTranslatef(0, 0, 0.5f), glRectf(-0.5f, -0.5f, 0.5f, 0.5f)));
    glLoadName(2);
    UNDER((glTranslated(0, 0, -0.5), glRectd(-0.5, -0.5, 0.5, 0.5)));
}

static int are_two_squares(const GLuint *records) {
    return is_record(records, 1, 0.75, 0.75) && is_record(records + 4, 2, 0.25, 0.25);
}

static void open_driver(void) {
    int es = on("es"), core = on("core");
    const EGLint es_3[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint core_33[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    const EGLint format[] = {EGL_RENDERABLE_TYPE, es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                             EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                             EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    const EGLint extent[] = {EGL_WIDTH, SIZE, EGL_HEIGHT, SIZE, EGL_NONE};
    REQUIRE(es || core || on("compatibility"));

    /* Mesa would otherwise give its newest version, and hide a need for more than the minimum. */
    if (core) setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    if (es) setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint configs = 0;
    REQUIRE(eglInitialize(display, NULL, NULL));
    REQUIRE(eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API));
    REQUIRE(eglChooseConfig(display, format, &config, 1, &configs) && configs);
    EGLContext context = eglCreateContext(display, config, NULL, es ? es_3 : core ? core_33 : NULL);
    EGLSurface surface = eglCreatePbufferSurface(display, config, extent);
    REQUIRE(context && eglMakeCurrent(display, surface, surface, context));
}

static void records(void) {
    const GLuint nested[] = {2, 0x40000000, 0xBFFFFFFF, 1, 7, 0, 0x40000000, 0xBFFFFFFF};
    CHECK(COUNT((glPushName(7), triangle(), glPopName(), glPopName(), triangle())) == 2);
    CHECK(!memcmp(words, nested, sizeof nested));

    GLuint again[8];
    start(5);
    CHECK(integer(GL_RENDER_MODE) == GL_SELECT && integer(GL_NAME_STACK_DEPTH) == 1);
    two_squares();
    CHECK(glRenderMode(GL_RENDER) == -1 && words[4] == 1 && words[5] == 0);
    CHECK(glpickGetHitCount() == 2 && glpickGetWordsNeeded() == 8);
    CHECK(glpickWriteSelectBuffer(again, 7) == -1);
    CHECK(glpickWriteSelectBuffer(again, 8) == 2 && are_two_squares(again));
}

static void errors(void) {
    RAISES(glPopMatrix(), GL_STACK_UNDERFLOW);
    RAISES(glEnd(), GL_INVALID_OPERATION);
    RAISES(glMatrixMode(0x7777), GL_INVALID_ENUM);
    RAISES(glSelectBuffer(-1, words), GL_INVALID_VALUE);
    start(WORDS);
    glPopName();
    RAISES(glPopName(), GL_STACK_UNDERFLOW);
    RAISES(glLoadName(1), GL_INVALID_OPERATION);
    CHECK(glRenderMode(GL_RENDER) == 0);
}

static void options(void) {
    int with_gl = !on("none");
    CHECK(glpickSetEngine(GLPICK_ENGINE_CPU) == 1 && glpickGetEngine() == GLPICK_ENGINE_CPU);
    CHECK(glpickSetEngine(-1) == 0 && glpickGetLastError() && *glpickGetLastError());
    CHECK(glpickSetEngine(GLPICK_ENGINE_GPU) == with_gl);
    CHECK(glpickGetEngine() == (with_gl ? GLPICK_ENGINE_GPU : GLPICK_ENGINE_CPU));
    CHECK(COUNT(two_squares()) == 2 && are_two_squares(words));
    CHECK(glpickSetEngine(GLPICK_ENGINE_AUTO) == 1);

    CHECK(glpickSetVisibleOnly(1) == with_gl);
    if (with_gl) {
        CHECK(COUNT(two_squares()) == 1 && is_record(words, 2, 0.25, 0.25));
        CHECK(glpickSetVisibleOnly(0) == 1);
    }

    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    HITS(glRecti(-2, -2, 2, 2), 0.5, 0.5);
    CHECK(glpickSetPolygonModeSelects(1) == 1);
    MISSES(glRects(-2, -2, 2, 2));
    CHECK(glpickSetPolygonModeSelects(0) == 1);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

static void matrices(void) {
    const GLdouble shift[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0.5, 1};
    const GLfloat transposed[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0.5f, 0, 0, 0, 1};
    HITS(UNDER((glLoadMatrixd(shift), triangle())), 0.5, 1);
    HITS(UNDER((glMultMatrixd(shift), glScalef(1, 1, 0.5f), triangle())), 0.625, 0.875);
    HITS(UNDER((glMultTransposeMatrixf(transposed), triangle())), 0.5, 1);
    HITS(UNDER((glRotatef(90, 1, 0, 0), POINT(glVertex2f(0, 0.5f)))), 0.75, 0.75);
    HITS(UNDER((glOrtho(-1, 1, -1, 1, 1, 5), POINT(glVertex3i(0, 0, -2)))), 0.25, 0.25);
    HITS(UNDER((glFrustum(-1, 1, -1, 1, 1, 3), POINT(glVertex3s(0, 0, -2)))), 0.75, 0.75);
    HITS(UNDER((gluOrtho2D(0, 9, 0, 9), POINT(glVertex3d(5, 5, 0.5)))), 0.25, 0.25);

    /* The old tutorials' pick. The square is two units away, and over the pixels from 24 to 40. */
    GLint viewport[4];
    GLdouble modelview[16], projection[16], x, y, z;
    glGetIntegerv(GL_VIEWPORT, viewport);
    gluLookAt(0, 0, 2, 0, 0, 0, 0, 1, 0);
    glMatrixMode(GL_PROJECTION);
    HITS(UNDER((gluPickMatrix(41, 32, 4, 4, viewport), gluPerspective(90, 1, 1, 3),
                glRectd(-0.5, -0.5, 0.5, 0.5))), 0.75, 0.75);
    MISSES(UNDER((gluPickMatrix(43, 32, 4, 4, viewport), gluPerspective(90, 1, 1, 3),
                  glRectd(-0.5, -0.5, 0.5, 0.5))));
    UNDER((gluPerspective(90, 1, 1, 3), glGetDoublev(GL_PROJECTION_MATRIX, projection)));
    glMatrixMode(GL_MODELVIEW);
    glGetDoublev(GL_MODELVIEW_MATRIX, modelview);
    glLoadIdentity();
    CHECK(gluProject(0.5, 0, 0, modelview, projection, viewport, &x, &y, &z));
    CHECK(near(x, 40) && near(y, 32) && near(z, 0.75));
    CHECK(gluUnProject(40, 32, 0.75, modelview, projection, viewport, &x, &y, &z));
    CHECK(near(x, 0.5) && near(y, 0) && near(z, 0));
}

static void clipping_and_culling(void) {
    GLdouble plane[4] = {0, 0, -1, 0};
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glClipPlane(GL_CLIP_PLANE1, plane);
    glEnable(GL_CLIP_PLANE1);
    HITS(triangle(), 0.25, 0.5);
    glGetClipPlane(GL_CLIP_PLANE0, plane);
    CHECK(plane[2] == 0);
    glDepthRange(0.5, 1);
    HITS(triangle(), 0.625, 0.75);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    MISSES(triangle());
    glFrontFace(GL_CW);
    HITS(triangle(), 0.625, 0.75);
    glPopAttrib();
    CHECK(!glIsEnabled(GL_CULL_FACE) && integer(GL_FRONT_FACE) == GL_CCW);
    HITS(triangle(), 0.25, 0.75);
}

static void vertices(void) {
    const GLubyte bytes[] = {0, 1, 2};
    const GLushort shorts[] = {0, 1, 2};
    const GLint first = 1;
    const GLsizei count = 2;
    HITS(POINT(glVertex4d(0, 0, 1, 2)), 0.75, 0.75);
    HITS(POINT((glColor3ub(9, 9, 9), glNormal3f(0, 0, 1), glTexCoord2f(0, 0), glVertex2i(0, 0))),
         0.5, 0.5);
    HITS(glRasterPos3f(0, 0, 0.5f), 0.75, 0.75);
    HITS(glWindowPos3d(5, 5, 0.25), 0.25, 0.25);

    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, 0, corners);
    HITS(glDrawArrays(GL_POLYGON, 0, 3), 0.25, 0.75);
    HITS(glDrawElements(GL_LINES, 2, GL_UNSIGNED_BYTE, bytes + 1), 0.5, 0.75);
    HITS(glDrawRangeElements(GL_TRIANGLE_FAN, 0, 2, 3, GL_UNSIGNED_SHORT, shorts), 0.25, 0.75);
    HITS(glMultiDrawArrays(GL_LINE_STRIP, &first, &count, 1), 0.5, 0.75);
    HITS(POINT(glArrayElement(2)), 0.5, 0.5);
    glDisableClientState(GL_VERTEX_ARRAY);
    CHECK(!glIsEnabled(GL_VERTEX_ARRAY));
    glInterleavedArrays(GL_V3F, 0, corners);
    HITS(glDrawArrays(GL_LINE_LOOP, 0, 3), 0.25, 0.75);

    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexPointer(3, GL_FLOAT, 0, NULL);
    HITS(glDrawArrays(GL_TRIANGLES, 0, 3), 0.25, 0.75);
    glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof corners[2], corners[2]);
    HITS(glDrawArrays(GL_POINTS, 0, 3), 0.5, 0.75);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glPopClientAttrib();
    glDeleteBuffers(1, &buffer);
    CHECK(!glIsEnabled(GL_VERTEX_ARRAY));
}

static void lists(void) {
    const GLubyte offsets[] = {0, 1};
    GLuint list = glGenLists(2);
    glNewList(list, GL_COMPILE);
    two_squares();
    glEndList();
    glNewList(list + 1, GL_COMPILE_AND_EXECUTE);
    glCallList(list);
    glEndList();
    glListBase(list);
    CHECK(COUNT(glCallLists(2, GL_UNSIGNED_BYTE, offsets)) == 4 && are_two_squares(words + 8));
    glListBase(0);

    GlpickContext *owner = glpickGetCurrentContext(), *other = glpickCreateContext(NULL);
    REQUIRE(other && glpickMakeCurrent(other) == 1);
    CHECK(!glIsList(list));
    CHECK(glpickShareLists(owner) == 1);
    CHECK(COUNT(glCallList(list + 1)) == 2 && are_two_squares(words));
    glpickDestroyContext(other);
    REQUIRE(glpickMakeCurrent(owner) == 1);

    glDeleteLists(list, 1);
    CHECK(!glIsList(list) && glIsList(list + 1));
}

static void shapes(void) {
    GLUquadric *quadric = gluNewQuadric();
    gluQuadricNormals(quadric, GLU_FLAT);
    gluQuadricOrientation(quadric, GLU_INSIDE);
    gluQuadricTexture(quadric, GL_TRUE);
    HITS(gluSphere(quadric, 0.5, 8, 4), 0.25, 0.75);
    HITS(gluDisk(quadric, 0.1, 0.5, 8, 2), 0.5, 0.5);
    gluQuadricDrawStyle(quadric, GLU_LINE);
    HITS(gluCylinder(quadric, 0.5, 0.25, 0.5, 8, 2), 0.5, 0.75);
    HITS(gluPartialDisk(quadric, 0.1, 0.5, 8, 2, 0, 90), 0.5, 0.5);
    gluDeleteQuadric(quadric);

    /* Both maps have z = u - 0.5. */
    const GLfloat points[] = {0, 0, -0.5f, 0, 0, 0.5f, 0, 0.5f, -0.5f, 0, 0.5f, 0.5f};
    glMap1f(GL_MAP1_VERTEX_3, 0, 1, 3, 2, points);
    glMap2f(GL_MAP2_VERTEX_3, 0, 1, 3, 2, 0, 1, 6, 2, points);
    glEnable(GL_MAP1_VERTEX_3);
    glEnable(GL_MAP2_VERTEX_3);
    glMapGrid1f(4, 0, 1);
    glMapGrid2d(4, 0, 1, 2, 0, 1);
    HITS(glEvalMesh1(GL_LINE, 0, 2), 0.25, 0.5);
    HITS(glEvalMesh2(GL_FILL, 2, 4, 0, 2), 0.5, 0.75);
    HITS(POINT((glEvalCoord1f(0.25f), glEvalPoint2(3, 1))), 0.375, 0.625);

    if (on("compatibility")) return;
    HITS(glutSolidCube(1), 0.25, 0.75);
    HITS(glutWireSphere(0.5, 8, 4), 0.25, 0.75);
    HITS(glutSolidCone(0.25, 0.5, 8, 2), 0.5, 0.75);
    HITS(glutSolidTorus(0.25, 0.5, 4, 8), 0.375, 0.625);
    HITS(UNDER((glScaled(0.5, 0.5, 0.5), glutWireOctahedron())), 0.25, 0.75);
}

static void feedback(void) {
    const GLfloat expected[] = {GL_PASS_THROUGH_TOKEN, 7, GL_POINT_TOKEN, 48, 16, 0.75f};
    static GLfloat values[16];
    glFeedbackBuffer(16, GL_3D, values);
    glRenderMode(GL_FEEDBACK);
    glPassThrough(7);
    POINT(glVertex3f(0.5f, -0.5f, 0.5f));
    CHECK(glRenderMode(GL_RENDER) == 6 && !memcmp(values, expected, sizeof expected));
}

static int centre_is(int red, int green, int blue) {
    GLubyte pixel[4];
    glReadPixels(SIZE / 2, SIZE / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return abs(pixel[0] - red) <= 3 && abs(pixel[1] - green) <= 3 && abs(pixel[2] - blue) <= 3;
}

static void picture(void) {
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glColor3f(1, 0, 0);
    HITS(triangle(), 0.25, 0.75);
    CHECK(centre_is(0, 0, 255));
    CHECK(glpickSetBatching(1) == 1);
    triangle();
    glFlush();
    CHECK(centre_is(255, 0, 0));
    CHECK(glpickSetBatching(0) == 1);

    /* Light 0 shines straight at it, and the ambient light adds 0.2 times 0.2. */
    const GLfloat diffuse[] = {0, 0.5f, 0, 1};
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glShadeModel(GL_FLAT);
    glMaterialfv(GL_FRONT, GL_DIFFUSE, diffuse);
    glNormal3f(0, 0, 1);
    triangle();
    CHECK(centre_is(10, 138, 10));
    glDisable(GL_LIGHTING);

    const GLubyte texel[] = {255, 255, 0, 255};
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glEnable(GL_TEXTURE_2D);
    triangle();
    CHECK(centre_is(255, 255, 0));
    glDisable(GL_TEXTURE_2D);
    glDeleteTextures(1, &texture);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    kind = argv[1];
    CHECK(glpickGetVersion() >= GLPICK_VERSION);
    CHECK(!glpickGetCurrentContext() && !glpickGetLastError());
    if (!on("none")) open_driver();
    GlpickContext *context = glpickCreateContext(on("none") ? NULL : eglGetProcAddress);
    REQUIRE(context && !glpickGetCurrentContext() && glpickMakeCurrent(context) == 1);
    CHECK(glpickGetCurrentContext() == context);
    glViewport(0, 0, SIZE, SIZE);

    RUN(records);
    RUN(errors);
    RUN(options);
    RUN(matrices);
    RUN(clipping_and_culling);
    RUN(vertices);
    RUN(lists);
    RUN(shapes);
    RUN(feedback);
    if (!on("none")) RUN(picture);
    /* All of the above is documented as handled. */
    CHECK(!glpickGetUnhandledCall(0));

    CHECK(glpickMakeCurrent(NULL) == 1 && !glpickGetCurrentContext());
    CHECK(glpickSetEngine(GLPICK_ENGINE_CPU) == 0);
    CHECK(glpickMakeCurrent(context) == 1);
    glpickDestroyContext(context);
    glpickDestroyContext(NULL);
    return failures > 0;
}
