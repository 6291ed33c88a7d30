/* glpick: OpenGL 1.x selection on any context, or on none.
 *
 * Generated from the table in ffi/capi/src/table by `make headers`.
 *
 * This header uses plain C types, so it may come before or after any GL header. Each OpenGL, GLU
 * and GLUT call is here with `glpick_` in front; <glpick/compat.h> gives them their old names.
 */
#ifndef GLPICK_H
#define GLPICK_H

#include <stddef.h>

/* A million times the major version, plus a thousand times the minor, plus the patch. */
#define GLPICK_VERSION 1000

#ifdef _WIN32
#define GLPICK_CALL __stdcall
#else
#define GLPICK_CALL
#endif

/* Programs make millions of these calls in a pick, so each is spared a jump. */
#if defined(__GNUC__) && __GNUC__ >= 6 && defined(__ELF__)
#define GLPICK_DIRECT __attribute__((__noplt__))
#else
#define GLPICK_DIRECT
#endif

#ifdef __cplusplus
class GLUnurbs;
class GLUquadric;
#define GLPICK_TAG
extern "C" {
#else
struct GLUnurbs;
struct GLUquadric;
#define GLPICK_TAG struct
#endif

/* The state of one OpenGL 1.x context: matrices, names, arrays and display lists. */
typedef struct GlpickContext GlpickContext;

/* Any function. */
typedef void(GLPICK_CALL *GlpickFunction)(void);

/* Gives the address of a GL function, as glfwGetProcAddress, glutGetProcAddress and
 * eglGetProcAddress do. One that returns void *, as SDL 2's does, needs a cast to this type. */
typedef GlpickFunction(GLPICK_CALL *GlpickLoader)(const char *name);

/* For glpickSetEngine. A context starts with AUTO, for which the environment may choose:
 * GLPICK_ENGINE=cpu or gpu. */
enum { GLPICK_ENGINE_AUTO = 0, GLPICK_ENGINE_CPU = 1, GLPICK_ENGINE_GPU = 2 };

/* The GLPICK_VERSION of the library that is running, which may be later than the header's. */
int GLPICK_CALL glpickGetVersion(void);

/* Makes a context over the GL context that is current, of any profile, or over no GL at all if
 * `loader` is NULL. It is not current yet. On failure it returns NULL, and says why on stderr.
 * With libglpick-gl, a GL context has one already, which is returned and is never freed. */
GlpickContext *GLPICK_CALL glpickCreateContext(GlpickLoader loader);

/* Frees a context, unless another thread has it current. If this thread has, its GL objects are
 * deleted too; otherwise they go with the GL context. NULL does nothing. */
void GLPICK_CALL glpickDestroyContext(GlpickContext *context);

/* Binds a context to the calling thread, or none for NULL. The GL context that it was made over
 * must be current whenever it is used. Returns 0 if another thread has it. */
int GLPICK_CALL glpickMakeCurrent(GlpickContext *context);

/* The calling thread's context, or NULL. The calls below act on it, and with none they fail and
 * return 0 or NULL. Those that share or set something return 1 on success. */
GlpickContext *GLPICK_CALL glpickGetCurrentContext(void);

/* Gives up this context's display lists for those of `other`, as when GL contexts share
 * objects. Returns 0 on failure. */
int GLPICK_CALL glpickShareLists(GlpickContext *other);

/* Chooses where selection clips: a GLPICK_ENGINE_ value. Returns 0, and keeps the engine that
 * it had, if that one cannot run or a selection is under way. */
int GLPICK_CALL glpickSetEngine(int engine);

/* The engine that clips: GLPICK_ENGINE_CPU or GLPICK_ENGINE_GPU. */
int GLPICK_CALL glpickGetEngine(void);

/* How often this context has read a buffer object back from the driver. Each read may make a GPU
 * finish its work first. */
size_t GLPICK_CALL glpickCountBufferReads(void);

/* Makes later selections report only what can be seen. Returns 0 with no GL, or while selecting. */
int GLPICK_CALL glpickSetVisibleOnly(int on);

/* Makes glPolygonMode apply in selection, as it does in Mesa, so that a wireframe is picked by
 * its edges. OpenGL says that it does not, and that is the default. */
int GLPICK_CALL glpickSetPolygonModeSelects(int on);

/* Lets core and ES hold drawing back, to join it up. Any call that glpick passes to the driver
 * draws it first; before one that goes around glpick, such as a buffer swap, call glFlush. */
int GLPICK_CALL glpickSetBatching(int on);

/* For compat.h, which asks before wglUseFontBitmaps and wglUseFontOutlines. They make their lists in
 * the driver, so this reports them and returns 0 unless the context is a compatibility one. */
int GLPICK_CALL glpickAllowFontLists(void);

/* How many records the last selection made, even if they overflowed its buffer. */
size_t GLPICK_CALL glpickGetHitCount(void);

/* How many words all the records of the last selection take. */
size_t GLPICK_CALL glpickGetWordsNeeded(void);

/* Writes the last selection's records again, so that an overflow needs no second pick. Returns
 * what glRenderMode would have with this buffer: their number, or -1 if they do not fit. */
int GLPICK_CALL glpickWriteSelectBuffer(unsigned *buffer, size_t capacity);

/* The calls that could have changed the hits or the picture and were not handled, each once,
 * oldest first. Returns NULL past the last. The text lasts as long as the context. */
const char *GLPICK_CALL glpickGetUnhandledCall(size_t index);

/* Why the last of this thread's glpick calls or selections to fail did so, or NULL. It needs no
 * context, and lasts until the next failure. Misuse of OpenGL goes to glGetError instead. */
const char *GLPICK_CALL glpickGetLastError(void);

/* Selection and feedback */
GLPICK_DIRECT int GLPICK_CALL glpick_glRenderMode(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glSelectBuffer(int size, unsigned *buffer);
GLPICK_DIRECT void GLPICK_CALL glpick_glInitNames(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glPushName(unsigned name);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadName(unsigned name);
GLPICK_DIRECT void GLPICK_CALL glpick_glPopName(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glFeedbackBuffer(int size, unsigned type, float *buffer);
GLPICK_DIRECT void GLPICK_CALL glpick_glPassThrough(float token);

/* Matrices, clipping and culling */
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixMode(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glPushMatrix(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glPopMatrix(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadIdentity(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glFrustum(double left, double right, double bottom, double top, double near_plane, double far_plane);
GLPICK_DIRECT void GLPICK_CALL glpick_glOrtho(double left, double right, double bottom, double top, double near_plane, double far_plane);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadMatrixd(const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadMatrixf(const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadTransposeMatrixd(const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glLoadTransposeMatrixf(const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultMatrixd(const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultMatrixf(const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultTransposeMatrixd(const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultTransposeMatrixf(const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glTranslated(double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glTranslatef(float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRotated(double angle, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRotatef(float angle, float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glScaled(double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glScalef(float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixPushEXT(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixPopEXT(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixLoadIdentityEXT(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixFrustumEXT(unsigned mode, double left, double right, double bottom, double top, double near_plane, double far_plane);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixOrthoEXT(unsigned mode, double left, double right, double bottom, double top, double near_plane, double far_plane);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixLoaddEXT(unsigned mode, const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixLoadfEXT(unsigned mode, const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixLoadTransposedEXT(unsigned mode, const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixLoadTransposefEXT(unsigned mode, const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixMultdEXT(unsigned mode, const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixMultfEXT(unsigned mode, const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixMultTransposedEXT(unsigned mode, const double *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixMultTransposefEXT(unsigned mode, const float *m);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixTranslatedEXT(unsigned mode, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixTranslatefEXT(unsigned mode, float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixRotatedEXT(unsigned mode, double angle, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixRotatefEXT(unsigned mode, float angle, float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixScaledEXT(unsigned mode, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glMatrixScalefEXT(unsigned mode, float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glViewport(int x, int y, int width, int height);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthRange(double start, double end);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthRangef(float start, float end);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthRangeIndexed(unsigned index, double start, double end);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthRangeArrayv(unsigned first, int count, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glClipControl(unsigned origin, unsigned depth);
GLPICK_DIRECT void GLPICK_CALL glpick_glClipPlane(unsigned plane, const double *equation);
GLPICK_DIRECT void GLPICK_CALL glpick_glCullFace(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glFrontFace(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glPolygonMode(unsigned face, unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnable(unsigned cap);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisable(unsigned cap);
GLPICK_DIRECT void GLPICK_CALL glpick_glPushAttrib(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glPopAttrib(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glUseProgram(unsigned program);
GLPICK_DIRECT void GLPICK_CALL glpick_glBindProgramPipeline(unsigned pipeline);
GLPICK_DIRECT void GLPICK_CALL glpick_glDeleteProgramPipelines(int n, const unsigned *pipelines);

/* Vertices and the raster position */
GLPICK_DIRECT void GLPICK_CALL glpick_glBegin(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnd(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2d(double x, double y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2f(float x, float y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2i(int x, int y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2s(short x, short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3d(double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3f(float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3i(int x, int y, int z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3s(short x, short y, short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4d(double x, double y, double z, double w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4f(float x, float y, float z, float w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4i(int x, int y, int z, int w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4s(short x, short y, short z, short w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1d(unsigned index, double x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1f(unsigned index, float x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1fv(unsigned index, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1s(unsigned index, short x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1sv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2d(unsigned index, double x, double y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2f(unsigned index, float x, float y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2fv(unsigned index, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2s(unsigned index, short x, short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2sv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3d(unsigned index, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3f(unsigned index, float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3fv(unsigned index, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3s(unsigned index, short x, short y, short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3sv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4d(unsigned index, double x, double y, double z, double w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4f(unsigned index, float x, float y, float z, float w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4fv(unsigned index, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4s(unsigned index, short x, short y, short z, short w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4sv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4bv(unsigned index, const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4iv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4ubv(unsigned index, const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4usv(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4uiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nub(unsigned index, unsigned char x, unsigned char y, unsigned char z, unsigned char w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nbv(unsigned index, const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nsv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Niv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nubv(unsigned index, const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nusv(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4Nuiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP2ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP2uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP3ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP3uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP4ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexP4uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP1ui(unsigned index, unsigned type, unsigned char normalized, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP1uiv(unsigned index, unsigned type, unsigned char normalized, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP2ui(unsigned index, unsigned type, unsigned char normalized, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP2uiv(unsigned index, unsigned type, unsigned char normalized, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP3ui(unsigned index, unsigned type, unsigned char normalized, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP3uiv(unsigned index, unsigned type, unsigned char normalized, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP4ui(unsigned index, unsigned type, unsigned char normalized, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribP4uiv(unsigned index, unsigned type, unsigned char normalized, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2hNV(unsigned short x, unsigned short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex2hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3hNV(unsigned short x, unsigned short y, unsigned short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex3hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4hNV(unsigned short x, unsigned short y, unsigned short z, unsigned short w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertex4hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1hNV(unsigned index, unsigned short x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib1hvNV(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribs1hvNV(unsigned index, int n, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2hNV(unsigned index, unsigned short x, unsigned short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib2hvNV(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribs2hvNV(unsigned index, int n, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3hNV(unsigned index, unsigned short x, unsigned short y, unsigned short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib3hvNV(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribs3hvNV(unsigned index, int n, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4hNV(unsigned index, unsigned short x, unsigned short y, unsigned short z, unsigned short w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttrib4hvNV(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribs4hvNV(unsigned index, int n, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glPrimitiveRestartNV(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectd(double x1, double y1, double x2, double y2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectf(float x1, float y1, float x2, float y2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRecti(int x1, int y1, int x2, int y2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRects(short x1, short y1, short x2, short y2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectdv(const double *v1, const double *v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectfv(const float *v1, const float *v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectiv(const int *v1, const int *v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRectsv(const short *v1, const short *v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2d(double x, double y);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2f(float x, float y);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2i(int x, int y);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2s(short x, short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos2sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3d(double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3f(float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3i(int x, int y, int z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3s(short x, short y, short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4d(double x, double y, double z, double w);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4f(float x, float y, float z, float w);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4i(int x, int y, int z, int w);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4s(short x, short y, short z, short w);
GLPICK_DIRECT void GLPICK_CALL glpick_glRasterPos4sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2d(double x, double y);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2f(float x, float y);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2i(int x, int y);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2s(short x, short y);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos2sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3d(double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3f(float x, float y, float z);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3i(int x, int y, int z);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3s(short x, short y, short z);
GLPICK_DIRECT void GLPICK_CALL glpick_glWindowPos3sv(const short *v);

/* Vertex attributes */
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3d(double red, double green, double blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3f(float red, float green, float blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4d(double red, double green, double blue, double alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4f(float red, float green, float blue, float alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3b(signed char red, signed char green, signed char blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3bv(const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4b(signed char red, signed char green, signed char blue, signed char alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4bv(const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3ub(unsigned char red, unsigned char green, unsigned char blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3ubv(const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4ub(unsigned char red, unsigned char green, unsigned char blue, unsigned char alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4ubv(const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3s(short red, short green, short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4s(short red, short green, short blue, short alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3us(unsigned short red, unsigned short green, unsigned short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3usv(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4us(unsigned short red, unsigned short green, unsigned short blue, unsigned short alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4usv(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3i(int red, int green, int blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4i(int red, int green, int blue, int alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3ui(unsigned red, unsigned green, unsigned blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3uiv(const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4ui(unsigned red, unsigned green, unsigned blue, unsigned alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4uiv(const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3d(double nx, double ny, double nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3f(float nx, float ny, float nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3b(signed char nx, signed char ny, signed char nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3bv(const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3s(short nx, short ny, short nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3i(int nx, int ny, int nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1d(double s);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1f(float s);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1i(int s);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1s(short s);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2d(double s, double t);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2f(float s, float t);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2i(int s, int t);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2s(short s, short t);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3d(double s, double t, double r);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3f(float s, float t, float r);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3i(int s, int t, int r);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3s(short s, short t, short r);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4d(double s, double t, double r, double q);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4f(float s, float t, float r, float q);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4i(int s, int t, int r, int q);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4s(short s, short t, short r, short q);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1d(unsigned target, double s);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1dv(unsigned target, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1f(unsigned target, float s);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1fv(unsigned target, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1i(unsigned target, int s);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1iv(unsigned target, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1s(unsigned target, short s);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1sv(unsigned target, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2d(unsigned target, double s, double t);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2dv(unsigned target, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2f(unsigned target, float s, float t);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2fv(unsigned target, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2i(unsigned target, int s, int t);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2iv(unsigned target, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2s(unsigned target, short s, short t);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2sv(unsigned target, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3d(unsigned target, double s, double t, double r);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3dv(unsigned target, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3f(unsigned target, float s, float t, float r);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3fv(unsigned target, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3i(unsigned target, int s, int t, int r);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3iv(unsigned target, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3s(unsigned target, short s, short t, short r);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3sv(unsigned target, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4d(unsigned target, double s, double t, double r, double q);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4dv(unsigned target, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4f(unsigned target, float s, float t, float r, float q);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4fv(unsigned target, const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4i(unsigned target, int s, int t, int r, int q);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4iv(unsigned target, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4s(unsigned target, short s, short t, short r, short q);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4sv(unsigned target, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glEdgeFlag(unsigned char flag);
GLPICK_DIRECT void GLPICK_CALL glpick_glEdgeFlagv(const unsigned char *flag);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexd(double index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexdv(const double *index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexf(float index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexfv(const float *index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexi(int index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexiv(const int *index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexs(short index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexsv(const short *index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexub(unsigned char index);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexubv(const unsigned char *index);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3b(signed char red, signed char green, signed char blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3bv(const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3d(double red, double green, double blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3dv(const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3f(float red, float green, float blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3fv(const float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3i(int red, int green, int blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3iv(const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3s(short red, short green, short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3sv(const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3ub(unsigned char red, unsigned char green, unsigned char blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3ubv(const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3ui(unsigned red, unsigned green, unsigned blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3uiv(const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3us(unsigned short red, unsigned short green, unsigned short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3usv(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordd(double coord);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoorddv(const double *coord);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordf(float coord);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordfv(const float *coord);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorP3ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorP3uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorP4ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorP4uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormalP3ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormalP3uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP1ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP1uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP2ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP2uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP3ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP3uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP4ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordP4uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP1ui(unsigned target, unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP1uiv(unsigned target, unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP2ui(unsigned target, unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP2uiv(unsigned target, unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP3ui(unsigned target, unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP3uiv(unsigned target, unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP4ui(unsigned target, unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoordP4uiv(unsigned target, unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColorP3ui(unsigned type, unsigned value);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColorP3uiv(unsigned type, const unsigned *value);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3hNV(unsigned short red, unsigned short green, unsigned short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor3hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4hNV(unsigned short red, unsigned short green, unsigned short blue, unsigned short alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glColor4hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3hNV(unsigned short nx, unsigned short ny, unsigned short nz);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormal3hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1hNV(unsigned short s);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord1hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2hNV(unsigned short s, unsigned short t);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord2hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3hNV(unsigned short s, unsigned short t, unsigned short r);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord3hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4hNV(unsigned short s, unsigned short t, unsigned short r, unsigned short q);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoord4hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1hNV(unsigned target, unsigned short s);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord1hvNV(unsigned target, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2hNV(unsigned target, unsigned short s, unsigned short t);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord2hvNV(unsigned target, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3hNV(unsigned target, unsigned short s, unsigned short t, unsigned short r);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord3hvNV(unsigned target, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4hNV(unsigned target, unsigned short s, unsigned short t, unsigned short r, unsigned short q);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiTexCoord4hvNV(unsigned target, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3hNV(unsigned short red, unsigned short green, unsigned short blue);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColor3hvNV(const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordhNV(unsigned short coord);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordhvNV(const unsigned short *v);

/* Integer and 64-bit attributes, which are reported where they give a vertex */
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI1i(unsigned index, int x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI1iv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI2i(unsigned index, int x, int y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI2iv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI3i(unsigned index, int x, int y, int z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI3iv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4i(unsigned index, int x, int y, int z, int w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4iv(unsigned index, const int *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI1ui(unsigned index, unsigned x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI1uiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI2ui(unsigned index, unsigned x, unsigned y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI2uiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI3ui(unsigned index, unsigned x, unsigned y, unsigned z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI3uiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4ui(unsigned index, unsigned x, unsigned y, unsigned z, unsigned w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4uiv(unsigned index, const unsigned *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4bv(unsigned index, const signed char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4sv(unsigned index, const short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4ubv(unsigned index, const unsigned char *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribI4usv(unsigned index, const unsigned short *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL1d(unsigned index, double x);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL1dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL2d(unsigned index, double x, double y);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL2dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL3d(unsigned index, double x, double y, double z);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL3dv(unsigned index, const double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL4d(unsigned index, double x, double y, double z, double w);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexAttribL4dv(unsigned index, const double *v);

/* Arrays and buffer objects */
GLPICK_DIRECT void GLPICK_CALL glpick_glEnableClientState(unsigned array);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisableClientState(unsigned array);
GLPICK_DIRECT void GLPICK_CALL glpick_glClientActiveTexture(unsigned texture);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexPointer(int size, unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorPointer(int size, unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordPointer(int size, unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glSecondaryColorPointer(int size, unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormalPointer(unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexPointer(unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogCoordPointer(unsigned type, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glEdgeFlagPointer(int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glInterleavedArrays(unsigned format, int stride, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glPushClientAttrib(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glPopClientAttrib(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glBindVertexArray(unsigned array);
GLPICK_DIRECT void GLPICK_CALL glpick_glDeleteVertexArrays(int n, const unsigned *arrays);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnableVertexAttribArray(unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisableVertexAttribArray(unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnableVertexArrayAttrib(unsigned vaobj, unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisableVertexArrayAttrib(unsigned vaobj, unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnableVertexArrayAttribEXT(unsigned vaobj, unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisableVertexArrayAttribEXT(unsigned vaobj, unsigned index);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexPointerEXT(int size, unsigned type, int stride, int count, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorPointerEXT(int size, unsigned type, int stride, int count, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexCoordPointerEXT(int size, unsigned type, int stride, int count, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glNormalPointerEXT(unsigned type, int stride, int count, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexPointerEXT(unsigned type, int stride, int count, const void *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glEdgeFlagPointerEXT(int stride, int count, const unsigned char *pointer);
GLPICK_DIRECT void GLPICK_CALL glpick_glVertexArrayVertexOffsetEXT(unsigned vaobj, unsigned buffer, int size, unsigned type, int stride, ptrdiff_t offset);
GLPICK_DIRECT void GLPICK_CALL glpick_glEnableVertexArrayEXT(unsigned vaobj, unsigned array);
GLPICK_DIRECT void GLPICK_CALL glpick_glDisableVertexArrayEXT(unsigned vaobj, unsigned array);
GLPICK_DIRECT void GLPICK_CALL glpick_glClientAttribDefaultEXT(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glPushClientAttribDefaultEXT(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glGenBuffers(int n, unsigned *buffers);
GLPICK_DIRECT void GLPICK_CALL glpick_glDeleteBuffers(int n, const unsigned *buffers);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glIsBuffer(unsigned buffer);
GLPICK_DIRECT void GLPICK_CALL glpick_glBindBuffer(unsigned target, unsigned buffer);
GLPICK_DIRECT void GLPICK_CALL glpick_glBufferData(unsigned target, ptrdiff_t size, const void *data, unsigned usage);
GLPICK_DIRECT void GLPICK_CALL glpick_glBufferSubData(unsigned target, ptrdiff_t offset, ptrdiff_t size, const void *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetBufferSubData(unsigned target, ptrdiff_t offset, ptrdiff_t size, void *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetBufferParameteriv(unsigned target, unsigned pname, int *params);
GLPICK_DIRECT void *GLPICK_CALL glpick_glMapBuffer(unsigned target, unsigned access);
GLPICK_DIRECT void *GLPICK_CALL glpick_glMapBufferRange(unsigned target, ptrdiff_t offset, ptrdiff_t length, unsigned access);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glUnmapBuffer(unsigned target);
GLPICK_DIRECT void GLPICK_CALL glpick_glArrayElement(int i);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawArrays(unsigned mode, int first, int count);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawArrays(unsigned mode, const int *first, const int *count, int drawcount);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElements(unsigned mode, int count, unsigned type, const void *indices);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsBaseVertex(unsigned mode, int count, unsigned type, const void *indices, int basevertex);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawRangeElements(unsigned mode, unsigned start, unsigned end, int count, unsigned type, const void *indices);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawRangeElementsBaseVertex(unsigned mode, unsigned start, unsigned end, int count, unsigned type, const void *indices, int basevertex);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawElements(unsigned mode, const int *count, unsigned type, const void *const *indices, int drawcount);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawElementsBaseVertex(unsigned mode, const int *count, unsigned type, const void *const *indices, int drawcount, const int *basevertex);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawArraysInstanced(unsigned mode, int first, int count, int instancecount);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawArraysInstancedBaseInstance(unsigned mode, int first, int count, int instancecount, unsigned baseinstance);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsInstanced(unsigned mode, int count, unsigned type, const void *indices, int instancecount);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsInstancedBaseInstance(unsigned mode, int count, unsigned type, const void *indices, int instancecount, unsigned baseinstance);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsInstancedBaseVertex(unsigned mode, int count, unsigned type, const void *indices, int instancecount, int basevertex);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsInstancedBaseVertexBaseInstance(unsigned mode, int count, unsigned type, const void *indices, int instancecount, int basevertex, unsigned baseinstance);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawArraysIndirect(unsigned mode, const void *indirect);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawElementsIndirect(unsigned mode, unsigned type, const void *indirect);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawArraysIndirect(unsigned mode, const void *indirect, int drawcount, int stride);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawElementsIndirect(unsigned mode, unsigned type, const void *indirect, int drawcount, int stride);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawArraysIndirectCount(unsigned mode, const void *indirect, ptrdiff_t drawcount, int maxdrawcount, int stride);
GLPICK_DIRECT void GLPICK_CALL glpick_glMultiDrawElementsIndirectCount(unsigned mode, unsigned type, const void *indirect, ptrdiff_t drawcount, int maxdrawcount, int stride);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawTransformFeedback(unsigned mode, unsigned id);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawTransformFeedbackInstanced(unsigned mode, unsigned id, int instancecount);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawTransformFeedbackStream(unsigned mode, unsigned id, unsigned stream);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawTransformFeedbackStreamInstanced(unsigned mode, unsigned id, unsigned stream, int instancecount);

/* Display lists */
GLPICK_DIRECT unsigned GLPICK_CALL glpick_glGenLists(int range);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glIsList(unsigned list);
GLPICK_DIRECT void GLPICK_CALL glpick_glDeleteLists(unsigned list, int range);
GLPICK_DIRECT void GLPICK_CALL glpick_glNewList(unsigned list, unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glEndList(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glCallList(unsigned list);
GLPICK_DIRECT void GLPICK_CALL glpick_glCallLists(int n, unsigned type, const void *lists);
GLPICK_DIRECT void GLPICK_CALL glpick_glListBase(unsigned base);

/* Evaluators */
GLPICK_DIRECT void GLPICK_CALL glpick_glMap1d(unsigned target, double u1, double u2, int stride, int order, const double *points);
GLPICK_DIRECT void GLPICK_CALL glpick_glMap1f(unsigned target, float u1, float u2, int stride, int order, const float *points);
GLPICK_DIRECT void GLPICK_CALL glpick_glMap2d(unsigned target, double u1, double u2, int ustride, int uorder, double v1, double v2, int vstride, int vorder, const double *points);
GLPICK_DIRECT void GLPICK_CALL glpick_glMap2f(unsigned target, float u1, float u2, int ustride, int uorder, float v1, float v2, int vstride, int vorder, const float *points);
GLPICK_DIRECT void GLPICK_CALL glpick_glMapGrid1d(int un, double u1, double u2);
GLPICK_DIRECT void GLPICK_CALL glpick_glMapGrid1f(int un, float u1, float u2);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord1d(double u);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord1f(float u);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord1dv(const double *u);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord1fv(const float *u);
GLPICK_DIRECT void GLPICK_CALL glpick_glMapGrid2d(int un, double u1, double u2, int vn, double v1, double v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glMapGrid2f(int un, float u1, float u2, int vn, float v1, float v2);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord2d(double u, double v);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord2f(float u, float v);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord2dv(const double *u);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalCoord2fv(const float *u);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalPoint1(int i);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalPoint2(int i, int j);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalMesh1(unsigned mode, int i1, int i2);
GLPICK_DIRECT void GLPICK_CALL glpick_glEvalMesh2(unsigned mode, int i1, int i2, int j1, int j2);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetMapdv(unsigned target, unsigned query, double *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetMapfv(unsigned target, unsigned query, float *v);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetMapiv(unsigned target, unsigned query, int *v);

/* Queries */
GLPICK_DIRECT void GLPICK_CALL glpick_glGetBooleanv(unsigned pname, unsigned char *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetDoublev(unsigned pname, double *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetFloatv(unsigned pname, float *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetIntegerv(unsigned pname, int *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetPointerv(unsigned pname, void **params);
GLPICK_DIRECT unsigned GLPICK_CALL glpick_glGetError(void);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glIsEnabled(unsigned cap);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetClipPlane(unsigned plane, double *equation);
GLPICK_DIRECT const unsigned char *GLPICK_CALL glpick_glGetString(unsigned name);
GLPICK_DIRECT const unsigned char *GLPICK_CALL glpick_glGetStringi(unsigned name, unsigned index);

/* Lighting and fog */
GLPICK_DIRECT void GLPICK_CALL glpick_glShadeModel(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightf(unsigned light, unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightfv(unsigned light, unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glLighti(unsigned light, unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightiv(unsigned light, unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightModelf(unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightModelfv(unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightModeli(unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glLightModeliv(unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glMaterialf(unsigned face, unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glMaterialfv(unsigned face, unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glMateriali(unsigned face, unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glMaterialiv(unsigned face, unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorMaterial(unsigned face, unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogf(unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogfv(unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogi(unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glFogiv(unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetLightfv(unsigned light, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetLightiv(unsigned light, unsigned pname, int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetMaterialfv(unsigned face, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetMaterialiv(unsigned face, unsigned pname, int *params);

/* Textures */
GLPICK_DIRECT void GLPICK_CALL glpick_glGenTextures(int n, unsigned *textures);
GLPICK_DIRECT void GLPICK_CALL glpick_glDeleteTextures(int n, const unsigned *textures);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glIsTexture(unsigned texture);
GLPICK_DIRECT unsigned char GLPICK_CALL glpick_glAreTexturesResident(int n, const unsigned *textures, unsigned char *residences);
GLPICK_DIRECT void GLPICK_CALL glpick_glActiveTexture(unsigned texture);
GLPICK_DIRECT void GLPICK_CALL glpick_glBindTexture(unsigned target, unsigned texture);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexParameterf(unsigned target, unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexParameterfv(unsigned target, unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexParameteri(unsigned target, unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexParameteriv(unsigned target, unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glPrioritizeTextures(int n, const unsigned *textures, const float *priorities);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexImage1D(unsigned target, int level, int internalformat, int width, int border, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexSubImage1D(unsigned target, int level, int xoffset, int width, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexImage2D(unsigned target, int level, int internalformat, int width, int height, int border, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexSubImage2D(unsigned target, int level, int xoffset, int yoffset, int width, int height, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexImage3D(unsigned target, int level, int internalformat, int width, int height, int depth, int border, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexSubImage3D(unsigned target, int level, int xoffset, int yoffset, int zoffset, int width, int height, int depth, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glCompressedTexImage2D(unsigned target, int level, unsigned internalformat, int width, int height, int border, int size, const void *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glCompressedTexSubImage2D(unsigned target, int level, int xoffset, int yoffset, int width, int height, unsigned format, int size, const void *data);
GLPICK_DIRECT void GLPICK_CALL glpick_glCopyTexImage1D(unsigned target, int level, unsigned internalformat, int x, int y, int width, int border);
GLPICK_DIRECT void GLPICK_CALL glpick_glCopyTexImage2D(unsigned target, int level, unsigned internalformat, int x, int y, int width, int height, int border);
GLPICK_DIRECT void GLPICK_CALL glpick_glCopyTexSubImage1D(unsigned target, int level, int xoffset, int x, int y, int width);
GLPICK_DIRECT void GLPICK_CALL glpick_glCopyTexSubImage2D(unsigned target, int level, int xoffset, int yoffset, int x, int y, int width, int height);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexEnvf(unsigned target, unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexEnvfv(unsigned target, unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexEnvi(unsigned target, unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexEnviv(unsigned target, unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGend(unsigned coord, unsigned pname, double param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGendv(unsigned coord, unsigned pname, const double *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGenf(unsigned coord, unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGenfv(unsigned coord, unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGeni(unsigned coord, unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glTexGeniv(unsigned coord, unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexImage(unsigned target, int level, unsigned format, unsigned type, void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexLevelParameterfv(unsigned target, int level, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexLevelParameteriv(unsigned target, int level, unsigned pname, int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexParameterfv(unsigned target, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexParameteriv(unsigned target, unsigned pname, int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexEnvfv(unsigned target, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexEnviv(unsigned target, unsigned pname, int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexGendv(unsigned coord, unsigned pname, double *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexGenfv(unsigned coord, unsigned pname, float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetTexGeniv(unsigned coord, unsigned pname, int *params);

/* Pixel rectangles */
GLPICK_DIRECT void GLPICK_CALL glpick_glReadPixels(int x, int y, int width, int height, unsigned format, unsigned type, void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glReadBuffer(unsigned src);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelStorei(unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelStoref(unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glBitmap(int width, int height, float xorig, float yorig, float xmove, float ymove, const unsigned char *bitmap);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawPixels(int width, int height, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT void GLPICK_CALL glpick_glCopyPixels(int x, int y, int width, int height, unsigned type);
GLPICK_DIRECT void GLPICK_CALL glpick_glXUseXFont(unsigned long font, int first, int count, int list_base);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelZoom(float xfactor, float yfactor);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelTransferf(unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelTransferi(unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelMapfv(unsigned map, int mapsize, const float *values);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelMapuiv(unsigned map, int mapsize, const unsigned *values);
GLPICK_DIRECT void GLPICK_CALL glpick_glPixelMapusv(unsigned map, int mapsize, const unsigned short *values);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetPixelMapfv(unsigned map, float *values);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetPixelMapuiv(unsigned map, unsigned *values);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetPixelMapusv(unsigned map, unsigned short *values);

/* Rasterization and the framebuffer */
GLPICK_DIRECT void GLPICK_CALL glpick_glClear(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glAccum(unsigned op, float value);
GLPICK_DIRECT void GLPICK_CALL glpick_glFlush(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glFinish(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glClearDepth(double depth);
GLPICK_DIRECT void GLPICK_CALL glpick_glHint(unsigned target, unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glClearAccum(float red, float green, float blue, float alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glClearColor(float red, float green, float blue, float alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glClearIndex(float index);
GLPICK_DIRECT void GLPICK_CALL glpick_glClearStencil(int s);
GLPICK_DIRECT void GLPICK_CALL glpick_glColorMask(unsigned char red, unsigned char green, unsigned char blue, unsigned char alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthMask(unsigned char flag);
GLPICK_DIRECT void GLPICK_CALL glpick_glIndexMask(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilMask(unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawBuffer(unsigned buf);
GLPICK_DIRECT void GLPICK_CALL glpick_glDrawBuffers(int n, const unsigned *bufs);
GLPICK_DIRECT void GLPICK_CALL glpick_glScissor(int x, int y, int width, int height);
GLPICK_DIRECT void GLPICK_CALL glpick_glAlphaFunc(unsigned func, float reference);
GLPICK_DIRECT void GLPICK_CALL glpick_glBlendFunc(unsigned sfactor, unsigned dfactor);
GLPICK_DIRECT void GLPICK_CALL glpick_glBlendFuncSeparate(unsigned source_rgb, unsigned target_rgb, unsigned source_alpha, unsigned target_alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glBlendEquation(unsigned mode);
GLPICK_DIRECT void GLPICK_CALL glpick_glBlendEquationSeparate(unsigned mode_rgb, unsigned mode_alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glBlendColor(float red, float green, float blue, float alpha);
GLPICK_DIRECT void GLPICK_CALL glpick_glSampleCoverage(float value, unsigned char invert);
GLPICK_DIRECT void GLPICK_CALL glpick_glDepthFunc(unsigned func);
GLPICK_DIRECT void GLPICK_CALL glpick_glLogicOp(unsigned opcode);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilFunc(unsigned func, int reference, unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilOp(unsigned fail, unsigned zfail, unsigned zpass);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilFuncSeparate(unsigned face, unsigned func, int reference, unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilOpSeparate(unsigned face, unsigned fail, unsigned zfail, unsigned zpass);
GLPICK_DIRECT void GLPICK_CALL glpick_glStencilMaskSeparate(unsigned face, unsigned mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glPointParameterf(unsigned pname, float param);
GLPICK_DIRECT void GLPICK_CALL glpick_glPointParameterfv(unsigned pname, const float *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glPointParameteri(unsigned pname, int param);
GLPICK_DIRECT void GLPICK_CALL glpick_glPointParameteriv(unsigned pname, const int *params);
GLPICK_DIRECT void GLPICK_CALL glpick_glPointSize(float size);
GLPICK_DIRECT void GLPICK_CALL glpick_glLineWidth(float width);
GLPICK_DIRECT void GLPICK_CALL glpick_glLineStipple(int factor, unsigned short pattern);
GLPICK_DIRECT void GLPICK_CALL glpick_glPolygonOffset(float factor, float units);
GLPICK_DIRECT void GLPICK_CALL glpick_glPolygonStipple(const unsigned char *mask);
GLPICK_DIRECT void GLPICK_CALL glpick_glGetPolygonStipple(unsigned char *mask);

/* GLU and GLUT */
GLPICK_DIRECT void GLPICK_CALL glpick_gluPerspective(double fovy, double aspect, double near_plane, double far_plane);
GLPICK_DIRECT void GLPICK_CALL glpick_gluOrtho2D(double left, double right, double bottom, double top);
GLPICK_DIRECT void GLPICK_CALL glpick_gluLookAt(double eye_x, double eye_y, double eye_z, double at_x, double at_y, double at_z, double up_x, double up_y, double up_z);
GLPICK_DIRECT void GLPICK_CALL glpick_gluPickMatrix(double x, double y, double width, double height, int *viewport);
GLPICK_DIRECT int GLPICK_CALL glpick_gluProject(double x, double y, double z, const double *model, const double *projection, const int *viewport, double *out_x, double *out_y, double *out_z);
GLPICK_DIRECT int GLPICK_CALL glpick_gluUnProject(double x, double y, double z, const double *model, const double *projection, const int *viewport, double *out_x, double *out_y, double *out_z);
GLPICK_DIRECT int GLPICK_CALL glpick_gluBuild1DMipmaps(unsigned target, int internalformat, int width, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT int GLPICK_CALL glpick_gluBuild2DMipmaps(unsigned target, int internalformat, int width, int height, unsigned format, unsigned type, const void *pixels);
GLPICK_DIRECT GLPICK_TAG GLUquadric *GLPICK_CALL glpick_gluNewQuadric(void);
GLPICK_DIRECT void GLPICK_CALL glpick_gluDeleteQuadric(GLPICK_TAG GLUquadric *quadric);
GLPICK_DIRECT void GLPICK_CALL glpick_gluQuadricDrawStyle(GLPICK_TAG GLUquadric *quadric, unsigned style);
GLPICK_DIRECT void GLPICK_CALL glpick_gluQuadricNormals(GLPICK_TAG GLUquadric *quadric, unsigned normals);
GLPICK_DIRECT void GLPICK_CALL glpick_gluQuadricOrientation(GLPICK_TAG GLUquadric *quadric, unsigned side);
GLPICK_DIRECT void GLPICK_CALL glpick_gluQuadricTexture(GLPICK_TAG GLUquadric *quadric, unsigned char texture);
GLPICK_DIRECT void GLPICK_CALL glpick_gluQuadricCallback(GLPICK_TAG GLUquadric *quadric, unsigned which, GlpickFunction callback);
GLPICK_DIRECT void GLPICK_CALL glpick_gluSphere(GLPICK_TAG GLUquadric *quadric, double radius, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_gluCylinder(GLPICK_TAG GLUquadric *quadric, double base, double top, double height, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_gluDisk(GLPICK_TAG GLUquadric *quadric, double inner, double outer, int slices, int loops);
GLPICK_DIRECT void GLPICK_CALL glpick_gluPartialDisk(GLPICK_TAG GLUquadric *quadric, double inner, double outer, int slices, int loops, double start, double sweep);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidCone(double base, double height, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidCube(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidCylinder(double radius, double height, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidDodecahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidIcosahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidOctahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidSphere(double radius, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidTetrahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidTorus(double inner, double outer, int sides, int rings);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireCone(double base, double height, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireCube(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireCylinder(double radius, double height, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireDodecahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireIcosahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireOctahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireSphere(double radius, int slices, int stacks);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireTetrahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireTorus(double inner, double outer, int sides, int rings);
GLPICK_DIRECT void GLPICK_CALL glpick_glutBitmapCharacter(void *font, int character);
GLPICK_DIRECT void GLPICK_CALL glpick_glutBitmapString(void *font, const unsigned char *text);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidRhombicDodecahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidSierpinskiSponge(int levels, double *offset, double scale);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidTeacup(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidTeapot(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutSolidTeaspoon(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireRhombicDodecahedron(void);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireSierpinskiSponge(int levels, double *offset, double scale);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireTeacup(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireTeapot(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutWireTeaspoon(double size);
GLPICK_DIRECT void GLPICK_CALL glpick_glutStrokeCharacter(void *font, int character);
GLPICK_DIRECT void GLPICK_CALL glpick_glutStrokeString(void *font, const unsigned char *text);
GLPICK_DIRECT void GLPICK_CALL glpick_gluBeginCurve(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluBeginSurface(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluBeginTrim(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluEndCurve(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluEndSurface(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluEndTrim(GLPICK_TAG GLUnurbs *nurbs);
GLPICK_DIRECT void GLPICK_CALL glpick_gluPwlCurve(GLPICK_TAG GLUnurbs *nurbs, int length, float *data, int stride, unsigned type);
GLPICK_DIRECT void GLPICK_CALL glpick_gluNurbsCurve(GLPICK_TAG GLUnurbs *nurbs, int knot_count, float *knots, int stride, float *control, int order, unsigned type);
GLPICK_DIRECT void GLPICK_CALL glpick_gluNurbsSurface(GLPICK_TAG GLUnurbs *nurbs, int s_count, float *s_knots, int t_count, float *t_knots, int s_stride, int t_stride, float *control, int s_order, int t_order, unsigned type);

#ifdef __cplusplus
}
#endif

/* The loaders of Windows differ in their types. For a WGL context glpick does not call one, and finds
 * the functions itself. */
#if defined(_WIN32) && defined(__cplusplus)
template <typename Loader> inline GlpickContext *glpickCreateContext(Loader *loader) {
    return glpickCreateContext((GlpickLoader)(void (*)(void))loader);
}
#elif defined(_WIN32)
#define glpickCreateContext(loader) glpickCreateContext((GlpickLoader)(void (*)(void))(loader))
#endif

#undef GLPICK_DIRECT
#undef GLPICK_TAG

#endif
