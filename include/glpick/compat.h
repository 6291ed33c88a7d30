/* Routes the names of OpenGL 1.x, GLU and GLUT to glpick.
 *
 * Generated from the table in ffi/capi/src/table by `make headers`.
 *
 * Include it after the GL headers, or give the compiler `-include glpick/compat.h` so that no file
 * is forgotten. A GL header that comes later then declares glpick's functions again, to no effect.
 * Define GLPICK_NO_COMPAT for files that must reach the driver, such as glad.c and glew.c.
 *
 * There is no include guard: including it again takes the names back from a loader's macros.
 */
#ifndef GLPICK_NO_COMPAT

/* GLEW_GET_FUN below needs variadic macros, which compilers have in C89 too but warn of. */
#if defined(__GNUC__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

#ifdef _WIN32
#include <windows.h>
/* A GL header that comes later would declare glpick's functions as those of a DLL. */
#undef WINGDIAPI
#define WINGDIAPI
#endif

/* glad makes a macro of every name, so it has to come first. It lives in the project that uses it,
 * so to find it is to know that it is wanted. */
#if defined(__has_include) && !defined(__gl_h_) && !defined(__GL_H__)
#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#elif __has_include(<glad/glad.h>)
#include <glad/glad.h>
#elif __has_include(<glad/gles2.h>)
#include <glad/gles2.h>
#endif
#endif

#include "glpick.h"

#if defined(_WIN32) && !defined(wglUseFontBitmapsA)
#define wglUseFontBitmapsA(dc, first, count, base) \
    (glpickAllowFontLists() ? wglUseFontBitmapsA(dc, first, count, base) : FALSE)
#define wglUseFontBitmapsW(dc, first, count, base) \
    (glpickAllowFontLists() ? wglUseFontBitmapsW(dc, first, count, base) : FALSE)
#define wglUseFontOutlinesA(dc, first, count, base, deviation, depth, format, metrics) \
    (glpickAllowFontLists() ? wglUseFontOutlinesA(dc, first, count, base, deviation, depth, format, metrics) : FALSE)
#define wglUseFontOutlinesW(dc, first, count, base, deviation, depth, format, metrics) \
    (glpickAllowFontLists() ? wglUseFontOutlinesW(dc, first, count, base, deviation, depth, format, metrics) : FALSE)
#endif

/* Emscripten's GLUT has no loader. */
#if defined(__EMSCRIPTEN__) && !defined(glutGetProcAddress)
#include <emscripten/html5_webgl.h>
#define glutGetProcAddress ((GlpickLoader)emscripten_webgl_get_proc_address)
#endif

/* Selection and feedback */
#undef glRenderMode
#define glRenderMode glpick_glRenderMode
#undef glSelectBuffer
#define glSelectBuffer glpick_glSelectBuffer
#undef glInitNames
#define glInitNames glpick_glInitNames
#undef glPushName
#define glPushName glpick_glPushName
#undef glLoadName
#define glLoadName glpick_glLoadName
#undef glPopName
#define glPopName glpick_glPopName
#undef glFeedbackBuffer
#define glFeedbackBuffer glpick_glFeedbackBuffer
#undef glPassThrough
#define glPassThrough glpick_glPassThrough

/* Matrices, clipping and culling */
#undef glMatrixMode
#define glMatrixMode glpick_glMatrixMode
#undef glPushMatrix
#define glPushMatrix glpick_glPushMatrix
#undef glPopMatrix
#define glPopMatrix glpick_glPopMatrix
#undef glLoadIdentity
#define glLoadIdentity glpick_glLoadIdentity
#undef glFrustum
#define glFrustum glpick_glFrustum
#undef glOrtho
#define glOrtho glpick_glOrtho
#undef glLoadMatrixd
#define glLoadMatrixd glpick_glLoadMatrixd
#undef glLoadMatrixf
#define glLoadMatrixf glpick_glLoadMatrixf
#undef glLoadTransposeMatrixd
#define glLoadTransposeMatrixd glpick_glLoadTransposeMatrixd
#undef glLoadTransposeMatrixdARB
#define glLoadTransposeMatrixdARB glpick_glLoadTransposeMatrixd
#undef glLoadTransposeMatrixf
#define glLoadTransposeMatrixf glpick_glLoadTransposeMatrixf
#undef glLoadTransposeMatrixfARB
#define glLoadTransposeMatrixfARB glpick_glLoadTransposeMatrixf
#undef glMultMatrixd
#define glMultMatrixd glpick_glMultMatrixd
#undef glMultMatrixf
#define glMultMatrixf glpick_glMultMatrixf
#undef glMultTransposeMatrixd
#define glMultTransposeMatrixd glpick_glMultTransposeMatrixd
#undef glMultTransposeMatrixdARB
#define glMultTransposeMatrixdARB glpick_glMultTransposeMatrixd
#undef glMultTransposeMatrixf
#define glMultTransposeMatrixf glpick_glMultTransposeMatrixf
#undef glMultTransposeMatrixfARB
#define glMultTransposeMatrixfARB glpick_glMultTransposeMatrixf
#undef glTranslated
#define glTranslated glpick_glTranslated
#undef glTranslatef
#define glTranslatef glpick_glTranslatef
#undef glRotated
#define glRotated glpick_glRotated
#undef glRotatef
#define glRotatef glpick_glRotatef
#undef glScaled
#define glScaled glpick_glScaled
#undef glScalef
#define glScalef glpick_glScalef
#undef glMatrixPushEXT
#define glMatrixPushEXT glpick_glMatrixPushEXT
#undef glMatrixPopEXT
#define glMatrixPopEXT glpick_glMatrixPopEXT
#undef glMatrixLoadIdentityEXT
#define glMatrixLoadIdentityEXT glpick_glMatrixLoadIdentityEXT
#undef glMatrixFrustumEXT
#define glMatrixFrustumEXT glpick_glMatrixFrustumEXT
#undef glMatrixOrthoEXT
#define glMatrixOrthoEXT glpick_glMatrixOrthoEXT
#undef glMatrixLoaddEXT
#define glMatrixLoaddEXT glpick_glMatrixLoaddEXT
#undef glMatrixLoadfEXT
#define glMatrixLoadfEXT glpick_glMatrixLoadfEXT
#undef glMatrixLoadTransposedEXT
#define glMatrixLoadTransposedEXT glpick_glMatrixLoadTransposedEXT
#undef glMatrixLoadTransposefEXT
#define glMatrixLoadTransposefEXT glpick_glMatrixLoadTransposefEXT
#undef glMatrixMultdEXT
#define glMatrixMultdEXT glpick_glMatrixMultdEXT
#undef glMatrixMultfEXT
#define glMatrixMultfEXT glpick_glMatrixMultfEXT
#undef glMatrixMultTransposedEXT
#define glMatrixMultTransposedEXT glpick_glMatrixMultTransposedEXT
#undef glMatrixMultTransposefEXT
#define glMatrixMultTransposefEXT glpick_glMatrixMultTransposefEXT
#undef glMatrixTranslatedEXT
#define glMatrixTranslatedEXT glpick_glMatrixTranslatedEXT
#undef glMatrixTranslatefEXT
#define glMatrixTranslatefEXT glpick_glMatrixTranslatefEXT
#undef glMatrixRotatedEXT
#define glMatrixRotatedEXT glpick_glMatrixRotatedEXT
#undef glMatrixRotatefEXT
#define glMatrixRotatefEXT glpick_glMatrixRotatefEXT
#undef glMatrixScaledEXT
#define glMatrixScaledEXT glpick_glMatrixScaledEXT
#undef glMatrixScalefEXT
#define glMatrixScalefEXT glpick_glMatrixScalefEXT
#undef glViewport
#define glViewport glpick_glViewport
#undef glDepthRange
#define glDepthRange glpick_glDepthRange
#undef glDepthRangef
#define glDepthRangef glpick_glDepthRangef
#undef glDepthRangeIndexed
#define glDepthRangeIndexed glpick_glDepthRangeIndexed
#undef glDepthRangeArrayv
#define glDepthRangeArrayv glpick_glDepthRangeArrayv
#undef glClipControl
#define glClipControl glpick_glClipControl
#undef glClipControlEXT
#define glClipControlEXT glpick_glClipControl
#undef glClipPlane
#define glClipPlane glpick_glClipPlane
#undef glCullFace
#define glCullFace glpick_glCullFace
#undef glFrontFace
#define glFrontFace glpick_glFrontFace
#undef glPolygonMode
#define glPolygonMode glpick_glPolygonMode
#undef glEnable
#define glEnable glpick_glEnable
#undef glDisable
#define glDisable glpick_glDisable
#undef glPushAttrib
#define glPushAttrib glpick_glPushAttrib
#undef glPopAttrib
#define glPopAttrib glpick_glPopAttrib
#undef glUseProgram
#define glUseProgram glpick_glUseProgram
#undef glUseProgramObjectARB
#define glUseProgramObjectARB glpick_glUseProgram
#undef glBindProgramPipeline
#define glBindProgramPipeline glpick_glBindProgramPipeline
#undef glDeleteProgramPipelines
#define glDeleteProgramPipelines glpick_glDeleteProgramPipelines

/* Vertices and the raster position */
#undef glBegin
#define glBegin glpick_glBegin
#undef glEnd
#define glEnd glpick_glEnd
#undef glVertex2d
#define glVertex2d glpick_glVertex2d
#undef glVertex2dv
#define glVertex2dv glpick_glVertex2dv
#undef glVertex2f
#define glVertex2f glpick_glVertex2f
#undef glVertex2fv
#define glVertex2fv glpick_glVertex2fv
#undef glVertex2i
#define glVertex2i glpick_glVertex2i
#undef glVertex2iv
#define glVertex2iv glpick_glVertex2iv
#undef glVertex2s
#define glVertex2s glpick_glVertex2s
#undef glVertex2sv
#define glVertex2sv glpick_glVertex2sv
#undef glVertex3d
#define glVertex3d glpick_glVertex3d
#undef glVertex3dv
#define glVertex3dv glpick_glVertex3dv
#undef glVertex3f
#define glVertex3f glpick_glVertex3f
#undef glVertex3fv
#define glVertex3fv glpick_glVertex3fv
#undef glVertex3i
#define glVertex3i glpick_glVertex3i
#undef glVertex3iv
#define glVertex3iv glpick_glVertex3iv
#undef glVertex3s
#define glVertex3s glpick_glVertex3s
#undef glVertex3sv
#define glVertex3sv glpick_glVertex3sv
#undef glVertex4d
#define glVertex4d glpick_glVertex4d
#undef glVertex4dv
#define glVertex4dv glpick_glVertex4dv
#undef glVertex4f
#define glVertex4f glpick_glVertex4f
#undef glVertex4fv
#define glVertex4fv glpick_glVertex4fv
#undef glVertex4i
#define glVertex4i glpick_glVertex4i
#undef glVertex4iv
#define glVertex4iv glpick_glVertex4iv
#undef glVertex4s
#define glVertex4s glpick_glVertex4s
#undef glVertex4sv
#define glVertex4sv glpick_glVertex4sv
#undef glVertexAttrib1d
#define glVertexAttrib1d glpick_glVertexAttrib1d
#undef glVertexAttrib1dARB
#define glVertexAttrib1dARB glpick_glVertexAttrib1d
#undef glVertexAttrib1dv
#define glVertexAttrib1dv glpick_glVertexAttrib1dv
#undef glVertexAttrib1dvARB
#define glVertexAttrib1dvARB glpick_glVertexAttrib1dv
#undef glVertexAttrib1f
#define glVertexAttrib1f glpick_glVertexAttrib1f
#undef glVertexAttrib1fARB
#define glVertexAttrib1fARB glpick_glVertexAttrib1f
#undef glVertexAttrib1fv
#define glVertexAttrib1fv glpick_glVertexAttrib1fv
#undef glVertexAttrib1fvARB
#define glVertexAttrib1fvARB glpick_glVertexAttrib1fv
#undef glVertexAttrib1s
#define glVertexAttrib1s glpick_glVertexAttrib1s
#undef glVertexAttrib1sARB
#define glVertexAttrib1sARB glpick_glVertexAttrib1s
#undef glVertexAttrib1sv
#define glVertexAttrib1sv glpick_glVertexAttrib1sv
#undef glVertexAttrib1svARB
#define glVertexAttrib1svARB glpick_glVertexAttrib1sv
#undef glVertexAttrib2d
#define glVertexAttrib2d glpick_glVertexAttrib2d
#undef glVertexAttrib2dARB
#define glVertexAttrib2dARB glpick_glVertexAttrib2d
#undef glVertexAttrib2dv
#define glVertexAttrib2dv glpick_glVertexAttrib2dv
#undef glVertexAttrib2dvARB
#define glVertexAttrib2dvARB glpick_glVertexAttrib2dv
#undef glVertexAttrib2f
#define glVertexAttrib2f glpick_glVertexAttrib2f
#undef glVertexAttrib2fARB
#define glVertexAttrib2fARB glpick_glVertexAttrib2f
#undef glVertexAttrib2fv
#define glVertexAttrib2fv glpick_glVertexAttrib2fv
#undef glVertexAttrib2fvARB
#define glVertexAttrib2fvARB glpick_glVertexAttrib2fv
#undef glVertexAttrib2s
#define glVertexAttrib2s glpick_glVertexAttrib2s
#undef glVertexAttrib2sARB
#define glVertexAttrib2sARB glpick_glVertexAttrib2s
#undef glVertexAttrib2sv
#define glVertexAttrib2sv glpick_glVertexAttrib2sv
#undef glVertexAttrib2svARB
#define glVertexAttrib2svARB glpick_glVertexAttrib2sv
#undef glVertexAttrib3d
#define glVertexAttrib3d glpick_glVertexAttrib3d
#undef glVertexAttrib3dARB
#define glVertexAttrib3dARB glpick_glVertexAttrib3d
#undef glVertexAttrib3dv
#define glVertexAttrib3dv glpick_glVertexAttrib3dv
#undef glVertexAttrib3dvARB
#define glVertexAttrib3dvARB glpick_glVertexAttrib3dv
#undef glVertexAttrib3f
#define glVertexAttrib3f glpick_glVertexAttrib3f
#undef glVertexAttrib3fARB
#define glVertexAttrib3fARB glpick_glVertexAttrib3f
#undef glVertexAttrib3fv
#define glVertexAttrib3fv glpick_glVertexAttrib3fv
#undef glVertexAttrib3fvARB
#define glVertexAttrib3fvARB glpick_glVertexAttrib3fv
#undef glVertexAttrib3s
#define glVertexAttrib3s glpick_glVertexAttrib3s
#undef glVertexAttrib3sARB
#define glVertexAttrib3sARB glpick_glVertexAttrib3s
#undef glVertexAttrib3sv
#define glVertexAttrib3sv glpick_glVertexAttrib3sv
#undef glVertexAttrib3svARB
#define glVertexAttrib3svARB glpick_glVertexAttrib3sv
#undef glVertexAttrib4d
#define glVertexAttrib4d glpick_glVertexAttrib4d
#undef glVertexAttrib4dARB
#define glVertexAttrib4dARB glpick_glVertexAttrib4d
#undef glVertexAttrib4dv
#define glVertexAttrib4dv glpick_glVertexAttrib4dv
#undef glVertexAttrib4dvARB
#define glVertexAttrib4dvARB glpick_glVertexAttrib4dv
#undef glVertexAttrib4f
#define glVertexAttrib4f glpick_glVertexAttrib4f
#undef glVertexAttrib4fARB
#define glVertexAttrib4fARB glpick_glVertexAttrib4f
#undef glVertexAttrib4fv
#define glVertexAttrib4fv glpick_glVertexAttrib4fv
#undef glVertexAttrib4fvARB
#define glVertexAttrib4fvARB glpick_glVertexAttrib4fv
#undef glVertexAttrib4s
#define glVertexAttrib4s glpick_glVertexAttrib4s
#undef glVertexAttrib4sARB
#define glVertexAttrib4sARB glpick_glVertexAttrib4s
#undef glVertexAttrib4sv
#define glVertexAttrib4sv glpick_glVertexAttrib4sv
#undef glVertexAttrib4svARB
#define glVertexAttrib4svARB glpick_glVertexAttrib4sv
#undef glVertexAttrib4bv
#define glVertexAttrib4bv glpick_glVertexAttrib4bv
#undef glVertexAttrib4bvARB
#define glVertexAttrib4bvARB glpick_glVertexAttrib4bv
#undef glVertexAttrib4iv
#define glVertexAttrib4iv glpick_glVertexAttrib4iv
#undef glVertexAttrib4ivARB
#define glVertexAttrib4ivARB glpick_glVertexAttrib4iv
#undef glVertexAttrib4ubv
#define glVertexAttrib4ubv glpick_glVertexAttrib4ubv
#undef glVertexAttrib4ubvARB
#define glVertexAttrib4ubvARB glpick_glVertexAttrib4ubv
#undef glVertexAttrib4usv
#define glVertexAttrib4usv glpick_glVertexAttrib4usv
#undef glVertexAttrib4usvARB
#define glVertexAttrib4usvARB glpick_glVertexAttrib4usv
#undef glVertexAttrib4uiv
#define glVertexAttrib4uiv glpick_glVertexAttrib4uiv
#undef glVertexAttrib4uivARB
#define glVertexAttrib4uivARB glpick_glVertexAttrib4uiv
#undef glVertexAttrib4Nub
#define glVertexAttrib4Nub glpick_glVertexAttrib4Nub
#undef glVertexAttrib4NubARB
#define glVertexAttrib4NubARB glpick_glVertexAttrib4Nub
#undef glVertexAttrib4Nbv
#define glVertexAttrib4Nbv glpick_glVertexAttrib4Nbv
#undef glVertexAttrib4NbvARB
#define glVertexAttrib4NbvARB glpick_glVertexAttrib4Nbv
#undef glVertexAttrib4Nsv
#define glVertexAttrib4Nsv glpick_glVertexAttrib4Nsv
#undef glVertexAttrib4NsvARB
#define glVertexAttrib4NsvARB glpick_glVertexAttrib4Nsv
#undef glVertexAttrib4Niv
#define glVertexAttrib4Niv glpick_glVertexAttrib4Niv
#undef glVertexAttrib4NivARB
#define glVertexAttrib4NivARB glpick_glVertexAttrib4Niv
#undef glVertexAttrib4Nubv
#define glVertexAttrib4Nubv glpick_glVertexAttrib4Nubv
#undef glVertexAttrib4NubvARB
#define glVertexAttrib4NubvARB glpick_glVertexAttrib4Nubv
#undef glVertexAttrib4Nusv
#define glVertexAttrib4Nusv glpick_glVertexAttrib4Nusv
#undef glVertexAttrib4NusvARB
#define glVertexAttrib4NusvARB glpick_glVertexAttrib4Nusv
#undef glVertexAttrib4Nuiv
#define glVertexAttrib4Nuiv glpick_glVertexAttrib4Nuiv
#undef glVertexAttrib4NuivARB
#define glVertexAttrib4NuivARB glpick_glVertexAttrib4Nuiv
#undef glVertexP2ui
#define glVertexP2ui glpick_glVertexP2ui
#undef glVertexP2uiv
#define glVertexP2uiv glpick_glVertexP2uiv
#undef glVertexP3ui
#define glVertexP3ui glpick_glVertexP3ui
#undef glVertexP3uiv
#define glVertexP3uiv glpick_glVertexP3uiv
#undef glVertexP4ui
#define glVertexP4ui glpick_glVertexP4ui
#undef glVertexP4uiv
#define glVertexP4uiv glpick_glVertexP4uiv
#undef glVertexAttribP1ui
#define glVertexAttribP1ui glpick_glVertexAttribP1ui
#undef glVertexAttribP1uiv
#define glVertexAttribP1uiv glpick_glVertexAttribP1uiv
#undef glVertexAttribP2ui
#define glVertexAttribP2ui glpick_glVertexAttribP2ui
#undef glVertexAttribP2uiv
#define glVertexAttribP2uiv glpick_glVertexAttribP2uiv
#undef glVertexAttribP3ui
#define glVertexAttribP3ui glpick_glVertexAttribP3ui
#undef glVertexAttribP3uiv
#define glVertexAttribP3uiv glpick_glVertexAttribP3uiv
#undef glVertexAttribP4ui
#define glVertexAttribP4ui glpick_glVertexAttribP4ui
#undef glVertexAttribP4uiv
#define glVertexAttribP4uiv glpick_glVertexAttribP4uiv
#undef glVertex2hNV
#define glVertex2hNV glpick_glVertex2hNV
#undef glVertex2hvNV
#define glVertex2hvNV glpick_glVertex2hvNV
#undef glVertex3hNV
#define glVertex3hNV glpick_glVertex3hNV
#undef glVertex3hvNV
#define glVertex3hvNV glpick_glVertex3hvNV
#undef glVertex4hNV
#define glVertex4hNV glpick_glVertex4hNV
#undef glVertex4hvNV
#define glVertex4hvNV glpick_glVertex4hvNV
#undef glVertexAttrib1hNV
#define glVertexAttrib1hNV glpick_glVertexAttrib1hNV
#undef glVertexAttrib1hvNV
#define glVertexAttrib1hvNV glpick_glVertexAttrib1hvNV
#undef glVertexAttribs1hvNV
#define glVertexAttribs1hvNV glpick_glVertexAttribs1hvNV
#undef glVertexAttrib2hNV
#define glVertexAttrib2hNV glpick_glVertexAttrib2hNV
#undef glVertexAttrib2hvNV
#define glVertexAttrib2hvNV glpick_glVertexAttrib2hvNV
#undef glVertexAttribs2hvNV
#define glVertexAttribs2hvNV glpick_glVertexAttribs2hvNV
#undef glVertexAttrib3hNV
#define glVertexAttrib3hNV glpick_glVertexAttrib3hNV
#undef glVertexAttrib3hvNV
#define glVertexAttrib3hvNV glpick_glVertexAttrib3hvNV
#undef glVertexAttribs3hvNV
#define glVertexAttribs3hvNV glpick_glVertexAttribs3hvNV
#undef glVertexAttrib4hNV
#define glVertexAttrib4hNV glpick_glVertexAttrib4hNV
#undef glVertexAttrib4hvNV
#define glVertexAttrib4hvNV glpick_glVertexAttrib4hvNV
#undef glVertexAttribs4hvNV
#define glVertexAttribs4hvNV glpick_glVertexAttribs4hvNV
#undef glPrimitiveRestartNV
#define glPrimitiveRestartNV glpick_glPrimitiveRestartNV
#undef glRectd
#define glRectd glpick_glRectd
#undef glRectf
#define glRectf glpick_glRectf
#undef glRecti
#define glRecti glpick_glRecti
#undef glRects
#define glRects glpick_glRects
#undef glRectdv
#define glRectdv glpick_glRectdv
#undef glRectfv
#define glRectfv glpick_glRectfv
#undef glRectiv
#define glRectiv glpick_glRectiv
#undef glRectsv
#define glRectsv glpick_glRectsv
#undef glRasterPos2d
#define glRasterPos2d glpick_glRasterPos2d
#undef glRasterPos2dv
#define glRasterPos2dv glpick_glRasterPos2dv
#undef glRasterPos2f
#define glRasterPos2f glpick_glRasterPos2f
#undef glRasterPos2fv
#define glRasterPos2fv glpick_glRasterPos2fv
#undef glRasterPos2i
#define glRasterPos2i glpick_glRasterPos2i
#undef glRasterPos2iv
#define glRasterPos2iv glpick_glRasterPos2iv
#undef glRasterPos2s
#define glRasterPos2s glpick_glRasterPos2s
#undef glRasterPos2sv
#define glRasterPos2sv glpick_glRasterPos2sv
#undef glRasterPos3d
#define glRasterPos3d glpick_glRasterPos3d
#undef glRasterPos3dv
#define glRasterPos3dv glpick_glRasterPos3dv
#undef glRasterPos3f
#define glRasterPos3f glpick_glRasterPos3f
#undef glRasterPos3fv
#define glRasterPos3fv glpick_glRasterPos3fv
#undef glRasterPos3i
#define glRasterPos3i glpick_glRasterPos3i
#undef glRasterPos3iv
#define glRasterPos3iv glpick_glRasterPos3iv
#undef glRasterPos3s
#define glRasterPos3s glpick_glRasterPos3s
#undef glRasterPos3sv
#define glRasterPos3sv glpick_glRasterPos3sv
#undef glRasterPos4d
#define glRasterPos4d glpick_glRasterPos4d
#undef glRasterPos4dv
#define glRasterPos4dv glpick_glRasterPos4dv
#undef glRasterPos4f
#define glRasterPos4f glpick_glRasterPos4f
#undef glRasterPos4fv
#define glRasterPos4fv glpick_glRasterPos4fv
#undef glRasterPos4i
#define glRasterPos4i glpick_glRasterPos4i
#undef glRasterPos4iv
#define glRasterPos4iv glpick_glRasterPos4iv
#undef glRasterPos4s
#define glRasterPos4s glpick_glRasterPos4s
#undef glRasterPos4sv
#define glRasterPos4sv glpick_glRasterPos4sv
#undef glWindowPos2d
#define glWindowPos2d glpick_glWindowPos2d
#undef glWindowPos2dARB
#define glWindowPos2dARB glpick_glWindowPos2d
#undef glWindowPos2dMESA
#define glWindowPos2dMESA glpick_glWindowPos2d
#undef glWindowPos2dv
#define glWindowPos2dv glpick_glWindowPos2dv
#undef glWindowPos2dvARB
#define glWindowPos2dvARB glpick_glWindowPos2dv
#undef glWindowPos2dvMESA
#define glWindowPos2dvMESA glpick_glWindowPos2dv
#undef glWindowPos2f
#define glWindowPos2f glpick_glWindowPos2f
#undef glWindowPos2fARB
#define glWindowPos2fARB glpick_glWindowPos2f
#undef glWindowPos2fMESA
#define glWindowPos2fMESA glpick_glWindowPos2f
#undef glWindowPos2fv
#define glWindowPos2fv glpick_glWindowPos2fv
#undef glWindowPos2fvARB
#define glWindowPos2fvARB glpick_glWindowPos2fv
#undef glWindowPos2fvMESA
#define glWindowPos2fvMESA glpick_glWindowPos2fv
#undef glWindowPos2i
#define glWindowPos2i glpick_glWindowPos2i
#undef glWindowPos2iARB
#define glWindowPos2iARB glpick_glWindowPos2i
#undef glWindowPos2iMESA
#define glWindowPos2iMESA glpick_glWindowPos2i
#undef glWindowPos2iv
#define glWindowPos2iv glpick_glWindowPos2iv
#undef glWindowPos2ivARB
#define glWindowPos2ivARB glpick_glWindowPos2iv
#undef glWindowPos2ivMESA
#define glWindowPos2ivMESA glpick_glWindowPos2iv
#undef glWindowPos2s
#define glWindowPos2s glpick_glWindowPos2s
#undef glWindowPos2sARB
#define glWindowPos2sARB glpick_glWindowPos2s
#undef glWindowPos2sMESA
#define glWindowPos2sMESA glpick_glWindowPos2s
#undef glWindowPos2sv
#define glWindowPos2sv glpick_glWindowPos2sv
#undef glWindowPos2svARB
#define glWindowPos2svARB glpick_glWindowPos2sv
#undef glWindowPos2svMESA
#define glWindowPos2svMESA glpick_glWindowPos2sv
#undef glWindowPos3d
#define glWindowPos3d glpick_glWindowPos3d
#undef glWindowPos3dARB
#define glWindowPos3dARB glpick_glWindowPos3d
#undef glWindowPos3dMESA
#define glWindowPos3dMESA glpick_glWindowPos3d
#undef glWindowPos3dv
#define glWindowPos3dv glpick_glWindowPos3dv
#undef glWindowPos3dvARB
#define glWindowPos3dvARB glpick_glWindowPos3dv
#undef glWindowPos3dvMESA
#define glWindowPos3dvMESA glpick_glWindowPos3dv
#undef glWindowPos3f
#define glWindowPos3f glpick_glWindowPos3f
#undef glWindowPos3fARB
#define glWindowPos3fARB glpick_glWindowPos3f
#undef glWindowPos3fMESA
#define glWindowPos3fMESA glpick_glWindowPos3f
#undef glWindowPos3fv
#define glWindowPos3fv glpick_glWindowPos3fv
#undef glWindowPos3fvARB
#define glWindowPos3fvARB glpick_glWindowPos3fv
#undef glWindowPos3fvMESA
#define glWindowPos3fvMESA glpick_glWindowPos3fv
#undef glWindowPos3i
#define glWindowPos3i glpick_glWindowPos3i
#undef glWindowPos3iARB
#define glWindowPos3iARB glpick_glWindowPos3i
#undef glWindowPos3iMESA
#define glWindowPos3iMESA glpick_glWindowPos3i
#undef glWindowPos3iv
#define glWindowPos3iv glpick_glWindowPos3iv
#undef glWindowPos3ivARB
#define glWindowPos3ivARB glpick_glWindowPos3iv
#undef glWindowPos3ivMESA
#define glWindowPos3ivMESA glpick_glWindowPos3iv
#undef glWindowPos3s
#define glWindowPos3s glpick_glWindowPos3s
#undef glWindowPos3sARB
#define glWindowPos3sARB glpick_glWindowPos3s
#undef glWindowPos3sMESA
#define glWindowPos3sMESA glpick_glWindowPos3s
#undef glWindowPos3sv
#define glWindowPos3sv glpick_glWindowPos3sv
#undef glWindowPos3svARB
#define glWindowPos3svARB glpick_glWindowPos3sv
#undef glWindowPos3svMESA
#define glWindowPos3svMESA glpick_glWindowPos3sv

/* Vertex attributes */
#undef glColor3d
#define glColor3d glpick_glColor3d
#undef glColor3dv
#define glColor3dv glpick_glColor3dv
#undef glColor3f
#define glColor3f glpick_glColor3f
#undef glColor3fv
#define glColor3fv glpick_glColor3fv
#undef glColor4d
#define glColor4d glpick_glColor4d
#undef glColor4dv
#define glColor4dv glpick_glColor4dv
#undef glColor4f
#define glColor4f glpick_glColor4f
#undef glColor4fv
#define glColor4fv glpick_glColor4fv
#undef glColor3b
#define glColor3b glpick_glColor3b
#undef glColor3bv
#define glColor3bv glpick_glColor3bv
#undef glColor4b
#define glColor4b glpick_glColor4b
#undef glColor4bv
#define glColor4bv glpick_glColor4bv
#undef glColor3ub
#define glColor3ub glpick_glColor3ub
#undef glColor3ubv
#define glColor3ubv glpick_glColor3ubv
#undef glColor4ub
#define glColor4ub glpick_glColor4ub
#undef glColor4ubv
#define glColor4ubv glpick_glColor4ubv
#undef glColor3s
#define glColor3s glpick_glColor3s
#undef glColor3sv
#define glColor3sv glpick_glColor3sv
#undef glColor4s
#define glColor4s glpick_glColor4s
#undef glColor4sv
#define glColor4sv glpick_glColor4sv
#undef glColor3us
#define glColor3us glpick_glColor3us
#undef glColor3usv
#define glColor3usv glpick_glColor3usv
#undef glColor4us
#define glColor4us glpick_glColor4us
#undef glColor4usv
#define glColor4usv glpick_glColor4usv
#undef glColor3i
#define glColor3i glpick_glColor3i
#undef glColor3iv
#define glColor3iv glpick_glColor3iv
#undef glColor4i
#define glColor4i glpick_glColor4i
#undef glColor4iv
#define glColor4iv glpick_glColor4iv
#undef glColor3ui
#define glColor3ui glpick_glColor3ui
#undef glColor3uiv
#define glColor3uiv glpick_glColor3uiv
#undef glColor4ui
#define glColor4ui glpick_glColor4ui
#undef glColor4uiv
#define glColor4uiv glpick_glColor4uiv
#undef glNormal3d
#define glNormal3d glpick_glNormal3d
#undef glNormal3dv
#define glNormal3dv glpick_glNormal3dv
#undef glNormal3f
#define glNormal3f glpick_glNormal3f
#undef glNormal3fv
#define glNormal3fv glpick_glNormal3fv
#undef glNormal3b
#define glNormal3b glpick_glNormal3b
#undef glNormal3bv
#define glNormal3bv glpick_glNormal3bv
#undef glNormal3s
#define glNormal3s glpick_glNormal3s
#undef glNormal3sv
#define glNormal3sv glpick_glNormal3sv
#undef glNormal3i
#define glNormal3i glpick_glNormal3i
#undef glNormal3iv
#define glNormal3iv glpick_glNormal3iv
#undef glTexCoord1d
#define glTexCoord1d glpick_glTexCoord1d
#undef glTexCoord1dv
#define glTexCoord1dv glpick_glTexCoord1dv
#undef glTexCoord1f
#define glTexCoord1f glpick_glTexCoord1f
#undef glTexCoord1fv
#define glTexCoord1fv glpick_glTexCoord1fv
#undef glTexCoord1i
#define glTexCoord1i glpick_glTexCoord1i
#undef glTexCoord1iv
#define glTexCoord1iv glpick_glTexCoord1iv
#undef glTexCoord1s
#define glTexCoord1s glpick_glTexCoord1s
#undef glTexCoord1sv
#define glTexCoord1sv glpick_glTexCoord1sv
#undef glTexCoord2d
#define glTexCoord2d glpick_glTexCoord2d
#undef glTexCoord2dv
#define glTexCoord2dv glpick_glTexCoord2dv
#undef glTexCoord2f
#define glTexCoord2f glpick_glTexCoord2f
#undef glTexCoord2fv
#define glTexCoord2fv glpick_glTexCoord2fv
#undef glTexCoord2i
#define glTexCoord2i glpick_glTexCoord2i
#undef glTexCoord2iv
#define glTexCoord2iv glpick_glTexCoord2iv
#undef glTexCoord2s
#define glTexCoord2s glpick_glTexCoord2s
#undef glTexCoord2sv
#define glTexCoord2sv glpick_glTexCoord2sv
#undef glTexCoord3d
#define glTexCoord3d glpick_glTexCoord3d
#undef glTexCoord3dv
#define glTexCoord3dv glpick_glTexCoord3dv
#undef glTexCoord3f
#define glTexCoord3f glpick_glTexCoord3f
#undef glTexCoord3fv
#define glTexCoord3fv glpick_glTexCoord3fv
#undef glTexCoord3i
#define glTexCoord3i glpick_glTexCoord3i
#undef glTexCoord3iv
#define glTexCoord3iv glpick_glTexCoord3iv
#undef glTexCoord3s
#define glTexCoord3s glpick_glTexCoord3s
#undef glTexCoord3sv
#define glTexCoord3sv glpick_glTexCoord3sv
#undef glTexCoord4d
#define glTexCoord4d glpick_glTexCoord4d
#undef glTexCoord4dv
#define glTexCoord4dv glpick_glTexCoord4dv
#undef glTexCoord4f
#define glTexCoord4f glpick_glTexCoord4f
#undef glTexCoord4fv
#define glTexCoord4fv glpick_glTexCoord4fv
#undef glTexCoord4i
#define glTexCoord4i glpick_glTexCoord4i
#undef glTexCoord4iv
#define glTexCoord4iv glpick_glTexCoord4iv
#undef glTexCoord4s
#define glTexCoord4s glpick_glTexCoord4s
#undef glTexCoord4sv
#define glTexCoord4sv glpick_glTexCoord4sv
#undef glMultiTexCoord1d
#define glMultiTexCoord1d glpick_glMultiTexCoord1d
#undef glMultiTexCoord1dARB
#define glMultiTexCoord1dARB glpick_glMultiTexCoord1d
#undef glMultiTexCoord1dv
#define glMultiTexCoord1dv glpick_glMultiTexCoord1dv
#undef glMultiTexCoord1dvARB
#define glMultiTexCoord1dvARB glpick_glMultiTexCoord1dv
#undef glMultiTexCoord1f
#define glMultiTexCoord1f glpick_glMultiTexCoord1f
#undef glMultiTexCoord1fARB
#define glMultiTexCoord1fARB glpick_glMultiTexCoord1f
#undef glMultiTexCoord1fv
#define glMultiTexCoord1fv glpick_glMultiTexCoord1fv
#undef glMultiTexCoord1fvARB
#define glMultiTexCoord1fvARB glpick_glMultiTexCoord1fv
#undef glMultiTexCoord1i
#define glMultiTexCoord1i glpick_glMultiTexCoord1i
#undef glMultiTexCoord1iARB
#define glMultiTexCoord1iARB glpick_glMultiTexCoord1i
#undef glMultiTexCoord1iv
#define glMultiTexCoord1iv glpick_glMultiTexCoord1iv
#undef glMultiTexCoord1ivARB
#define glMultiTexCoord1ivARB glpick_glMultiTexCoord1iv
#undef glMultiTexCoord1s
#define glMultiTexCoord1s glpick_glMultiTexCoord1s
#undef glMultiTexCoord1sARB
#define glMultiTexCoord1sARB glpick_glMultiTexCoord1s
#undef glMultiTexCoord1sv
#define glMultiTexCoord1sv glpick_glMultiTexCoord1sv
#undef glMultiTexCoord1svARB
#define glMultiTexCoord1svARB glpick_glMultiTexCoord1sv
#undef glMultiTexCoord2d
#define glMultiTexCoord2d glpick_glMultiTexCoord2d
#undef glMultiTexCoord2dARB
#define glMultiTexCoord2dARB glpick_glMultiTexCoord2d
#undef glMultiTexCoord2dv
#define glMultiTexCoord2dv glpick_glMultiTexCoord2dv
#undef glMultiTexCoord2dvARB
#define glMultiTexCoord2dvARB glpick_glMultiTexCoord2dv
#undef glMultiTexCoord2f
#define glMultiTexCoord2f glpick_glMultiTexCoord2f
#undef glMultiTexCoord2fARB
#define glMultiTexCoord2fARB glpick_glMultiTexCoord2f
#undef glMultiTexCoord2fv
#define glMultiTexCoord2fv glpick_glMultiTexCoord2fv
#undef glMultiTexCoord2fvARB
#define glMultiTexCoord2fvARB glpick_glMultiTexCoord2fv
#undef glMultiTexCoord2i
#define glMultiTexCoord2i glpick_glMultiTexCoord2i
#undef glMultiTexCoord2iARB
#define glMultiTexCoord2iARB glpick_glMultiTexCoord2i
#undef glMultiTexCoord2iv
#define glMultiTexCoord2iv glpick_glMultiTexCoord2iv
#undef glMultiTexCoord2ivARB
#define glMultiTexCoord2ivARB glpick_glMultiTexCoord2iv
#undef glMultiTexCoord2s
#define glMultiTexCoord2s glpick_glMultiTexCoord2s
#undef glMultiTexCoord2sARB
#define glMultiTexCoord2sARB glpick_glMultiTexCoord2s
#undef glMultiTexCoord2sv
#define glMultiTexCoord2sv glpick_glMultiTexCoord2sv
#undef glMultiTexCoord2svARB
#define glMultiTexCoord2svARB glpick_glMultiTexCoord2sv
#undef glMultiTexCoord3d
#define glMultiTexCoord3d glpick_glMultiTexCoord3d
#undef glMultiTexCoord3dARB
#define glMultiTexCoord3dARB glpick_glMultiTexCoord3d
#undef glMultiTexCoord3dv
#define glMultiTexCoord3dv glpick_glMultiTexCoord3dv
#undef glMultiTexCoord3dvARB
#define glMultiTexCoord3dvARB glpick_glMultiTexCoord3dv
#undef glMultiTexCoord3f
#define glMultiTexCoord3f glpick_glMultiTexCoord3f
#undef glMultiTexCoord3fARB
#define glMultiTexCoord3fARB glpick_glMultiTexCoord3f
#undef glMultiTexCoord3fv
#define glMultiTexCoord3fv glpick_glMultiTexCoord3fv
#undef glMultiTexCoord3fvARB
#define glMultiTexCoord3fvARB glpick_glMultiTexCoord3fv
#undef glMultiTexCoord3i
#define glMultiTexCoord3i glpick_glMultiTexCoord3i
#undef glMultiTexCoord3iARB
#define glMultiTexCoord3iARB glpick_glMultiTexCoord3i
#undef glMultiTexCoord3iv
#define glMultiTexCoord3iv glpick_glMultiTexCoord3iv
#undef glMultiTexCoord3ivARB
#define glMultiTexCoord3ivARB glpick_glMultiTexCoord3iv
#undef glMultiTexCoord3s
#define glMultiTexCoord3s glpick_glMultiTexCoord3s
#undef glMultiTexCoord3sARB
#define glMultiTexCoord3sARB glpick_glMultiTexCoord3s
#undef glMultiTexCoord3sv
#define glMultiTexCoord3sv glpick_glMultiTexCoord3sv
#undef glMultiTexCoord3svARB
#define glMultiTexCoord3svARB glpick_glMultiTexCoord3sv
#undef glMultiTexCoord4d
#define glMultiTexCoord4d glpick_glMultiTexCoord4d
#undef glMultiTexCoord4dARB
#define glMultiTexCoord4dARB glpick_glMultiTexCoord4d
#undef glMultiTexCoord4dv
#define glMultiTexCoord4dv glpick_glMultiTexCoord4dv
#undef glMultiTexCoord4dvARB
#define glMultiTexCoord4dvARB glpick_glMultiTexCoord4dv
#undef glMultiTexCoord4f
#define glMultiTexCoord4f glpick_glMultiTexCoord4f
#undef glMultiTexCoord4fARB
#define glMultiTexCoord4fARB glpick_glMultiTexCoord4f
#undef glMultiTexCoord4fv
#define glMultiTexCoord4fv glpick_glMultiTexCoord4fv
#undef glMultiTexCoord4fvARB
#define glMultiTexCoord4fvARB glpick_glMultiTexCoord4fv
#undef glMultiTexCoord4i
#define glMultiTexCoord4i glpick_glMultiTexCoord4i
#undef glMultiTexCoord4iARB
#define glMultiTexCoord4iARB glpick_glMultiTexCoord4i
#undef glMultiTexCoord4iv
#define glMultiTexCoord4iv glpick_glMultiTexCoord4iv
#undef glMultiTexCoord4ivARB
#define glMultiTexCoord4ivARB glpick_glMultiTexCoord4iv
#undef glMultiTexCoord4s
#define glMultiTexCoord4s glpick_glMultiTexCoord4s
#undef glMultiTexCoord4sARB
#define glMultiTexCoord4sARB glpick_glMultiTexCoord4s
#undef glMultiTexCoord4sv
#define glMultiTexCoord4sv glpick_glMultiTexCoord4sv
#undef glMultiTexCoord4svARB
#define glMultiTexCoord4svARB glpick_glMultiTexCoord4sv
#undef glEdgeFlag
#define glEdgeFlag glpick_glEdgeFlag
#undef glEdgeFlagv
#define glEdgeFlagv glpick_glEdgeFlagv
#undef glIndexd
#define glIndexd glpick_glIndexd
#undef glIndexdv
#define glIndexdv glpick_glIndexdv
#undef glIndexf
#define glIndexf glpick_glIndexf
#undef glIndexfv
#define glIndexfv glpick_glIndexfv
#undef glIndexi
#define glIndexi glpick_glIndexi
#undef glIndexiv
#define glIndexiv glpick_glIndexiv
#undef glIndexs
#define glIndexs glpick_glIndexs
#undef glIndexsv
#define glIndexsv glpick_glIndexsv
#undef glIndexub
#define glIndexub glpick_glIndexub
#undef glIndexubv
#define glIndexubv glpick_glIndexubv
#undef glSecondaryColor3b
#define glSecondaryColor3b glpick_glSecondaryColor3b
#undef glSecondaryColor3bEXT
#define glSecondaryColor3bEXT glpick_glSecondaryColor3b
#undef glSecondaryColor3bv
#define glSecondaryColor3bv glpick_glSecondaryColor3bv
#undef glSecondaryColor3bvEXT
#define glSecondaryColor3bvEXT glpick_glSecondaryColor3bv
#undef glSecondaryColor3d
#define glSecondaryColor3d glpick_glSecondaryColor3d
#undef glSecondaryColor3dEXT
#define glSecondaryColor3dEXT glpick_glSecondaryColor3d
#undef glSecondaryColor3dv
#define glSecondaryColor3dv glpick_glSecondaryColor3dv
#undef glSecondaryColor3dvEXT
#define glSecondaryColor3dvEXT glpick_glSecondaryColor3dv
#undef glSecondaryColor3f
#define glSecondaryColor3f glpick_glSecondaryColor3f
#undef glSecondaryColor3fEXT
#define glSecondaryColor3fEXT glpick_glSecondaryColor3f
#undef glSecondaryColor3fv
#define glSecondaryColor3fv glpick_glSecondaryColor3fv
#undef glSecondaryColor3fvEXT
#define glSecondaryColor3fvEXT glpick_glSecondaryColor3fv
#undef glSecondaryColor3i
#define glSecondaryColor3i glpick_glSecondaryColor3i
#undef glSecondaryColor3iEXT
#define glSecondaryColor3iEXT glpick_glSecondaryColor3i
#undef glSecondaryColor3iv
#define glSecondaryColor3iv glpick_glSecondaryColor3iv
#undef glSecondaryColor3ivEXT
#define glSecondaryColor3ivEXT glpick_glSecondaryColor3iv
#undef glSecondaryColor3s
#define glSecondaryColor3s glpick_glSecondaryColor3s
#undef glSecondaryColor3sEXT
#define glSecondaryColor3sEXT glpick_glSecondaryColor3s
#undef glSecondaryColor3sv
#define glSecondaryColor3sv glpick_glSecondaryColor3sv
#undef glSecondaryColor3svEXT
#define glSecondaryColor3svEXT glpick_glSecondaryColor3sv
#undef glSecondaryColor3ub
#define glSecondaryColor3ub glpick_glSecondaryColor3ub
#undef glSecondaryColor3ubEXT
#define glSecondaryColor3ubEXT glpick_glSecondaryColor3ub
#undef glSecondaryColor3ubv
#define glSecondaryColor3ubv glpick_glSecondaryColor3ubv
#undef glSecondaryColor3ubvEXT
#define glSecondaryColor3ubvEXT glpick_glSecondaryColor3ubv
#undef glSecondaryColor3ui
#define glSecondaryColor3ui glpick_glSecondaryColor3ui
#undef glSecondaryColor3uiEXT
#define glSecondaryColor3uiEXT glpick_glSecondaryColor3ui
#undef glSecondaryColor3uiv
#define glSecondaryColor3uiv glpick_glSecondaryColor3uiv
#undef glSecondaryColor3uivEXT
#define glSecondaryColor3uivEXT glpick_glSecondaryColor3uiv
#undef glSecondaryColor3us
#define glSecondaryColor3us glpick_glSecondaryColor3us
#undef glSecondaryColor3usEXT
#define glSecondaryColor3usEXT glpick_glSecondaryColor3us
#undef glSecondaryColor3usv
#define glSecondaryColor3usv glpick_glSecondaryColor3usv
#undef glSecondaryColor3usvEXT
#define glSecondaryColor3usvEXT glpick_glSecondaryColor3usv
#undef glFogCoordd
#define glFogCoordd glpick_glFogCoordd
#undef glFogCoorddEXT
#define glFogCoorddEXT glpick_glFogCoordd
#undef glFogCoorddv
#define glFogCoorddv glpick_glFogCoorddv
#undef glFogCoorddvEXT
#define glFogCoorddvEXT glpick_glFogCoorddv
#undef glFogCoordf
#define glFogCoordf glpick_glFogCoordf
#undef glFogCoordfEXT
#define glFogCoordfEXT glpick_glFogCoordf
#undef glFogCoordfv
#define glFogCoordfv glpick_glFogCoordfv
#undef glFogCoordfvEXT
#define glFogCoordfvEXT glpick_glFogCoordfv
#undef glColorP3ui
#define glColorP3ui glpick_glColorP3ui
#undef glColorP3uiv
#define glColorP3uiv glpick_glColorP3uiv
#undef glColorP4ui
#define glColorP4ui glpick_glColorP4ui
#undef glColorP4uiv
#define glColorP4uiv glpick_glColorP4uiv
#undef glNormalP3ui
#define glNormalP3ui glpick_glNormalP3ui
#undef glNormalP3uiv
#define glNormalP3uiv glpick_glNormalP3uiv
#undef glTexCoordP1ui
#define glTexCoordP1ui glpick_glTexCoordP1ui
#undef glTexCoordP1uiv
#define glTexCoordP1uiv glpick_glTexCoordP1uiv
#undef glTexCoordP2ui
#define glTexCoordP2ui glpick_glTexCoordP2ui
#undef glTexCoordP2uiv
#define glTexCoordP2uiv glpick_glTexCoordP2uiv
#undef glTexCoordP3ui
#define glTexCoordP3ui glpick_glTexCoordP3ui
#undef glTexCoordP3uiv
#define glTexCoordP3uiv glpick_glTexCoordP3uiv
#undef glTexCoordP4ui
#define glTexCoordP4ui glpick_glTexCoordP4ui
#undef glTexCoordP4uiv
#define glTexCoordP4uiv glpick_glTexCoordP4uiv
#undef glMultiTexCoordP1ui
#define glMultiTexCoordP1ui glpick_glMultiTexCoordP1ui
#undef glMultiTexCoordP1uiv
#define glMultiTexCoordP1uiv glpick_glMultiTexCoordP1uiv
#undef glMultiTexCoordP2ui
#define glMultiTexCoordP2ui glpick_glMultiTexCoordP2ui
#undef glMultiTexCoordP2uiv
#define glMultiTexCoordP2uiv glpick_glMultiTexCoordP2uiv
#undef glMultiTexCoordP3ui
#define glMultiTexCoordP3ui glpick_glMultiTexCoordP3ui
#undef glMultiTexCoordP3uiv
#define glMultiTexCoordP3uiv glpick_glMultiTexCoordP3uiv
#undef glMultiTexCoordP4ui
#define glMultiTexCoordP4ui glpick_glMultiTexCoordP4ui
#undef glMultiTexCoordP4uiv
#define glMultiTexCoordP4uiv glpick_glMultiTexCoordP4uiv
#undef glSecondaryColorP3ui
#define glSecondaryColorP3ui glpick_glSecondaryColorP3ui
#undef glSecondaryColorP3uiv
#define glSecondaryColorP3uiv glpick_glSecondaryColorP3uiv
#undef glColor3hNV
#define glColor3hNV glpick_glColor3hNV
#undef glColor3hvNV
#define glColor3hvNV glpick_glColor3hvNV
#undef glColor4hNV
#define glColor4hNV glpick_glColor4hNV
#undef glColor4hvNV
#define glColor4hvNV glpick_glColor4hvNV
#undef glNormal3hNV
#define glNormal3hNV glpick_glNormal3hNV
#undef glNormal3hvNV
#define glNormal3hvNV glpick_glNormal3hvNV
#undef glTexCoord1hNV
#define glTexCoord1hNV glpick_glTexCoord1hNV
#undef glTexCoord1hvNV
#define glTexCoord1hvNV glpick_glTexCoord1hvNV
#undef glTexCoord2hNV
#define glTexCoord2hNV glpick_glTexCoord2hNV
#undef glTexCoord2hvNV
#define glTexCoord2hvNV glpick_glTexCoord2hvNV
#undef glTexCoord3hNV
#define glTexCoord3hNV glpick_glTexCoord3hNV
#undef glTexCoord3hvNV
#define glTexCoord3hvNV glpick_glTexCoord3hvNV
#undef glTexCoord4hNV
#define glTexCoord4hNV glpick_glTexCoord4hNV
#undef glTexCoord4hvNV
#define glTexCoord4hvNV glpick_glTexCoord4hvNV
#undef glMultiTexCoord1hNV
#define glMultiTexCoord1hNV glpick_glMultiTexCoord1hNV
#undef glMultiTexCoord1hvNV
#define glMultiTexCoord1hvNV glpick_glMultiTexCoord1hvNV
#undef glMultiTexCoord2hNV
#define glMultiTexCoord2hNV glpick_glMultiTexCoord2hNV
#undef glMultiTexCoord2hvNV
#define glMultiTexCoord2hvNV glpick_glMultiTexCoord2hvNV
#undef glMultiTexCoord3hNV
#define glMultiTexCoord3hNV glpick_glMultiTexCoord3hNV
#undef glMultiTexCoord3hvNV
#define glMultiTexCoord3hvNV glpick_glMultiTexCoord3hvNV
#undef glMultiTexCoord4hNV
#define glMultiTexCoord4hNV glpick_glMultiTexCoord4hNV
#undef glMultiTexCoord4hvNV
#define glMultiTexCoord4hvNV glpick_glMultiTexCoord4hvNV
#undef glSecondaryColor3hNV
#define glSecondaryColor3hNV glpick_glSecondaryColor3hNV
#undef glSecondaryColor3hvNV
#define glSecondaryColor3hvNV glpick_glSecondaryColor3hvNV
#undef glFogCoordhNV
#define glFogCoordhNV glpick_glFogCoordhNV
#undef glFogCoordhvNV
#define glFogCoordhvNV glpick_glFogCoordhvNV

/* Integer and 64-bit attributes, which are reported where they give a vertex */
#undef glVertexAttribI1i
#define glVertexAttribI1i glpick_glVertexAttribI1i
#undef glVertexAttribI1iEXT
#define glVertexAttribI1iEXT glpick_glVertexAttribI1i
#undef glVertexAttribI1iv
#define glVertexAttribI1iv glpick_glVertexAttribI1iv
#undef glVertexAttribI1ivEXT
#define glVertexAttribI1ivEXT glpick_glVertexAttribI1iv
#undef glVertexAttribI2i
#define glVertexAttribI2i glpick_glVertexAttribI2i
#undef glVertexAttribI2iEXT
#define glVertexAttribI2iEXT glpick_glVertexAttribI2i
#undef glVertexAttribI2iv
#define glVertexAttribI2iv glpick_glVertexAttribI2iv
#undef glVertexAttribI2ivEXT
#define glVertexAttribI2ivEXT glpick_glVertexAttribI2iv
#undef glVertexAttribI3i
#define glVertexAttribI3i glpick_glVertexAttribI3i
#undef glVertexAttribI3iEXT
#define glVertexAttribI3iEXT glpick_glVertexAttribI3i
#undef glVertexAttribI3iv
#define glVertexAttribI3iv glpick_glVertexAttribI3iv
#undef glVertexAttribI3ivEXT
#define glVertexAttribI3ivEXT glpick_glVertexAttribI3iv
#undef glVertexAttribI4i
#define glVertexAttribI4i glpick_glVertexAttribI4i
#undef glVertexAttribI4iEXT
#define glVertexAttribI4iEXT glpick_glVertexAttribI4i
#undef glVertexAttribI4iv
#define glVertexAttribI4iv glpick_glVertexAttribI4iv
#undef glVertexAttribI4ivEXT
#define glVertexAttribI4ivEXT glpick_glVertexAttribI4iv
#undef glVertexAttribI1ui
#define glVertexAttribI1ui glpick_glVertexAttribI1ui
#undef glVertexAttribI1uiEXT
#define glVertexAttribI1uiEXT glpick_glVertexAttribI1ui
#undef glVertexAttribI1uiv
#define glVertexAttribI1uiv glpick_glVertexAttribI1uiv
#undef glVertexAttribI1uivEXT
#define glVertexAttribI1uivEXT glpick_glVertexAttribI1uiv
#undef glVertexAttribI2ui
#define glVertexAttribI2ui glpick_glVertexAttribI2ui
#undef glVertexAttribI2uiEXT
#define glVertexAttribI2uiEXT glpick_glVertexAttribI2ui
#undef glVertexAttribI2uiv
#define glVertexAttribI2uiv glpick_glVertexAttribI2uiv
#undef glVertexAttribI2uivEXT
#define glVertexAttribI2uivEXT glpick_glVertexAttribI2uiv
#undef glVertexAttribI3ui
#define glVertexAttribI3ui glpick_glVertexAttribI3ui
#undef glVertexAttribI3uiEXT
#define glVertexAttribI3uiEXT glpick_glVertexAttribI3ui
#undef glVertexAttribI3uiv
#define glVertexAttribI3uiv glpick_glVertexAttribI3uiv
#undef glVertexAttribI3uivEXT
#define glVertexAttribI3uivEXT glpick_glVertexAttribI3uiv
#undef glVertexAttribI4ui
#define glVertexAttribI4ui glpick_glVertexAttribI4ui
#undef glVertexAttribI4uiEXT
#define glVertexAttribI4uiEXT glpick_glVertexAttribI4ui
#undef glVertexAttribI4uiv
#define glVertexAttribI4uiv glpick_glVertexAttribI4uiv
#undef glVertexAttribI4uivEXT
#define glVertexAttribI4uivEXT glpick_glVertexAttribI4uiv
#undef glVertexAttribI4bv
#define glVertexAttribI4bv glpick_glVertexAttribI4bv
#undef glVertexAttribI4bvEXT
#define glVertexAttribI4bvEXT glpick_glVertexAttribI4bv
#undef glVertexAttribI4sv
#define glVertexAttribI4sv glpick_glVertexAttribI4sv
#undef glVertexAttribI4svEXT
#define glVertexAttribI4svEXT glpick_glVertexAttribI4sv
#undef glVertexAttribI4ubv
#define glVertexAttribI4ubv glpick_glVertexAttribI4ubv
#undef glVertexAttribI4ubvEXT
#define glVertexAttribI4ubvEXT glpick_glVertexAttribI4ubv
#undef glVertexAttribI4usv
#define glVertexAttribI4usv glpick_glVertexAttribI4usv
#undef glVertexAttribI4usvEXT
#define glVertexAttribI4usvEXT glpick_glVertexAttribI4usv
#undef glVertexAttribL1d
#define glVertexAttribL1d glpick_glVertexAttribL1d
#undef glVertexAttribL1dEXT
#define glVertexAttribL1dEXT glpick_glVertexAttribL1d
#undef glVertexAttribL1dv
#define glVertexAttribL1dv glpick_glVertexAttribL1dv
#undef glVertexAttribL1dvEXT
#define glVertexAttribL1dvEXT glpick_glVertexAttribL1dv
#undef glVertexAttribL2d
#define glVertexAttribL2d glpick_glVertexAttribL2d
#undef glVertexAttribL2dEXT
#define glVertexAttribL2dEXT glpick_glVertexAttribL2d
#undef glVertexAttribL2dv
#define glVertexAttribL2dv glpick_glVertexAttribL2dv
#undef glVertexAttribL2dvEXT
#define glVertexAttribL2dvEXT glpick_glVertexAttribL2dv
#undef glVertexAttribL3d
#define glVertexAttribL3d glpick_glVertexAttribL3d
#undef glVertexAttribL3dEXT
#define glVertexAttribL3dEXT glpick_glVertexAttribL3d
#undef glVertexAttribL3dv
#define glVertexAttribL3dv glpick_glVertexAttribL3dv
#undef glVertexAttribL3dvEXT
#define glVertexAttribL3dvEXT glpick_glVertexAttribL3dv
#undef glVertexAttribL4d
#define glVertexAttribL4d glpick_glVertexAttribL4d
#undef glVertexAttribL4dEXT
#define glVertexAttribL4dEXT glpick_glVertexAttribL4d
#undef glVertexAttribL4dv
#define glVertexAttribL4dv glpick_glVertexAttribL4dv
#undef glVertexAttribL4dvEXT
#define glVertexAttribL4dvEXT glpick_glVertexAttribL4dv

/* Arrays and buffer objects */
#undef glEnableClientState
#define glEnableClientState glpick_glEnableClientState
#undef glDisableClientState
#define glDisableClientState glpick_glDisableClientState
#undef glClientActiveTexture
#define glClientActiveTexture glpick_glClientActiveTexture
#undef glClientActiveTextureARB
#define glClientActiveTextureARB glpick_glClientActiveTexture
#undef glVertexPointer
#define glVertexPointer glpick_glVertexPointer
#undef glColorPointer
#define glColorPointer glpick_glColorPointer
#undef glTexCoordPointer
#define glTexCoordPointer glpick_glTexCoordPointer
#undef glSecondaryColorPointer
#define glSecondaryColorPointer glpick_glSecondaryColorPointer
#undef glSecondaryColorPointerEXT
#define glSecondaryColorPointerEXT glpick_glSecondaryColorPointer
#undef glNormalPointer
#define glNormalPointer glpick_glNormalPointer
#undef glIndexPointer
#define glIndexPointer glpick_glIndexPointer
#undef glFogCoordPointer
#define glFogCoordPointer glpick_glFogCoordPointer
#undef glFogCoordPointerEXT
#define glFogCoordPointerEXT glpick_glFogCoordPointer
#undef glEdgeFlagPointer
#define glEdgeFlagPointer glpick_glEdgeFlagPointer
#undef glInterleavedArrays
#define glInterleavedArrays glpick_glInterleavedArrays
#undef glPushClientAttrib
#define glPushClientAttrib glpick_glPushClientAttrib
#undef glPopClientAttrib
#define glPopClientAttrib glpick_glPopClientAttrib
#undef glBindVertexArray
#define glBindVertexArray glpick_glBindVertexArray
#undef glDeleteVertexArrays
#define glDeleteVertexArrays glpick_glDeleteVertexArrays
#undef glEnableVertexAttribArray
#define glEnableVertexAttribArray glpick_glEnableVertexAttribArray
#undef glEnableVertexAttribArrayARB
#define glEnableVertexAttribArrayARB glpick_glEnableVertexAttribArray
#undef glDisableVertexAttribArray
#define glDisableVertexAttribArray glpick_glDisableVertexAttribArray
#undef glDisableVertexAttribArrayARB
#define glDisableVertexAttribArrayARB glpick_glDisableVertexAttribArray
#undef glEnableVertexArrayAttrib
#define glEnableVertexArrayAttrib glpick_glEnableVertexArrayAttrib
#undef glDisableVertexArrayAttrib
#define glDisableVertexArrayAttrib glpick_glDisableVertexArrayAttrib
#undef glEnableVertexArrayAttribEXT
#define glEnableVertexArrayAttribEXT glpick_glEnableVertexArrayAttribEXT
#undef glDisableVertexArrayAttribEXT
#define glDisableVertexArrayAttribEXT glpick_glDisableVertexArrayAttribEXT
#undef glVertexPointerEXT
#define glVertexPointerEXT glpick_glVertexPointerEXT
#undef glColorPointerEXT
#define glColorPointerEXT glpick_glColorPointerEXT
#undef glTexCoordPointerEXT
#define glTexCoordPointerEXT glpick_glTexCoordPointerEXT
#undef glNormalPointerEXT
#define glNormalPointerEXT glpick_glNormalPointerEXT
#undef glIndexPointerEXT
#define glIndexPointerEXT glpick_glIndexPointerEXT
#undef glEdgeFlagPointerEXT
#define glEdgeFlagPointerEXT glpick_glEdgeFlagPointerEXT
#undef glVertexArrayVertexOffsetEXT
#define glVertexArrayVertexOffsetEXT glpick_glVertexArrayVertexOffsetEXT
#undef glEnableVertexArrayEXT
#define glEnableVertexArrayEXT glpick_glEnableVertexArrayEXT
#undef glDisableVertexArrayEXT
#define glDisableVertexArrayEXT glpick_glDisableVertexArrayEXT
#undef glClientAttribDefaultEXT
#define glClientAttribDefaultEXT glpick_glClientAttribDefaultEXT
#undef glPushClientAttribDefaultEXT
#define glPushClientAttribDefaultEXT glpick_glPushClientAttribDefaultEXT
#undef glGenBuffers
#define glGenBuffers glpick_glGenBuffers
#undef glGenBuffersARB
#define glGenBuffersARB glpick_glGenBuffers
#undef glDeleteBuffers
#define glDeleteBuffers glpick_glDeleteBuffers
#undef glDeleteBuffersARB
#define glDeleteBuffersARB glpick_glDeleteBuffers
#undef glIsBuffer
#define glIsBuffer glpick_glIsBuffer
#undef glIsBufferARB
#define glIsBufferARB glpick_glIsBuffer
#undef glBindBuffer
#define glBindBuffer glpick_glBindBuffer
#undef glBindBufferARB
#define glBindBufferARB glpick_glBindBuffer
#undef glBufferData
#define glBufferData glpick_glBufferData
#undef glBufferDataARB
#define glBufferDataARB glpick_glBufferData
#undef glBufferSubData
#define glBufferSubData glpick_glBufferSubData
#undef glBufferSubDataARB
#define glBufferSubDataARB glpick_glBufferSubData
#undef glGetBufferSubData
#define glGetBufferSubData glpick_glGetBufferSubData
#undef glGetBufferSubDataARB
#define glGetBufferSubDataARB glpick_glGetBufferSubData
#undef glGetBufferParameteriv
#define glGetBufferParameteriv glpick_glGetBufferParameteriv
#undef glGetBufferParameterivARB
#define glGetBufferParameterivARB glpick_glGetBufferParameteriv
#undef glMapBuffer
#define glMapBuffer glpick_glMapBuffer
#undef glMapBufferARB
#define glMapBufferARB glpick_glMapBuffer
#undef glMapBufferRange
#define glMapBufferRange glpick_glMapBufferRange
#undef glMapBufferRangeEXT
#define glMapBufferRangeEXT glpick_glMapBufferRange
#undef glUnmapBuffer
#define glUnmapBuffer glpick_glUnmapBuffer
#undef glUnmapBufferARB
#define glUnmapBufferARB glpick_glUnmapBuffer
#undef glArrayElement
#define glArrayElement glpick_glArrayElement
#undef glArrayElementEXT
#define glArrayElementEXT glpick_glArrayElement
#undef glDrawArrays
#define glDrawArrays glpick_glDrawArrays
#undef glDrawArraysEXT
#define glDrawArraysEXT glpick_glDrawArrays
#undef glMultiDrawArrays
#define glMultiDrawArrays glpick_glMultiDrawArrays
#undef glMultiDrawArraysEXT
#define glMultiDrawArraysEXT glpick_glMultiDrawArrays
#undef glDrawElements
#define glDrawElements glpick_glDrawElements
#undef glDrawElementsBaseVertex
#define glDrawElementsBaseVertex glpick_glDrawElementsBaseVertex
#undef glDrawElementsBaseVertexEXT
#define glDrawElementsBaseVertexEXT glpick_glDrawElementsBaseVertex
#undef glDrawRangeElements
#define glDrawRangeElements glpick_glDrawRangeElements
#undef glDrawRangeElementsEXT
#define glDrawRangeElementsEXT glpick_glDrawRangeElements
#undef glDrawRangeElementsBaseVertex
#define glDrawRangeElementsBaseVertex glpick_glDrawRangeElementsBaseVertex
#undef glDrawRangeElementsBaseVertexEXT
#define glDrawRangeElementsBaseVertexEXT glpick_glDrawRangeElementsBaseVertex
#undef glMultiDrawElements
#define glMultiDrawElements glpick_glMultiDrawElements
#undef glMultiDrawElementsEXT
#define glMultiDrawElementsEXT glpick_glMultiDrawElements
#undef glMultiDrawElementsBaseVertex
#define glMultiDrawElementsBaseVertex glpick_glMultiDrawElementsBaseVertex
#undef glMultiDrawElementsBaseVertexEXT
#define glMultiDrawElementsBaseVertexEXT glpick_glMultiDrawElementsBaseVertex
#undef glDrawArraysInstanced
#define glDrawArraysInstanced glpick_glDrawArraysInstanced
#undef glDrawArraysInstancedARB
#define glDrawArraysInstancedARB glpick_glDrawArraysInstanced
#undef glDrawArraysInstancedEXT
#define glDrawArraysInstancedEXT glpick_glDrawArraysInstanced
#undef glDrawArraysInstancedBaseInstance
#define glDrawArraysInstancedBaseInstance glpick_glDrawArraysInstancedBaseInstance
#undef glDrawArraysInstancedBaseInstanceEXT
#define glDrawArraysInstancedBaseInstanceEXT glpick_glDrawArraysInstancedBaseInstance
#undef glDrawElementsInstanced
#define glDrawElementsInstanced glpick_glDrawElementsInstanced
#undef glDrawElementsInstancedARB
#define glDrawElementsInstancedARB glpick_glDrawElementsInstanced
#undef glDrawElementsInstancedEXT
#define glDrawElementsInstancedEXT glpick_glDrawElementsInstanced
#undef glDrawElementsInstancedBaseInstance
#define glDrawElementsInstancedBaseInstance glpick_glDrawElementsInstancedBaseInstance
#undef glDrawElementsInstancedBaseInstanceEXT
#define glDrawElementsInstancedBaseInstanceEXT glpick_glDrawElementsInstancedBaseInstance
#undef glDrawElementsInstancedBaseVertex
#define glDrawElementsInstancedBaseVertex glpick_glDrawElementsInstancedBaseVertex
#undef glDrawElementsInstancedBaseVertexEXT
#define glDrawElementsInstancedBaseVertexEXT glpick_glDrawElementsInstancedBaseVertex
#undef glDrawElementsInstancedBaseVertexBaseInstance
#define glDrawElementsInstancedBaseVertexBaseInstance glpick_glDrawElementsInstancedBaseVertexBaseInstance
#undef glDrawElementsInstancedBaseVertexBaseInstanceEXT
#define glDrawElementsInstancedBaseVertexBaseInstanceEXT glpick_glDrawElementsInstancedBaseVertexBaseInstance
#undef glDrawArraysIndirect
#define glDrawArraysIndirect glpick_glDrawArraysIndirect
#undef glDrawElementsIndirect
#define glDrawElementsIndirect glpick_glDrawElementsIndirect
#undef glMultiDrawArraysIndirect
#define glMultiDrawArraysIndirect glpick_glMultiDrawArraysIndirect
#undef glMultiDrawArraysIndirectEXT
#define glMultiDrawArraysIndirectEXT glpick_glMultiDrawArraysIndirect
#undef glMultiDrawElementsIndirect
#define glMultiDrawElementsIndirect glpick_glMultiDrawElementsIndirect
#undef glMultiDrawElementsIndirectEXT
#define glMultiDrawElementsIndirectEXT glpick_glMultiDrawElementsIndirect
#undef glMultiDrawArraysIndirectCount
#define glMultiDrawArraysIndirectCount glpick_glMultiDrawArraysIndirectCount
#undef glMultiDrawArraysIndirectCountARB
#define glMultiDrawArraysIndirectCountARB glpick_glMultiDrawArraysIndirectCount
#undef glMultiDrawElementsIndirectCount
#define glMultiDrawElementsIndirectCount glpick_glMultiDrawElementsIndirectCount
#undef glMultiDrawElementsIndirectCountARB
#define glMultiDrawElementsIndirectCountARB glpick_glMultiDrawElementsIndirectCount
#undef glDrawTransformFeedback
#define glDrawTransformFeedback glpick_glDrawTransformFeedback
#undef glDrawTransformFeedbackEXT
#define glDrawTransformFeedbackEXT glpick_glDrawTransformFeedback
#undef glDrawTransformFeedbackInstanced
#define glDrawTransformFeedbackInstanced glpick_glDrawTransformFeedbackInstanced
#undef glDrawTransformFeedbackInstancedEXT
#define glDrawTransformFeedbackInstancedEXT glpick_glDrawTransformFeedbackInstanced
#undef glDrawTransformFeedbackStream
#define glDrawTransformFeedbackStream glpick_glDrawTransformFeedbackStream
#undef glDrawTransformFeedbackStreamInstanced
#define glDrawTransformFeedbackStreamInstanced glpick_glDrawTransformFeedbackStreamInstanced

/* Display lists */
#undef glGenLists
#define glGenLists glpick_glGenLists
#undef glIsList
#define glIsList glpick_glIsList
#undef glDeleteLists
#define glDeleteLists glpick_glDeleteLists
#undef glNewList
#define glNewList glpick_glNewList
#undef glEndList
#define glEndList glpick_glEndList
#undef glCallList
#define glCallList glpick_glCallList
#undef glCallLists
#define glCallLists glpick_glCallLists
#undef glListBase
#define glListBase glpick_glListBase

/* Evaluators */
#undef glMap1d
#define glMap1d glpick_glMap1d
#undef glMap1f
#define glMap1f glpick_glMap1f
#undef glMap2d
#define glMap2d glpick_glMap2d
#undef glMap2f
#define glMap2f glpick_glMap2f
#undef glMapGrid1d
#define glMapGrid1d glpick_glMapGrid1d
#undef glMapGrid1f
#define glMapGrid1f glpick_glMapGrid1f
#undef glEvalCoord1d
#define glEvalCoord1d glpick_glEvalCoord1d
#undef glEvalCoord1f
#define glEvalCoord1f glpick_glEvalCoord1f
#undef glEvalCoord1dv
#define glEvalCoord1dv glpick_glEvalCoord1dv
#undef glEvalCoord1fv
#define glEvalCoord1fv glpick_glEvalCoord1fv
#undef glMapGrid2d
#define glMapGrid2d glpick_glMapGrid2d
#undef glMapGrid2f
#define glMapGrid2f glpick_glMapGrid2f
#undef glEvalCoord2d
#define glEvalCoord2d glpick_glEvalCoord2d
#undef glEvalCoord2f
#define glEvalCoord2f glpick_glEvalCoord2f
#undef glEvalCoord2dv
#define glEvalCoord2dv glpick_glEvalCoord2dv
#undef glEvalCoord2fv
#define glEvalCoord2fv glpick_glEvalCoord2fv
#undef glEvalPoint1
#define glEvalPoint1 glpick_glEvalPoint1
#undef glEvalPoint2
#define glEvalPoint2 glpick_glEvalPoint2
#undef glEvalMesh1
#define glEvalMesh1 glpick_glEvalMesh1
#undef glEvalMesh2
#define glEvalMesh2 glpick_glEvalMesh2
#undef glGetMapdv
#define glGetMapdv glpick_glGetMapdv
#undef glGetMapfv
#define glGetMapfv glpick_glGetMapfv
#undef glGetMapiv
#define glGetMapiv glpick_glGetMapiv

/* Queries */
#undef glGetBooleanv
#define glGetBooleanv glpick_glGetBooleanv
#undef glGetDoublev
#define glGetDoublev glpick_glGetDoublev
#undef glGetFloatv
#define glGetFloatv glpick_glGetFloatv
#undef glGetIntegerv
#define glGetIntegerv glpick_glGetIntegerv
#undef glGetPointerv
#define glGetPointerv glpick_glGetPointerv
#undef glGetPointervEXT
#define glGetPointervEXT glpick_glGetPointerv
#undef glGetError
#define glGetError glpick_glGetError
#undef glIsEnabled
#define glIsEnabled glpick_glIsEnabled
#undef glGetClipPlane
#define glGetClipPlane glpick_glGetClipPlane
#ifndef __glad_h_ /* whose loader assigns to it */
#undef glGetString
#define glGetString glpick_glGetString
#endif
#undef glGetStringi
#define glGetStringi glpick_glGetStringi

/* Lighting and fog */
#undef glShadeModel
#define glShadeModel glpick_glShadeModel
#undef glLightf
#define glLightf glpick_glLightf
#undef glLightfv
#define glLightfv glpick_glLightfv
#undef glLighti
#define glLighti glpick_glLighti
#undef glLightiv
#define glLightiv glpick_glLightiv
#undef glLightModelf
#define glLightModelf glpick_glLightModelf
#undef glLightModelfv
#define glLightModelfv glpick_glLightModelfv
#undef glLightModeli
#define glLightModeli glpick_glLightModeli
#undef glLightModeliv
#define glLightModeliv glpick_glLightModeliv
#undef glMaterialf
#define glMaterialf glpick_glMaterialf
#undef glMaterialfv
#define glMaterialfv glpick_glMaterialfv
#undef glMateriali
#define glMateriali glpick_glMateriali
#undef glMaterialiv
#define glMaterialiv glpick_glMaterialiv
#undef glColorMaterial
#define glColorMaterial glpick_glColorMaterial
#undef glFogf
#define glFogf glpick_glFogf
#undef glFogfv
#define glFogfv glpick_glFogfv
#undef glFogi
#define glFogi glpick_glFogi
#undef glFogiv
#define glFogiv glpick_glFogiv
#undef glGetLightfv
#define glGetLightfv glpick_glGetLightfv
#undef glGetLightiv
#define glGetLightiv glpick_glGetLightiv
#undef glGetMaterialfv
#define glGetMaterialfv glpick_glGetMaterialfv
#undef glGetMaterialiv
#define glGetMaterialiv glpick_glGetMaterialiv

/* Textures */
#undef glGenTextures
#define glGenTextures glpick_glGenTextures
#undef glGenTexturesEXT
#define glGenTexturesEXT glpick_glGenTextures
#undef glDeleteTextures
#define glDeleteTextures glpick_glDeleteTextures
#undef glDeleteTexturesEXT
#define glDeleteTexturesEXT glpick_glDeleteTextures
#undef glIsTexture
#define glIsTexture glpick_glIsTexture
#undef glIsTextureEXT
#define glIsTextureEXT glpick_glIsTexture
#undef glAreTexturesResident
#define glAreTexturesResident glpick_glAreTexturesResident
#undef glAreTexturesResidentEXT
#define glAreTexturesResidentEXT glpick_glAreTexturesResident
#undef glActiveTexture
#define glActiveTexture glpick_glActiveTexture
#undef glActiveTextureARB
#define glActiveTextureARB glpick_glActiveTexture
#undef glBindTexture
#define glBindTexture glpick_glBindTexture
#undef glBindTextureEXT
#define glBindTextureEXT glpick_glBindTexture
#undef glTexParameterf
#define glTexParameterf glpick_glTexParameterf
#undef glTexParameterfv
#define glTexParameterfv glpick_glTexParameterfv
#undef glTexParameteri
#define glTexParameteri glpick_glTexParameteri
#undef glTexParameteriv
#define glTexParameteriv glpick_glTexParameteriv
#undef glPrioritizeTextures
#define glPrioritizeTextures glpick_glPrioritizeTextures
#undef glPrioritizeTexturesEXT
#define glPrioritizeTexturesEXT glpick_glPrioritizeTextures
#undef glTexImage1D
#define glTexImage1D glpick_glTexImage1D
#undef glTexSubImage1D
#define glTexSubImage1D glpick_glTexSubImage1D
#undef glTexSubImage1DEXT
#define glTexSubImage1DEXT glpick_glTexSubImage1D
#undef glTexImage2D
#define glTexImage2D glpick_glTexImage2D
#undef glTexSubImage2D
#define glTexSubImage2D glpick_glTexSubImage2D
#undef glTexSubImage2DEXT
#define glTexSubImage2DEXT glpick_glTexSubImage2D
#undef glTexImage3D
#define glTexImage3D glpick_glTexImage3D
#undef glTexSubImage3D
#define glTexSubImage3D glpick_glTexSubImage3D
#undef glCompressedTexImage2D
#define glCompressedTexImage2D glpick_glCompressedTexImage2D
#undef glCompressedTexImage2DARB
#define glCompressedTexImage2DARB glpick_glCompressedTexImage2D
#undef glCompressedTexSubImage2D
#define glCompressedTexSubImage2D glpick_glCompressedTexSubImage2D
#undef glCompressedTexSubImage2DARB
#define glCompressedTexSubImage2DARB glpick_glCompressedTexSubImage2D
#undef glCopyTexImage1D
#define glCopyTexImage1D glpick_glCopyTexImage1D
#undef glCopyTexImage1DEXT
#define glCopyTexImage1DEXT glpick_glCopyTexImage1D
#undef glCopyTexImage2D
#define glCopyTexImage2D glpick_glCopyTexImage2D
#undef glCopyTexImage2DEXT
#define glCopyTexImage2DEXT glpick_glCopyTexImage2D
#undef glCopyTexSubImage1D
#define glCopyTexSubImage1D glpick_glCopyTexSubImage1D
#undef glCopyTexSubImage1DEXT
#define glCopyTexSubImage1DEXT glpick_glCopyTexSubImage1D
#undef glCopyTexSubImage2D
#define glCopyTexSubImage2D glpick_glCopyTexSubImage2D
#undef glCopyTexSubImage2DEXT
#define glCopyTexSubImage2DEXT glpick_glCopyTexSubImage2D
#undef glTexEnvf
#define glTexEnvf glpick_glTexEnvf
#undef glTexEnvfv
#define glTexEnvfv glpick_glTexEnvfv
#undef glTexEnvi
#define glTexEnvi glpick_glTexEnvi
#undef glTexEnviv
#define glTexEnviv glpick_glTexEnviv
#undef glTexGend
#define glTexGend glpick_glTexGend
#undef glTexGendv
#define glTexGendv glpick_glTexGendv
#undef glTexGenf
#define glTexGenf glpick_glTexGenf
#undef glTexGenfv
#define glTexGenfv glpick_glTexGenfv
#undef glTexGeni
#define glTexGeni glpick_glTexGeni
#undef glTexGeniv
#define glTexGeniv glpick_glTexGeniv
#undef glGetTexImage
#define glGetTexImage glpick_glGetTexImage
#undef glGetTexLevelParameterfv
#define glGetTexLevelParameterfv glpick_glGetTexLevelParameterfv
#undef glGetTexLevelParameteriv
#define glGetTexLevelParameteriv glpick_glGetTexLevelParameteriv
#undef glGetTexParameterfv
#define glGetTexParameterfv glpick_glGetTexParameterfv
#undef glGetTexParameteriv
#define glGetTexParameteriv glpick_glGetTexParameteriv
#undef glGetTexEnvfv
#define glGetTexEnvfv glpick_glGetTexEnvfv
#undef glGetTexEnviv
#define glGetTexEnviv glpick_glGetTexEnviv
#undef glGetTexGendv
#define glGetTexGendv glpick_glGetTexGendv
#undef glGetTexGenfv
#define glGetTexGenfv glpick_glGetTexGenfv
#undef glGetTexGeniv
#define glGetTexGeniv glpick_glGetTexGeniv

/* Pixel rectangles */
#undef glReadPixels
#define glReadPixels glpick_glReadPixels
#undef glReadBuffer
#define glReadBuffer glpick_glReadBuffer
#undef glPixelStorei
#define glPixelStorei glpick_glPixelStorei
#undef glPixelStoref
#define glPixelStoref glpick_glPixelStoref
#undef glBitmap
#define glBitmap glpick_glBitmap
#undef glDrawPixels
#define glDrawPixels glpick_glDrawPixels
#undef glCopyPixels
#define glCopyPixels glpick_glCopyPixels
#undef glXUseXFont
#define glXUseXFont glpick_glXUseXFont
#undef glPixelZoom
#define glPixelZoom glpick_glPixelZoom
#undef glPixelTransferf
#define glPixelTransferf glpick_glPixelTransferf
#undef glPixelTransferi
#define glPixelTransferi glpick_glPixelTransferi
#undef glPixelMapfv
#define glPixelMapfv glpick_glPixelMapfv
#undef glPixelMapuiv
#define glPixelMapuiv glpick_glPixelMapuiv
#undef glPixelMapusv
#define glPixelMapusv glpick_glPixelMapusv
#undef glGetPixelMapfv
#define glGetPixelMapfv glpick_glGetPixelMapfv
#undef glGetPixelMapuiv
#define glGetPixelMapuiv glpick_glGetPixelMapuiv
#undef glGetPixelMapusv
#define glGetPixelMapusv glpick_glGetPixelMapusv

/* Rasterization and the framebuffer */
#undef glClear
#define glClear glpick_glClear
#undef glAccum
#define glAccum glpick_glAccum
#undef glFlush
#define glFlush glpick_glFlush
#undef glFinish
#define glFinish glpick_glFinish
#undef glClearDepth
#define glClearDepth glpick_glClearDepth
#undef glHint
#define glHint glpick_glHint
#undef glClearAccum
#define glClearAccum glpick_glClearAccum
#undef glClearColor
#define glClearColor glpick_glClearColor
#undef glClearIndex
#define glClearIndex glpick_glClearIndex
#undef glClearStencil
#define glClearStencil glpick_glClearStencil
#undef glColorMask
#define glColorMask glpick_glColorMask
#undef glDepthMask
#define glDepthMask glpick_glDepthMask
#undef glIndexMask
#define glIndexMask glpick_glIndexMask
#undef glStencilMask
#define glStencilMask glpick_glStencilMask
#undef glDrawBuffer
#define glDrawBuffer glpick_glDrawBuffer
#undef glDrawBuffers
#define glDrawBuffers glpick_glDrawBuffers
#undef glDrawBuffersARB
#define glDrawBuffersARB glpick_glDrawBuffers
#undef glScissor
#define glScissor glpick_glScissor
#undef glAlphaFunc
#define glAlphaFunc glpick_glAlphaFunc
#undef glBlendFunc
#define glBlendFunc glpick_glBlendFunc
#undef glBlendFuncSeparate
#define glBlendFuncSeparate glpick_glBlendFuncSeparate
#undef glBlendFuncSeparateEXT
#define glBlendFuncSeparateEXT glpick_glBlendFuncSeparate
#undef glBlendEquation
#define glBlendEquation glpick_glBlendEquation
#undef glBlendEquationEXT
#define glBlendEquationEXT glpick_glBlendEquation
#undef glBlendEquationSeparate
#define glBlendEquationSeparate glpick_glBlendEquationSeparate
#undef glBlendEquationSeparateEXT
#define glBlendEquationSeparateEXT glpick_glBlendEquationSeparate
#undef glBlendColor
#define glBlendColor glpick_glBlendColor
#undef glBlendColorEXT
#define glBlendColorEXT glpick_glBlendColor
#undef glSampleCoverage
#define glSampleCoverage glpick_glSampleCoverage
#undef glSampleCoverageARB
#define glSampleCoverageARB glpick_glSampleCoverage
#undef glDepthFunc
#define glDepthFunc glpick_glDepthFunc
#undef glLogicOp
#define glLogicOp glpick_glLogicOp
#undef glStencilFunc
#define glStencilFunc glpick_glStencilFunc
#undef glStencilOp
#define glStencilOp glpick_glStencilOp
#undef glStencilFuncSeparate
#define glStencilFuncSeparate glpick_glStencilFuncSeparate
#undef glStencilOpSeparate
#define glStencilOpSeparate glpick_glStencilOpSeparate
#undef glStencilMaskSeparate
#define glStencilMaskSeparate glpick_glStencilMaskSeparate
#undef glPointParameterf
#define glPointParameterf glpick_glPointParameterf
#undef glPointParameterfARB
#define glPointParameterfARB glpick_glPointParameterf
#undef glPointParameterfEXT
#define glPointParameterfEXT glpick_glPointParameterf
#undef glPointParameterfv
#define glPointParameterfv glpick_glPointParameterfv
#undef glPointParameterfvARB
#define glPointParameterfvARB glpick_glPointParameterfv
#undef glPointParameterfvEXT
#define glPointParameterfvEXT glpick_glPointParameterfv
#undef glPointParameteri
#define glPointParameteri glpick_glPointParameteri
#undef glPointParameteriv
#define glPointParameteriv glpick_glPointParameteriv
#undef glPointSize
#define glPointSize glpick_glPointSize
#undef glLineWidth
#define glLineWidth glpick_glLineWidth
#undef glLineStipple
#define glLineStipple glpick_glLineStipple
#undef glPolygonOffset
#define glPolygonOffset glpick_glPolygonOffset
#undef glPolygonStipple
#define glPolygonStipple glpick_glPolygonStipple
#undef glGetPolygonStipple
#define glGetPolygonStipple glpick_glGetPolygonStipple

/* GLU and GLUT */
#undef gluPerspective
#define gluPerspective glpick_gluPerspective
#undef gluOrtho2D
#define gluOrtho2D glpick_gluOrtho2D
#undef gluLookAt
#define gluLookAt glpick_gluLookAt
#undef gluPickMatrix
#define gluPickMatrix glpick_gluPickMatrix
#undef gluProject
#define gluProject glpick_gluProject
#undef gluUnProject
#define gluUnProject glpick_gluUnProject
#undef gluBuild1DMipmaps
#define gluBuild1DMipmaps glpick_gluBuild1DMipmaps
#undef gluBuild2DMipmaps
#define gluBuild2DMipmaps glpick_gluBuild2DMipmaps
#undef gluNewQuadric
#define gluNewQuadric glpick_gluNewQuadric
#undef gluDeleteQuadric
#define gluDeleteQuadric glpick_gluDeleteQuadric
#undef gluQuadricDrawStyle
#define gluQuadricDrawStyle glpick_gluQuadricDrawStyle
#undef gluQuadricNormals
#define gluQuadricNormals glpick_gluQuadricNormals
#undef gluQuadricOrientation
#define gluQuadricOrientation glpick_gluQuadricOrientation
#undef gluQuadricTexture
#define gluQuadricTexture glpick_gluQuadricTexture
#undef gluQuadricCallback
#define gluQuadricCallback glpick_gluQuadricCallback
#undef gluSphere
#define gluSphere glpick_gluSphere
#undef gluCylinder
#define gluCylinder glpick_gluCylinder
#undef gluDisk
#define gluDisk glpick_gluDisk
#undef gluPartialDisk
#define gluPartialDisk glpick_gluPartialDisk
#undef glutSolidCone
#define glutSolidCone glpick_glutSolidCone
#undef glutSolidCube
#define glutSolidCube glpick_glutSolidCube
#undef glutSolidCylinder
#define glutSolidCylinder glpick_glutSolidCylinder
#undef glutSolidDodecahedron
#define glutSolidDodecahedron glpick_glutSolidDodecahedron
#undef glutSolidIcosahedron
#define glutSolidIcosahedron glpick_glutSolidIcosahedron
#undef glutSolidOctahedron
#define glutSolidOctahedron glpick_glutSolidOctahedron
#undef glutSolidSphere
#define glutSolidSphere glpick_glutSolidSphere
#undef glutSolidTetrahedron
#define glutSolidTetrahedron glpick_glutSolidTetrahedron
#undef glutSolidTorus
#define glutSolidTorus glpick_glutSolidTorus
#undef glutWireCone
#define glutWireCone glpick_glutWireCone
#undef glutWireCube
#define glutWireCube glpick_glutWireCube
#undef glutWireCylinder
#define glutWireCylinder glpick_glutWireCylinder
#undef glutWireDodecahedron
#define glutWireDodecahedron glpick_glutWireDodecahedron
#undef glutWireIcosahedron
#define glutWireIcosahedron glpick_glutWireIcosahedron
#undef glutWireOctahedron
#define glutWireOctahedron glpick_glutWireOctahedron
#undef glutWireSphere
#define glutWireSphere glpick_glutWireSphere
#undef glutWireTetrahedron
#define glutWireTetrahedron glpick_glutWireTetrahedron
#undef glutWireTorus
#define glutWireTorus glpick_glutWireTorus
#undef glutBitmapCharacter
#define glutBitmapCharacter glpick_glutBitmapCharacter
#undef glutBitmapString
#define glutBitmapString glpick_glutBitmapString
#undef glutSolidRhombicDodecahedron
#define glutSolidRhombicDodecahedron glpick_glutSolidRhombicDodecahedron
#undef glutSolidSierpinskiSponge
#define glutSolidSierpinskiSponge glpick_glutSolidSierpinskiSponge
#undef glutSolidTeacup
#define glutSolidTeacup glpick_glutSolidTeacup
#undef glutSolidTeapot
#define glutSolidTeapot glpick_glutSolidTeapot
#undef glutSolidTeaspoon
#define glutSolidTeaspoon glpick_glutSolidTeaspoon
#undef glutWireRhombicDodecahedron
#define glutWireRhombicDodecahedron glpick_glutWireRhombicDodecahedron
#undef glutWireSierpinskiSponge
#define glutWireSierpinskiSponge glpick_glutWireSierpinskiSponge
#undef glutWireTeacup
#define glutWireTeacup glpick_glutWireTeacup
#undef glutWireTeapot
#define glutWireTeapot glpick_glutWireTeapot
#undef glutWireTeaspoon
#define glutWireTeaspoon glpick_glutWireTeaspoon
#undef glutStrokeCharacter
#define glutStrokeCharacter glpick_glutStrokeCharacter
#undef glutStrokeString
#define glutStrokeString glpick_glutStrokeString
#undef gluBeginCurve
#define gluBeginCurve glpick_gluBeginCurve
#undef gluBeginSurface
#define gluBeginSurface glpick_gluBeginSurface
#undef gluBeginTrim
#define gluBeginTrim glpick_gluBeginTrim
#undef gluEndCurve
#define gluEndCurve glpick_gluEndCurve
#undef gluEndSurface
#define gluEndSurface glpick_gluEndSurface
#undef gluEndTrim
#define gluEndTrim glpick_gluEndTrim
#undef gluPwlCurve
#define gluPwlCurve glpick_gluPwlCurve
#undef gluNurbsCurve
#define gluNurbsCurve glpick_gluNurbsCurve
#undef gluNurbsSurface
#define gluNurbsSurface glpick_gluNurbsSurface

/* GLEW is installed system-wide, so finding it proves nothing. If it comes later, it will define
 * each name newer than OpenGL 1.1 as GLEW_GET_FUN(its pointer), and it lets us say what that means:
 * our function where the list below has one, and its pointer otherwise. */
#ifndef GLEW_GET_FUN
#define GLEW_GET_FUN(pointer) GLPICK_CHOOSE(GLPICK##pointer, pointer, 0)
#define GLPICK_CHOOSE(...) GLPICK_EXPAND(GLPICK_SECOND(__VA_ARGS__))
#define GLPICK_SECOND(first, second, ...) second
#define GLPICK_EXPAND(tokens) tokens

#define GLPICK__glewRenderMode 0, glpick_glRenderMode
#define GLPICK__glewSelectBuffer 0, glpick_glSelectBuffer
#define GLPICK__glewInitNames 0, glpick_glInitNames
#define GLPICK__glewPushName 0, glpick_glPushName
#define GLPICK__glewLoadName 0, glpick_glLoadName
#define GLPICK__glewPopName 0, glpick_glPopName
#define GLPICK__glewFeedbackBuffer 0, glpick_glFeedbackBuffer
#define GLPICK__glewPassThrough 0, glpick_glPassThrough
#define GLPICK__glewMatrixMode 0, glpick_glMatrixMode
#define GLPICK__glewPushMatrix 0, glpick_glPushMatrix
#define GLPICK__glewPopMatrix 0, glpick_glPopMatrix
#define GLPICK__glewLoadIdentity 0, glpick_glLoadIdentity
#define GLPICK__glewFrustum 0, glpick_glFrustum
#define GLPICK__glewOrtho 0, glpick_glOrtho
#define GLPICK__glewLoadMatrixd 0, glpick_glLoadMatrixd
#define GLPICK__glewLoadMatrixf 0, glpick_glLoadMatrixf
#define GLPICK__glewLoadTransposeMatrixd 0, glpick_glLoadTransposeMatrixd
#define GLPICK__glewLoadTransposeMatrixdARB 0, glpick_glLoadTransposeMatrixd
#define GLPICK__glewLoadTransposeMatrixf 0, glpick_glLoadTransposeMatrixf
#define GLPICK__glewLoadTransposeMatrixfARB 0, glpick_glLoadTransposeMatrixf
#define GLPICK__glewMultMatrixd 0, glpick_glMultMatrixd
#define GLPICK__glewMultMatrixf 0, glpick_glMultMatrixf
#define GLPICK__glewMultTransposeMatrixd 0, glpick_glMultTransposeMatrixd
#define GLPICK__glewMultTransposeMatrixdARB 0, glpick_glMultTransposeMatrixd
#define GLPICK__glewMultTransposeMatrixf 0, glpick_glMultTransposeMatrixf
#define GLPICK__glewMultTransposeMatrixfARB 0, glpick_glMultTransposeMatrixf
#define GLPICK__glewTranslated 0, glpick_glTranslated
#define GLPICK__glewTranslatef 0, glpick_glTranslatef
#define GLPICK__glewRotated 0, glpick_glRotated
#define GLPICK__glewRotatef 0, glpick_glRotatef
#define GLPICK__glewScaled 0, glpick_glScaled
#define GLPICK__glewScalef 0, glpick_glScalef
#define GLPICK__glewMatrixPushEXT 0, glpick_glMatrixPushEXT
#define GLPICK__glewMatrixPopEXT 0, glpick_glMatrixPopEXT
#define GLPICK__glewMatrixLoadIdentityEXT 0, glpick_glMatrixLoadIdentityEXT
#define GLPICK__glewMatrixFrustumEXT 0, glpick_glMatrixFrustumEXT
#define GLPICK__glewMatrixOrthoEXT 0, glpick_glMatrixOrthoEXT
#define GLPICK__glewMatrixLoaddEXT 0, glpick_glMatrixLoaddEXT
#define GLPICK__glewMatrixLoadfEXT 0, glpick_glMatrixLoadfEXT
#define GLPICK__glewMatrixLoadTransposedEXT 0, glpick_glMatrixLoadTransposedEXT
#define GLPICK__glewMatrixLoadTransposefEXT 0, glpick_glMatrixLoadTransposefEXT
#define GLPICK__glewMatrixMultdEXT 0, glpick_glMatrixMultdEXT
#define GLPICK__glewMatrixMultfEXT 0, glpick_glMatrixMultfEXT
#define GLPICK__glewMatrixMultTransposedEXT 0, glpick_glMatrixMultTransposedEXT
#define GLPICK__glewMatrixMultTransposefEXT 0, glpick_glMatrixMultTransposefEXT
#define GLPICK__glewMatrixTranslatedEXT 0, glpick_glMatrixTranslatedEXT
#define GLPICK__glewMatrixTranslatefEXT 0, glpick_glMatrixTranslatefEXT
#define GLPICK__glewMatrixRotatedEXT 0, glpick_glMatrixRotatedEXT
#define GLPICK__glewMatrixRotatefEXT 0, glpick_glMatrixRotatefEXT
#define GLPICK__glewMatrixScaledEXT 0, glpick_glMatrixScaledEXT
#define GLPICK__glewMatrixScalefEXT 0, glpick_glMatrixScalefEXT
#define GLPICK__glewViewport 0, glpick_glViewport
#define GLPICK__glewDepthRange 0, glpick_glDepthRange
#define GLPICK__glewDepthRangef 0, glpick_glDepthRangef
#define GLPICK__glewDepthRangeIndexed 0, glpick_glDepthRangeIndexed
#define GLPICK__glewDepthRangeArrayv 0, glpick_glDepthRangeArrayv
#define GLPICK__glewClipControl 0, glpick_glClipControl
#define GLPICK__glewClipControlEXT 0, glpick_glClipControl
#define GLPICK__glewClipPlane 0, glpick_glClipPlane
#define GLPICK__glewCullFace 0, glpick_glCullFace
#define GLPICK__glewFrontFace 0, glpick_glFrontFace
#define GLPICK__glewPolygonMode 0, glpick_glPolygonMode
#define GLPICK__glewEnable 0, glpick_glEnable
#define GLPICK__glewDisable 0, glpick_glDisable
#define GLPICK__glewPushAttrib 0, glpick_glPushAttrib
#define GLPICK__glewPopAttrib 0, glpick_glPopAttrib
#define GLPICK__glewUseProgram 0, glpick_glUseProgram
#define GLPICK__glewUseProgramObjectARB 0, glpick_glUseProgram
#define GLPICK__glewBindProgramPipeline 0, glpick_glBindProgramPipeline
#define GLPICK__glewDeleteProgramPipelines 0, glpick_glDeleteProgramPipelines
#define GLPICK__glewBegin 0, glpick_glBegin
#define GLPICK__glewEnd 0, glpick_glEnd
#define GLPICK__glewVertex2d 0, glpick_glVertex2d
#define GLPICK__glewVertex2dv 0, glpick_glVertex2dv
#define GLPICK__glewVertex2f 0, glpick_glVertex2f
#define GLPICK__glewVertex2fv 0, glpick_glVertex2fv
#define GLPICK__glewVertex2i 0, glpick_glVertex2i
#define GLPICK__glewVertex2iv 0, glpick_glVertex2iv
#define GLPICK__glewVertex2s 0, glpick_glVertex2s
#define GLPICK__glewVertex2sv 0, glpick_glVertex2sv
#define GLPICK__glewVertex3d 0, glpick_glVertex3d
#define GLPICK__glewVertex3dv 0, glpick_glVertex3dv
#define GLPICK__glewVertex3f 0, glpick_glVertex3f
#define GLPICK__glewVertex3fv 0, glpick_glVertex3fv
#define GLPICK__glewVertex3i 0, glpick_glVertex3i
#define GLPICK__glewVertex3iv 0, glpick_glVertex3iv
#define GLPICK__glewVertex3s 0, glpick_glVertex3s
#define GLPICK__glewVertex3sv 0, glpick_glVertex3sv
#define GLPICK__glewVertex4d 0, glpick_glVertex4d
#define GLPICK__glewVertex4dv 0, glpick_glVertex4dv
#define GLPICK__glewVertex4f 0, glpick_glVertex4f
#define GLPICK__glewVertex4fv 0, glpick_glVertex4fv
#define GLPICK__glewVertex4i 0, glpick_glVertex4i
#define GLPICK__glewVertex4iv 0, glpick_glVertex4iv
#define GLPICK__glewVertex4s 0, glpick_glVertex4s
#define GLPICK__glewVertex4sv 0, glpick_glVertex4sv
#define GLPICK__glewVertexAttrib1d 0, glpick_glVertexAttrib1d
#define GLPICK__glewVertexAttrib1dARB 0, glpick_glVertexAttrib1d
#define GLPICK__glewVertexAttrib1dv 0, glpick_glVertexAttrib1dv
#define GLPICK__glewVertexAttrib1dvARB 0, glpick_glVertexAttrib1dv
#define GLPICK__glewVertexAttrib1f 0, glpick_glVertexAttrib1f
#define GLPICK__glewVertexAttrib1fARB 0, glpick_glVertexAttrib1f
#define GLPICK__glewVertexAttrib1fv 0, glpick_glVertexAttrib1fv
#define GLPICK__glewVertexAttrib1fvARB 0, glpick_glVertexAttrib1fv
#define GLPICK__glewVertexAttrib1s 0, glpick_glVertexAttrib1s
#define GLPICK__glewVertexAttrib1sARB 0, glpick_glVertexAttrib1s
#define GLPICK__glewVertexAttrib1sv 0, glpick_glVertexAttrib1sv
#define GLPICK__glewVertexAttrib1svARB 0, glpick_glVertexAttrib1sv
#define GLPICK__glewVertexAttrib2d 0, glpick_glVertexAttrib2d
#define GLPICK__glewVertexAttrib2dARB 0, glpick_glVertexAttrib2d
#define GLPICK__glewVertexAttrib2dv 0, glpick_glVertexAttrib2dv
#define GLPICK__glewVertexAttrib2dvARB 0, glpick_glVertexAttrib2dv
#define GLPICK__glewVertexAttrib2f 0, glpick_glVertexAttrib2f
#define GLPICK__glewVertexAttrib2fARB 0, glpick_glVertexAttrib2f
#define GLPICK__glewVertexAttrib2fv 0, glpick_glVertexAttrib2fv
#define GLPICK__glewVertexAttrib2fvARB 0, glpick_glVertexAttrib2fv
#define GLPICK__glewVertexAttrib2s 0, glpick_glVertexAttrib2s
#define GLPICK__glewVertexAttrib2sARB 0, glpick_glVertexAttrib2s
#define GLPICK__glewVertexAttrib2sv 0, glpick_glVertexAttrib2sv
#define GLPICK__glewVertexAttrib2svARB 0, glpick_glVertexAttrib2sv
#define GLPICK__glewVertexAttrib3d 0, glpick_glVertexAttrib3d
#define GLPICK__glewVertexAttrib3dARB 0, glpick_glVertexAttrib3d
#define GLPICK__glewVertexAttrib3dv 0, glpick_glVertexAttrib3dv
#define GLPICK__glewVertexAttrib3dvARB 0, glpick_glVertexAttrib3dv
#define GLPICK__glewVertexAttrib3f 0, glpick_glVertexAttrib3f
#define GLPICK__glewVertexAttrib3fARB 0, glpick_glVertexAttrib3f
#define GLPICK__glewVertexAttrib3fv 0, glpick_glVertexAttrib3fv
#define GLPICK__glewVertexAttrib3fvARB 0, glpick_glVertexAttrib3fv
#define GLPICK__glewVertexAttrib3s 0, glpick_glVertexAttrib3s
#define GLPICK__glewVertexAttrib3sARB 0, glpick_glVertexAttrib3s
#define GLPICK__glewVertexAttrib3sv 0, glpick_glVertexAttrib3sv
#define GLPICK__glewVertexAttrib3svARB 0, glpick_glVertexAttrib3sv
#define GLPICK__glewVertexAttrib4d 0, glpick_glVertexAttrib4d
#define GLPICK__glewVertexAttrib4dARB 0, glpick_glVertexAttrib4d
#define GLPICK__glewVertexAttrib4dv 0, glpick_glVertexAttrib4dv
#define GLPICK__glewVertexAttrib4dvARB 0, glpick_glVertexAttrib4dv
#define GLPICK__glewVertexAttrib4f 0, glpick_glVertexAttrib4f
#define GLPICK__glewVertexAttrib4fARB 0, glpick_glVertexAttrib4f
#define GLPICK__glewVertexAttrib4fv 0, glpick_glVertexAttrib4fv
#define GLPICK__glewVertexAttrib4fvARB 0, glpick_glVertexAttrib4fv
#define GLPICK__glewVertexAttrib4s 0, glpick_glVertexAttrib4s
#define GLPICK__glewVertexAttrib4sARB 0, glpick_glVertexAttrib4s
#define GLPICK__glewVertexAttrib4sv 0, glpick_glVertexAttrib4sv
#define GLPICK__glewVertexAttrib4svARB 0, glpick_glVertexAttrib4sv
#define GLPICK__glewVertexAttrib4bv 0, glpick_glVertexAttrib4bv
#define GLPICK__glewVertexAttrib4bvARB 0, glpick_glVertexAttrib4bv
#define GLPICK__glewVertexAttrib4iv 0, glpick_glVertexAttrib4iv
#define GLPICK__glewVertexAttrib4ivARB 0, glpick_glVertexAttrib4iv
#define GLPICK__glewVertexAttrib4ubv 0, glpick_glVertexAttrib4ubv
#define GLPICK__glewVertexAttrib4ubvARB 0, glpick_glVertexAttrib4ubv
#define GLPICK__glewVertexAttrib4usv 0, glpick_glVertexAttrib4usv
#define GLPICK__glewVertexAttrib4usvARB 0, glpick_glVertexAttrib4usv
#define GLPICK__glewVertexAttrib4uiv 0, glpick_glVertexAttrib4uiv
#define GLPICK__glewVertexAttrib4uivARB 0, glpick_glVertexAttrib4uiv
#define GLPICK__glewVertexAttrib4Nub 0, glpick_glVertexAttrib4Nub
#define GLPICK__glewVertexAttrib4NubARB 0, glpick_glVertexAttrib4Nub
#define GLPICK__glewVertexAttrib4Nbv 0, glpick_glVertexAttrib4Nbv
#define GLPICK__glewVertexAttrib4NbvARB 0, glpick_glVertexAttrib4Nbv
#define GLPICK__glewVertexAttrib4Nsv 0, glpick_glVertexAttrib4Nsv
#define GLPICK__glewVertexAttrib4NsvARB 0, glpick_glVertexAttrib4Nsv
#define GLPICK__glewVertexAttrib4Niv 0, glpick_glVertexAttrib4Niv
#define GLPICK__glewVertexAttrib4NivARB 0, glpick_glVertexAttrib4Niv
#define GLPICK__glewVertexAttrib4Nubv 0, glpick_glVertexAttrib4Nubv
#define GLPICK__glewVertexAttrib4NubvARB 0, glpick_glVertexAttrib4Nubv
#define GLPICK__glewVertexAttrib4Nusv 0, glpick_glVertexAttrib4Nusv
#define GLPICK__glewVertexAttrib4NusvARB 0, glpick_glVertexAttrib4Nusv
#define GLPICK__glewVertexAttrib4Nuiv 0, glpick_glVertexAttrib4Nuiv
#define GLPICK__glewVertexAttrib4NuivARB 0, glpick_glVertexAttrib4Nuiv
#define GLPICK__glewVertexP2ui 0, glpick_glVertexP2ui
#define GLPICK__glewVertexP2uiv 0, glpick_glVertexP2uiv
#define GLPICK__glewVertexP3ui 0, glpick_glVertexP3ui
#define GLPICK__glewVertexP3uiv 0, glpick_glVertexP3uiv
#define GLPICK__glewVertexP4ui 0, glpick_glVertexP4ui
#define GLPICK__glewVertexP4uiv 0, glpick_glVertexP4uiv
#define GLPICK__glewVertexAttribP1ui 0, glpick_glVertexAttribP1ui
#define GLPICK__glewVertexAttribP1uiv 0, glpick_glVertexAttribP1uiv
#define GLPICK__glewVertexAttribP2ui 0, glpick_glVertexAttribP2ui
#define GLPICK__glewVertexAttribP2uiv 0, glpick_glVertexAttribP2uiv
#define GLPICK__glewVertexAttribP3ui 0, glpick_glVertexAttribP3ui
#define GLPICK__glewVertexAttribP3uiv 0, glpick_glVertexAttribP3uiv
#define GLPICK__glewVertexAttribP4ui 0, glpick_glVertexAttribP4ui
#define GLPICK__glewVertexAttribP4uiv 0, glpick_glVertexAttribP4uiv
#define GLPICK__glewVertex2hNV 0, glpick_glVertex2hNV
#define GLPICK__glewVertex2hvNV 0, glpick_glVertex2hvNV
#define GLPICK__glewVertex3hNV 0, glpick_glVertex3hNV
#define GLPICK__glewVertex3hvNV 0, glpick_glVertex3hvNV
#define GLPICK__glewVertex4hNV 0, glpick_glVertex4hNV
#define GLPICK__glewVertex4hvNV 0, glpick_glVertex4hvNV
#define GLPICK__glewVertexAttrib1hNV 0, glpick_glVertexAttrib1hNV
#define GLPICK__glewVertexAttrib1hvNV 0, glpick_glVertexAttrib1hvNV
#define GLPICK__glewVertexAttribs1hvNV 0, glpick_glVertexAttribs1hvNV
#define GLPICK__glewVertexAttrib2hNV 0, glpick_glVertexAttrib2hNV
#define GLPICK__glewVertexAttrib2hvNV 0, glpick_glVertexAttrib2hvNV
#define GLPICK__glewVertexAttribs2hvNV 0, glpick_glVertexAttribs2hvNV
#define GLPICK__glewVertexAttrib3hNV 0, glpick_glVertexAttrib3hNV
#define GLPICK__glewVertexAttrib3hvNV 0, glpick_glVertexAttrib3hvNV
#define GLPICK__glewVertexAttribs3hvNV 0, glpick_glVertexAttribs3hvNV
#define GLPICK__glewVertexAttrib4hNV 0, glpick_glVertexAttrib4hNV
#define GLPICK__glewVertexAttrib4hvNV 0, glpick_glVertexAttrib4hvNV
#define GLPICK__glewVertexAttribs4hvNV 0, glpick_glVertexAttribs4hvNV
#define GLPICK__glewPrimitiveRestartNV 0, glpick_glPrimitiveRestartNV
#define GLPICK__glewRectd 0, glpick_glRectd
#define GLPICK__glewRectf 0, glpick_glRectf
#define GLPICK__glewRecti 0, glpick_glRecti
#define GLPICK__glewRects 0, glpick_glRects
#define GLPICK__glewRectdv 0, glpick_glRectdv
#define GLPICK__glewRectfv 0, glpick_glRectfv
#define GLPICK__glewRectiv 0, glpick_glRectiv
#define GLPICK__glewRectsv 0, glpick_glRectsv
#define GLPICK__glewRasterPos2d 0, glpick_glRasterPos2d
#define GLPICK__glewRasterPos2dv 0, glpick_glRasterPos2dv
#define GLPICK__glewRasterPos2f 0, glpick_glRasterPos2f
#define GLPICK__glewRasterPos2fv 0, glpick_glRasterPos2fv
#define GLPICK__glewRasterPos2i 0, glpick_glRasterPos2i
#define GLPICK__glewRasterPos2iv 0, glpick_glRasterPos2iv
#define GLPICK__glewRasterPos2s 0, glpick_glRasterPos2s
#define GLPICK__glewRasterPos2sv 0, glpick_glRasterPos2sv
#define GLPICK__glewRasterPos3d 0, glpick_glRasterPos3d
#define GLPICK__glewRasterPos3dv 0, glpick_glRasterPos3dv
#define GLPICK__glewRasterPos3f 0, glpick_glRasterPos3f
#define GLPICK__glewRasterPos3fv 0, glpick_glRasterPos3fv
#define GLPICK__glewRasterPos3i 0, glpick_glRasterPos3i
#define GLPICK__glewRasterPos3iv 0, glpick_glRasterPos3iv
#define GLPICK__glewRasterPos3s 0, glpick_glRasterPos3s
#define GLPICK__glewRasterPos3sv 0, glpick_glRasterPos3sv
#define GLPICK__glewRasterPos4d 0, glpick_glRasterPos4d
#define GLPICK__glewRasterPos4dv 0, glpick_glRasterPos4dv
#define GLPICK__glewRasterPos4f 0, glpick_glRasterPos4f
#define GLPICK__glewRasterPos4fv 0, glpick_glRasterPos4fv
#define GLPICK__glewRasterPos4i 0, glpick_glRasterPos4i
#define GLPICK__glewRasterPos4iv 0, glpick_glRasterPos4iv
#define GLPICK__glewRasterPos4s 0, glpick_glRasterPos4s
#define GLPICK__glewRasterPos4sv 0, glpick_glRasterPos4sv
#define GLPICK__glewWindowPos2d 0, glpick_glWindowPos2d
#define GLPICK__glewWindowPos2dARB 0, glpick_glWindowPos2d
#define GLPICK__glewWindowPos2dMESA 0, glpick_glWindowPos2d
#define GLPICK__glewWindowPos2dv 0, glpick_glWindowPos2dv
#define GLPICK__glewWindowPos2dvARB 0, glpick_glWindowPos2dv
#define GLPICK__glewWindowPos2dvMESA 0, glpick_glWindowPos2dv
#define GLPICK__glewWindowPos2f 0, glpick_glWindowPos2f
#define GLPICK__glewWindowPos2fARB 0, glpick_glWindowPos2f
#define GLPICK__glewWindowPos2fMESA 0, glpick_glWindowPos2f
#define GLPICK__glewWindowPos2fv 0, glpick_glWindowPos2fv
#define GLPICK__glewWindowPos2fvARB 0, glpick_glWindowPos2fv
#define GLPICK__glewWindowPos2fvMESA 0, glpick_glWindowPos2fv
#define GLPICK__glewWindowPos2i 0, glpick_glWindowPos2i
#define GLPICK__glewWindowPos2iARB 0, glpick_glWindowPos2i
#define GLPICK__glewWindowPos2iMESA 0, glpick_glWindowPos2i
#define GLPICK__glewWindowPos2iv 0, glpick_glWindowPos2iv
#define GLPICK__glewWindowPos2ivARB 0, glpick_glWindowPos2iv
#define GLPICK__glewWindowPos2ivMESA 0, glpick_glWindowPos2iv
#define GLPICK__glewWindowPos2s 0, glpick_glWindowPos2s
#define GLPICK__glewWindowPos2sARB 0, glpick_glWindowPos2s
#define GLPICK__glewWindowPos2sMESA 0, glpick_glWindowPos2s
#define GLPICK__glewWindowPos2sv 0, glpick_glWindowPos2sv
#define GLPICK__glewWindowPos2svARB 0, glpick_glWindowPos2sv
#define GLPICK__glewWindowPos2svMESA 0, glpick_glWindowPos2sv
#define GLPICK__glewWindowPos3d 0, glpick_glWindowPos3d
#define GLPICK__glewWindowPos3dARB 0, glpick_glWindowPos3d
#define GLPICK__glewWindowPos3dMESA 0, glpick_glWindowPos3d
#define GLPICK__glewWindowPos3dv 0, glpick_glWindowPos3dv
#define GLPICK__glewWindowPos3dvARB 0, glpick_glWindowPos3dv
#define GLPICK__glewWindowPos3dvMESA 0, glpick_glWindowPos3dv
#define GLPICK__glewWindowPos3f 0, glpick_glWindowPos3f
#define GLPICK__glewWindowPos3fARB 0, glpick_glWindowPos3f
#define GLPICK__glewWindowPos3fMESA 0, glpick_glWindowPos3f
#define GLPICK__glewWindowPos3fv 0, glpick_glWindowPos3fv
#define GLPICK__glewWindowPos3fvARB 0, glpick_glWindowPos3fv
#define GLPICK__glewWindowPos3fvMESA 0, glpick_glWindowPos3fv
#define GLPICK__glewWindowPos3i 0, glpick_glWindowPos3i
#define GLPICK__glewWindowPos3iARB 0, glpick_glWindowPos3i
#define GLPICK__glewWindowPos3iMESA 0, glpick_glWindowPos3i
#define GLPICK__glewWindowPos3iv 0, glpick_glWindowPos3iv
#define GLPICK__glewWindowPos3ivARB 0, glpick_glWindowPos3iv
#define GLPICK__glewWindowPos3ivMESA 0, glpick_glWindowPos3iv
#define GLPICK__glewWindowPos3s 0, glpick_glWindowPos3s
#define GLPICK__glewWindowPos3sARB 0, glpick_glWindowPos3s
#define GLPICK__glewWindowPos3sMESA 0, glpick_glWindowPos3s
#define GLPICK__glewWindowPos3sv 0, glpick_glWindowPos3sv
#define GLPICK__glewWindowPos3svARB 0, glpick_glWindowPos3sv
#define GLPICK__glewWindowPos3svMESA 0, glpick_glWindowPos3sv
#define GLPICK__glewColor3d 0, glpick_glColor3d
#define GLPICK__glewColor3dv 0, glpick_glColor3dv
#define GLPICK__glewColor3f 0, glpick_glColor3f
#define GLPICK__glewColor3fv 0, glpick_glColor3fv
#define GLPICK__glewColor4d 0, glpick_glColor4d
#define GLPICK__glewColor4dv 0, glpick_glColor4dv
#define GLPICK__glewColor4f 0, glpick_glColor4f
#define GLPICK__glewColor4fv 0, glpick_glColor4fv
#define GLPICK__glewColor3b 0, glpick_glColor3b
#define GLPICK__glewColor3bv 0, glpick_glColor3bv
#define GLPICK__glewColor4b 0, glpick_glColor4b
#define GLPICK__glewColor4bv 0, glpick_glColor4bv
#define GLPICK__glewColor3ub 0, glpick_glColor3ub
#define GLPICK__glewColor3ubv 0, glpick_glColor3ubv
#define GLPICK__glewColor4ub 0, glpick_glColor4ub
#define GLPICK__glewColor4ubv 0, glpick_glColor4ubv
#define GLPICK__glewColor3s 0, glpick_glColor3s
#define GLPICK__glewColor3sv 0, glpick_glColor3sv
#define GLPICK__glewColor4s 0, glpick_glColor4s
#define GLPICK__glewColor4sv 0, glpick_glColor4sv
#define GLPICK__glewColor3us 0, glpick_glColor3us
#define GLPICK__glewColor3usv 0, glpick_glColor3usv
#define GLPICK__glewColor4us 0, glpick_glColor4us
#define GLPICK__glewColor4usv 0, glpick_glColor4usv
#define GLPICK__glewColor3i 0, glpick_glColor3i
#define GLPICK__glewColor3iv 0, glpick_glColor3iv
#define GLPICK__glewColor4i 0, glpick_glColor4i
#define GLPICK__glewColor4iv 0, glpick_glColor4iv
#define GLPICK__glewColor3ui 0, glpick_glColor3ui
#define GLPICK__glewColor3uiv 0, glpick_glColor3uiv
#define GLPICK__glewColor4ui 0, glpick_glColor4ui
#define GLPICK__glewColor4uiv 0, glpick_glColor4uiv
#define GLPICK__glewNormal3d 0, glpick_glNormal3d
#define GLPICK__glewNormal3dv 0, glpick_glNormal3dv
#define GLPICK__glewNormal3f 0, glpick_glNormal3f
#define GLPICK__glewNormal3fv 0, glpick_glNormal3fv
#define GLPICK__glewNormal3b 0, glpick_glNormal3b
#define GLPICK__glewNormal3bv 0, glpick_glNormal3bv
#define GLPICK__glewNormal3s 0, glpick_glNormal3s
#define GLPICK__glewNormal3sv 0, glpick_glNormal3sv
#define GLPICK__glewNormal3i 0, glpick_glNormal3i
#define GLPICK__glewNormal3iv 0, glpick_glNormal3iv
#define GLPICK__glewTexCoord1d 0, glpick_glTexCoord1d
#define GLPICK__glewTexCoord1dv 0, glpick_glTexCoord1dv
#define GLPICK__glewTexCoord1f 0, glpick_glTexCoord1f
#define GLPICK__glewTexCoord1fv 0, glpick_glTexCoord1fv
#define GLPICK__glewTexCoord1i 0, glpick_glTexCoord1i
#define GLPICK__glewTexCoord1iv 0, glpick_glTexCoord1iv
#define GLPICK__glewTexCoord1s 0, glpick_glTexCoord1s
#define GLPICK__glewTexCoord1sv 0, glpick_glTexCoord1sv
#define GLPICK__glewTexCoord2d 0, glpick_glTexCoord2d
#define GLPICK__glewTexCoord2dv 0, glpick_glTexCoord2dv
#define GLPICK__glewTexCoord2f 0, glpick_glTexCoord2f
#define GLPICK__glewTexCoord2fv 0, glpick_glTexCoord2fv
#define GLPICK__glewTexCoord2i 0, glpick_glTexCoord2i
#define GLPICK__glewTexCoord2iv 0, glpick_glTexCoord2iv
#define GLPICK__glewTexCoord2s 0, glpick_glTexCoord2s
#define GLPICK__glewTexCoord2sv 0, glpick_glTexCoord2sv
#define GLPICK__glewTexCoord3d 0, glpick_glTexCoord3d
#define GLPICK__glewTexCoord3dv 0, glpick_glTexCoord3dv
#define GLPICK__glewTexCoord3f 0, glpick_glTexCoord3f
#define GLPICK__glewTexCoord3fv 0, glpick_glTexCoord3fv
#define GLPICK__glewTexCoord3i 0, glpick_glTexCoord3i
#define GLPICK__glewTexCoord3iv 0, glpick_glTexCoord3iv
#define GLPICK__glewTexCoord3s 0, glpick_glTexCoord3s
#define GLPICK__glewTexCoord3sv 0, glpick_glTexCoord3sv
#define GLPICK__glewTexCoord4d 0, glpick_glTexCoord4d
#define GLPICK__glewTexCoord4dv 0, glpick_glTexCoord4dv
#define GLPICK__glewTexCoord4f 0, glpick_glTexCoord4f
#define GLPICK__glewTexCoord4fv 0, glpick_glTexCoord4fv
#define GLPICK__glewTexCoord4i 0, glpick_glTexCoord4i
#define GLPICK__glewTexCoord4iv 0, glpick_glTexCoord4iv
#define GLPICK__glewTexCoord4s 0, glpick_glTexCoord4s
#define GLPICK__glewTexCoord4sv 0, glpick_glTexCoord4sv
#define GLPICK__glewMultiTexCoord1d 0, glpick_glMultiTexCoord1d
#define GLPICK__glewMultiTexCoord1dARB 0, glpick_glMultiTexCoord1d
#define GLPICK__glewMultiTexCoord1dv 0, glpick_glMultiTexCoord1dv
#define GLPICK__glewMultiTexCoord1dvARB 0, glpick_glMultiTexCoord1dv
#define GLPICK__glewMultiTexCoord1f 0, glpick_glMultiTexCoord1f
#define GLPICK__glewMultiTexCoord1fARB 0, glpick_glMultiTexCoord1f
#define GLPICK__glewMultiTexCoord1fv 0, glpick_glMultiTexCoord1fv
#define GLPICK__glewMultiTexCoord1fvARB 0, glpick_glMultiTexCoord1fv
#define GLPICK__glewMultiTexCoord1i 0, glpick_glMultiTexCoord1i
#define GLPICK__glewMultiTexCoord1iARB 0, glpick_glMultiTexCoord1i
#define GLPICK__glewMultiTexCoord1iv 0, glpick_glMultiTexCoord1iv
#define GLPICK__glewMultiTexCoord1ivARB 0, glpick_glMultiTexCoord1iv
#define GLPICK__glewMultiTexCoord1s 0, glpick_glMultiTexCoord1s
#define GLPICK__glewMultiTexCoord1sARB 0, glpick_glMultiTexCoord1s
#define GLPICK__glewMultiTexCoord1sv 0, glpick_glMultiTexCoord1sv
#define GLPICK__glewMultiTexCoord1svARB 0, glpick_glMultiTexCoord1sv
#define GLPICK__glewMultiTexCoord2d 0, glpick_glMultiTexCoord2d
#define GLPICK__glewMultiTexCoord2dARB 0, glpick_glMultiTexCoord2d
#define GLPICK__glewMultiTexCoord2dv 0, glpick_glMultiTexCoord2dv
#define GLPICK__glewMultiTexCoord2dvARB 0, glpick_glMultiTexCoord2dv
#define GLPICK__glewMultiTexCoord2f 0, glpick_glMultiTexCoord2f
#define GLPICK__glewMultiTexCoord2fARB 0, glpick_glMultiTexCoord2f
#define GLPICK__glewMultiTexCoord2fv 0, glpick_glMultiTexCoord2fv
#define GLPICK__glewMultiTexCoord2fvARB 0, glpick_glMultiTexCoord2fv
#define GLPICK__glewMultiTexCoord2i 0, glpick_glMultiTexCoord2i
#define GLPICK__glewMultiTexCoord2iARB 0, glpick_glMultiTexCoord2i
#define GLPICK__glewMultiTexCoord2iv 0, glpick_glMultiTexCoord2iv
#define GLPICK__glewMultiTexCoord2ivARB 0, glpick_glMultiTexCoord2iv
#define GLPICK__glewMultiTexCoord2s 0, glpick_glMultiTexCoord2s
#define GLPICK__glewMultiTexCoord2sARB 0, glpick_glMultiTexCoord2s
#define GLPICK__glewMultiTexCoord2sv 0, glpick_glMultiTexCoord2sv
#define GLPICK__glewMultiTexCoord2svARB 0, glpick_glMultiTexCoord2sv
#define GLPICK__glewMultiTexCoord3d 0, glpick_glMultiTexCoord3d
#define GLPICK__glewMultiTexCoord3dARB 0, glpick_glMultiTexCoord3d
#define GLPICK__glewMultiTexCoord3dv 0, glpick_glMultiTexCoord3dv
#define GLPICK__glewMultiTexCoord3dvARB 0, glpick_glMultiTexCoord3dv
#define GLPICK__glewMultiTexCoord3f 0, glpick_glMultiTexCoord3f
#define GLPICK__glewMultiTexCoord3fARB 0, glpick_glMultiTexCoord3f
#define GLPICK__glewMultiTexCoord3fv 0, glpick_glMultiTexCoord3fv
#define GLPICK__glewMultiTexCoord3fvARB 0, glpick_glMultiTexCoord3fv
#define GLPICK__glewMultiTexCoord3i 0, glpick_glMultiTexCoord3i
#define GLPICK__glewMultiTexCoord3iARB 0, glpick_glMultiTexCoord3i
#define GLPICK__glewMultiTexCoord3iv 0, glpick_glMultiTexCoord3iv
#define GLPICK__glewMultiTexCoord3ivARB 0, glpick_glMultiTexCoord3iv
#define GLPICK__glewMultiTexCoord3s 0, glpick_glMultiTexCoord3s
#define GLPICK__glewMultiTexCoord3sARB 0, glpick_glMultiTexCoord3s
#define GLPICK__glewMultiTexCoord3sv 0, glpick_glMultiTexCoord3sv
#define GLPICK__glewMultiTexCoord3svARB 0, glpick_glMultiTexCoord3sv
#define GLPICK__glewMultiTexCoord4d 0, glpick_glMultiTexCoord4d
#define GLPICK__glewMultiTexCoord4dARB 0, glpick_glMultiTexCoord4d
#define GLPICK__glewMultiTexCoord4dv 0, glpick_glMultiTexCoord4dv
#define GLPICK__glewMultiTexCoord4dvARB 0, glpick_glMultiTexCoord4dv
#define GLPICK__glewMultiTexCoord4f 0, glpick_glMultiTexCoord4f
#define GLPICK__glewMultiTexCoord4fARB 0, glpick_glMultiTexCoord4f
#define GLPICK__glewMultiTexCoord4fv 0, glpick_glMultiTexCoord4fv
#define GLPICK__glewMultiTexCoord4fvARB 0, glpick_glMultiTexCoord4fv
#define GLPICK__glewMultiTexCoord4i 0, glpick_glMultiTexCoord4i
#define GLPICK__glewMultiTexCoord4iARB 0, glpick_glMultiTexCoord4i
#define GLPICK__glewMultiTexCoord4iv 0, glpick_glMultiTexCoord4iv
#define GLPICK__glewMultiTexCoord4ivARB 0, glpick_glMultiTexCoord4iv
#define GLPICK__glewMultiTexCoord4s 0, glpick_glMultiTexCoord4s
#define GLPICK__glewMultiTexCoord4sARB 0, glpick_glMultiTexCoord4s
#define GLPICK__glewMultiTexCoord4sv 0, glpick_glMultiTexCoord4sv
#define GLPICK__glewMultiTexCoord4svARB 0, glpick_glMultiTexCoord4sv
#define GLPICK__glewEdgeFlag 0, glpick_glEdgeFlag
#define GLPICK__glewEdgeFlagv 0, glpick_glEdgeFlagv
#define GLPICK__glewIndexd 0, glpick_glIndexd
#define GLPICK__glewIndexdv 0, glpick_glIndexdv
#define GLPICK__glewIndexf 0, glpick_glIndexf
#define GLPICK__glewIndexfv 0, glpick_glIndexfv
#define GLPICK__glewIndexi 0, glpick_glIndexi
#define GLPICK__glewIndexiv 0, glpick_glIndexiv
#define GLPICK__glewIndexs 0, glpick_glIndexs
#define GLPICK__glewIndexsv 0, glpick_glIndexsv
#define GLPICK__glewIndexub 0, glpick_glIndexub
#define GLPICK__glewIndexubv 0, glpick_glIndexubv
#define GLPICK__glewSecondaryColor3b 0, glpick_glSecondaryColor3b
#define GLPICK__glewSecondaryColor3bEXT 0, glpick_glSecondaryColor3b
#define GLPICK__glewSecondaryColor3bv 0, glpick_glSecondaryColor3bv
#define GLPICK__glewSecondaryColor3bvEXT 0, glpick_glSecondaryColor3bv
#define GLPICK__glewSecondaryColor3d 0, glpick_glSecondaryColor3d
#define GLPICK__glewSecondaryColor3dEXT 0, glpick_glSecondaryColor3d
#define GLPICK__glewSecondaryColor3dv 0, glpick_glSecondaryColor3dv
#define GLPICK__glewSecondaryColor3dvEXT 0, glpick_glSecondaryColor3dv
#define GLPICK__glewSecondaryColor3f 0, glpick_glSecondaryColor3f
#define GLPICK__glewSecondaryColor3fEXT 0, glpick_glSecondaryColor3f
#define GLPICK__glewSecondaryColor3fv 0, glpick_glSecondaryColor3fv
#define GLPICK__glewSecondaryColor3fvEXT 0, glpick_glSecondaryColor3fv
#define GLPICK__glewSecondaryColor3i 0, glpick_glSecondaryColor3i
#define GLPICK__glewSecondaryColor3iEXT 0, glpick_glSecondaryColor3i
#define GLPICK__glewSecondaryColor3iv 0, glpick_glSecondaryColor3iv
#define GLPICK__glewSecondaryColor3ivEXT 0, glpick_glSecondaryColor3iv
#define GLPICK__glewSecondaryColor3s 0, glpick_glSecondaryColor3s
#define GLPICK__glewSecondaryColor3sEXT 0, glpick_glSecondaryColor3s
#define GLPICK__glewSecondaryColor3sv 0, glpick_glSecondaryColor3sv
#define GLPICK__glewSecondaryColor3svEXT 0, glpick_glSecondaryColor3sv
#define GLPICK__glewSecondaryColor3ub 0, glpick_glSecondaryColor3ub
#define GLPICK__glewSecondaryColor3ubEXT 0, glpick_glSecondaryColor3ub
#define GLPICK__glewSecondaryColor3ubv 0, glpick_glSecondaryColor3ubv
#define GLPICK__glewSecondaryColor3ubvEXT 0, glpick_glSecondaryColor3ubv
#define GLPICK__glewSecondaryColor3ui 0, glpick_glSecondaryColor3ui
#define GLPICK__glewSecondaryColor3uiEXT 0, glpick_glSecondaryColor3ui
#define GLPICK__glewSecondaryColor3uiv 0, glpick_glSecondaryColor3uiv
#define GLPICK__glewSecondaryColor3uivEXT 0, glpick_glSecondaryColor3uiv
#define GLPICK__glewSecondaryColor3us 0, glpick_glSecondaryColor3us
#define GLPICK__glewSecondaryColor3usEXT 0, glpick_glSecondaryColor3us
#define GLPICK__glewSecondaryColor3usv 0, glpick_glSecondaryColor3usv
#define GLPICK__glewSecondaryColor3usvEXT 0, glpick_glSecondaryColor3usv
#define GLPICK__glewFogCoordd 0, glpick_glFogCoordd
#define GLPICK__glewFogCoorddEXT 0, glpick_glFogCoordd
#define GLPICK__glewFogCoorddv 0, glpick_glFogCoorddv
#define GLPICK__glewFogCoorddvEXT 0, glpick_glFogCoorddv
#define GLPICK__glewFogCoordf 0, glpick_glFogCoordf
#define GLPICK__glewFogCoordfEXT 0, glpick_glFogCoordf
#define GLPICK__glewFogCoordfv 0, glpick_glFogCoordfv
#define GLPICK__glewFogCoordfvEXT 0, glpick_glFogCoordfv
#define GLPICK__glewColorP3ui 0, glpick_glColorP3ui
#define GLPICK__glewColorP3uiv 0, glpick_glColorP3uiv
#define GLPICK__glewColorP4ui 0, glpick_glColorP4ui
#define GLPICK__glewColorP4uiv 0, glpick_glColorP4uiv
#define GLPICK__glewNormalP3ui 0, glpick_glNormalP3ui
#define GLPICK__glewNormalP3uiv 0, glpick_glNormalP3uiv
#define GLPICK__glewTexCoordP1ui 0, glpick_glTexCoordP1ui
#define GLPICK__glewTexCoordP1uiv 0, glpick_glTexCoordP1uiv
#define GLPICK__glewTexCoordP2ui 0, glpick_glTexCoordP2ui
#define GLPICK__glewTexCoordP2uiv 0, glpick_glTexCoordP2uiv
#define GLPICK__glewTexCoordP3ui 0, glpick_glTexCoordP3ui
#define GLPICK__glewTexCoordP3uiv 0, glpick_glTexCoordP3uiv
#define GLPICK__glewTexCoordP4ui 0, glpick_glTexCoordP4ui
#define GLPICK__glewTexCoordP4uiv 0, glpick_glTexCoordP4uiv
#define GLPICK__glewMultiTexCoordP1ui 0, glpick_glMultiTexCoordP1ui
#define GLPICK__glewMultiTexCoordP1uiv 0, glpick_glMultiTexCoordP1uiv
#define GLPICK__glewMultiTexCoordP2ui 0, glpick_glMultiTexCoordP2ui
#define GLPICK__glewMultiTexCoordP2uiv 0, glpick_glMultiTexCoordP2uiv
#define GLPICK__glewMultiTexCoordP3ui 0, glpick_glMultiTexCoordP3ui
#define GLPICK__glewMultiTexCoordP3uiv 0, glpick_glMultiTexCoordP3uiv
#define GLPICK__glewMultiTexCoordP4ui 0, glpick_glMultiTexCoordP4ui
#define GLPICK__glewMultiTexCoordP4uiv 0, glpick_glMultiTexCoordP4uiv
#define GLPICK__glewSecondaryColorP3ui 0, glpick_glSecondaryColorP3ui
#define GLPICK__glewSecondaryColorP3uiv 0, glpick_glSecondaryColorP3uiv
#define GLPICK__glewColor3hNV 0, glpick_glColor3hNV
#define GLPICK__glewColor3hvNV 0, glpick_glColor3hvNV
#define GLPICK__glewColor4hNV 0, glpick_glColor4hNV
#define GLPICK__glewColor4hvNV 0, glpick_glColor4hvNV
#define GLPICK__glewNormal3hNV 0, glpick_glNormal3hNV
#define GLPICK__glewNormal3hvNV 0, glpick_glNormal3hvNV
#define GLPICK__glewTexCoord1hNV 0, glpick_glTexCoord1hNV
#define GLPICK__glewTexCoord1hvNV 0, glpick_glTexCoord1hvNV
#define GLPICK__glewTexCoord2hNV 0, glpick_glTexCoord2hNV
#define GLPICK__glewTexCoord2hvNV 0, glpick_glTexCoord2hvNV
#define GLPICK__glewTexCoord3hNV 0, glpick_glTexCoord3hNV
#define GLPICK__glewTexCoord3hvNV 0, glpick_glTexCoord3hvNV
#define GLPICK__glewTexCoord4hNV 0, glpick_glTexCoord4hNV
#define GLPICK__glewTexCoord4hvNV 0, glpick_glTexCoord4hvNV
#define GLPICK__glewMultiTexCoord1hNV 0, glpick_glMultiTexCoord1hNV
#define GLPICK__glewMultiTexCoord1hvNV 0, glpick_glMultiTexCoord1hvNV
#define GLPICK__glewMultiTexCoord2hNV 0, glpick_glMultiTexCoord2hNV
#define GLPICK__glewMultiTexCoord2hvNV 0, glpick_glMultiTexCoord2hvNV
#define GLPICK__glewMultiTexCoord3hNV 0, glpick_glMultiTexCoord3hNV
#define GLPICK__glewMultiTexCoord3hvNV 0, glpick_glMultiTexCoord3hvNV
#define GLPICK__glewMultiTexCoord4hNV 0, glpick_glMultiTexCoord4hNV
#define GLPICK__glewMultiTexCoord4hvNV 0, glpick_glMultiTexCoord4hvNV
#define GLPICK__glewSecondaryColor3hNV 0, glpick_glSecondaryColor3hNV
#define GLPICK__glewSecondaryColor3hvNV 0, glpick_glSecondaryColor3hvNV
#define GLPICK__glewFogCoordhNV 0, glpick_glFogCoordhNV
#define GLPICK__glewFogCoordhvNV 0, glpick_glFogCoordhvNV
#define GLPICK__glewVertexAttribI1i 0, glpick_glVertexAttribI1i
#define GLPICK__glewVertexAttribI1iEXT 0, glpick_glVertexAttribI1i
#define GLPICK__glewVertexAttribI1iv 0, glpick_glVertexAttribI1iv
#define GLPICK__glewVertexAttribI1ivEXT 0, glpick_glVertexAttribI1iv
#define GLPICK__glewVertexAttribI2i 0, glpick_glVertexAttribI2i
#define GLPICK__glewVertexAttribI2iEXT 0, glpick_glVertexAttribI2i
#define GLPICK__glewVertexAttribI2iv 0, glpick_glVertexAttribI2iv
#define GLPICK__glewVertexAttribI2ivEXT 0, glpick_glVertexAttribI2iv
#define GLPICK__glewVertexAttribI3i 0, glpick_glVertexAttribI3i
#define GLPICK__glewVertexAttribI3iEXT 0, glpick_glVertexAttribI3i
#define GLPICK__glewVertexAttribI3iv 0, glpick_glVertexAttribI3iv
#define GLPICK__glewVertexAttribI3ivEXT 0, glpick_glVertexAttribI3iv
#define GLPICK__glewVertexAttribI4i 0, glpick_glVertexAttribI4i
#define GLPICK__glewVertexAttribI4iEXT 0, glpick_glVertexAttribI4i
#define GLPICK__glewVertexAttribI4iv 0, glpick_glVertexAttribI4iv
#define GLPICK__glewVertexAttribI4ivEXT 0, glpick_glVertexAttribI4iv
#define GLPICK__glewVertexAttribI1ui 0, glpick_glVertexAttribI1ui
#define GLPICK__glewVertexAttribI1uiEXT 0, glpick_glVertexAttribI1ui
#define GLPICK__glewVertexAttribI1uiv 0, glpick_glVertexAttribI1uiv
#define GLPICK__glewVertexAttribI1uivEXT 0, glpick_glVertexAttribI1uiv
#define GLPICK__glewVertexAttribI2ui 0, glpick_glVertexAttribI2ui
#define GLPICK__glewVertexAttribI2uiEXT 0, glpick_glVertexAttribI2ui
#define GLPICK__glewVertexAttribI2uiv 0, glpick_glVertexAttribI2uiv
#define GLPICK__glewVertexAttribI2uivEXT 0, glpick_glVertexAttribI2uiv
#define GLPICK__glewVertexAttribI3ui 0, glpick_glVertexAttribI3ui
#define GLPICK__glewVertexAttribI3uiEXT 0, glpick_glVertexAttribI3ui
#define GLPICK__glewVertexAttribI3uiv 0, glpick_glVertexAttribI3uiv
#define GLPICK__glewVertexAttribI3uivEXT 0, glpick_glVertexAttribI3uiv
#define GLPICK__glewVertexAttribI4ui 0, glpick_glVertexAttribI4ui
#define GLPICK__glewVertexAttribI4uiEXT 0, glpick_glVertexAttribI4ui
#define GLPICK__glewVertexAttribI4uiv 0, glpick_glVertexAttribI4uiv
#define GLPICK__glewVertexAttribI4uivEXT 0, glpick_glVertexAttribI4uiv
#define GLPICK__glewVertexAttribI4bv 0, glpick_glVertexAttribI4bv
#define GLPICK__glewVertexAttribI4bvEXT 0, glpick_glVertexAttribI4bv
#define GLPICK__glewVertexAttribI4sv 0, glpick_glVertexAttribI4sv
#define GLPICK__glewVertexAttribI4svEXT 0, glpick_glVertexAttribI4sv
#define GLPICK__glewVertexAttribI4ubv 0, glpick_glVertexAttribI4ubv
#define GLPICK__glewVertexAttribI4ubvEXT 0, glpick_glVertexAttribI4ubv
#define GLPICK__glewVertexAttribI4usv 0, glpick_glVertexAttribI4usv
#define GLPICK__glewVertexAttribI4usvEXT 0, glpick_glVertexAttribI4usv
#define GLPICK__glewVertexAttribL1d 0, glpick_glVertexAttribL1d
#define GLPICK__glewVertexAttribL1dEXT 0, glpick_glVertexAttribL1d
#define GLPICK__glewVertexAttribL1dv 0, glpick_glVertexAttribL1dv
#define GLPICK__glewVertexAttribL1dvEXT 0, glpick_glVertexAttribL1dv
#define GLPICK__glewVertexAttribL2d 0, glpick_glVertexAttribL2d
#define GLPICK__glewVertexAttribL2dEXT 0, glpick_glVertexAttribL2d
#define GLPICK__glewVertexAttribL2dv 0, glpick_glVertexAttribL2dv
#define GLPICK__glewVertexAttribL2dvEXT 0, glpick_glVertexAttribL2dv
#define GLPICK__glewVertexAttribL3d 0, glpick_glVertexAttribL3d
#define GLPICK__glewVertexAttribL3dEXT 0, glpick_glVertexAttribL3d
#define GLPICK__glewVertexAttribL3dv 0, glpick_glVertexAttribL3dv
#define GLPICK__glewVertexAttribL3dvEXT 0, glpick_glVertexAttribL3dv
#define GLPICK__glewVertexAttribL4d 0, glpick_glVertexAttribL4d
#define GLPICK__glewVertexAttribL4dEXT 0, glpick_glVertexAttribL4d
#define GLPICK__glewVertexAttribL4dv 0, glpick_glVertexAttribL4dv
#define GLPICK__glewVertexAttribL4dvEXT 0, glpick_glVertexAttribL4dv
#define GLPICK__glewEnableClientState 0, glpick_glEnableClientState
#define GLPICK__glewDisableClientState 0, glpick_glDisableClientState
#define GLPICK__glewClientActiveTexture 0, glpick_glClientActiveTexture
#define GLPICK__glewClientActiveTextureARB 0, glpick_glClientActiveTexture
#define GLPICK__glewVertexPointer 0, glpick_glVertexPointer
#define GLPICK__glewColorPointer 0, glpick_glColorPointer
#define GLPICK__glewTexCoordPointer 0, glpick_glTexCoordPointer
#define GLPICK__glewSecondaryColorPointer 0, glpick_glSecondaryColorPointer
#define GLPICK__glewSecondaryColorPointerEXT 0, glpick_glSecondaryColorPointer
#define GLPICK__glewNormalPointer 0, glpick_glNormalPointer
#define GLPICK__glewIndexPointer 0, glpick_glIndexPointer
#define GLPICK__glewFogCoordPointer 0, glpick_glFogCoordPointer
#define GLPICK__glewFogCoordPointerEXT 0, glpick_glFogCoordPointer
#define GLPICK__glewEdgeFlagPointer 0, glpick_glEdgeFlagPointer
#define GLPICK__glewInterleavedArrays 0, glpick_glInterleavedArrays
#define GLPICK__glewPushClientAttrib 0, glpick_glPushClientAttrib
#define GLPICK__glewPopClientAttrib 0, glpick_glPopClientAttrib
#define GLPICK__glewBindVertexArray 0, glpick_glBindVertexArray
#define GLPICK__glewDeleteVertexArrays 0, glpick_glDeleteVertexArrays
#define GLPICK__glewEnableVertexAttribArray 0, glpick_glEnableVertexAttribArray
#define GLPICK__glewEnableVertexAttribArrayARB 0, glpick_glEnableVertexAttribArray
#define GLPICK__glewDisableVertexAttribArray 0, glpick_glDisableVertexAttribArray
#define GLPICK__glewDisableVertexAttribArrayARB 0, glpick_glDisableVertexAttribArray
#define GLPICK__glewEnableVertexArrayAttrib 0, glpick_glEnableVertexArrayAttrib
#define GLPICK__glewDisableVertexArrayAttrib 0, glpick_glDisableVertexArrayAttrib
#define GLPICK__glewEnableVertexArrayAttribEXT 0, glpick_glEnableVertexArrayAttribEXT
#define GLPICK__glewDisableVertexArrayAttribEXT 0, glpick_glDisableVertexArrayAttribEXT
#define GLPICK__glewVertexPointerEXT 0, glpick_glVertexPointerEXT
#define GLPICK__glewColorPointerEXT 0, glpick_glColorPointerEXT
#define GLPICK__glewTexCoordPointerEXT 0, glpick_glTexCoordPointerEXT
#define GLPICK__glewNormalPointerEXT 0, glpick_glNormalPointerEXT
#define GLPICK__glewIndexPointerEXT 0, glpick_glIndexPointerEXT
#define GLPICK__glewEdgeFlagPointerEXT 0, glpick_glEdgeFlagPointerEXT
#define GLPICK__glewVertexArrayVertexOffsetEXT 0, glpick_glVertexArrayVertexOffsetEXT
#define GLPICK__glewEnableVertexArrayEXT 0, glpick_glEnableVertexArrayEXT
#define GLPICK__glewDisableVertexArrayEXT 0, glpick_glDisableVertexArrayEXT
#define GLPICK__glewClientAttribDefaultEXT 0, glpick_glClientAttribDefaultEXT
#define GLPICK__glewPushClientAttribDefaultEXT 0, glpick_glPushClientAttribDefaultEXT
#define GLPICK__glewGenBuffers 0, glpick_glGenBuffers
#define GLPICK__glewGenBuffersARB 0, glpick_glGenBuffers
#define GLPICK__glewDeleteBuffers 0, glpick_glDeleteBuffers
#define GLPICK__glewDeleteBuffersARB 0, glpick_glDeleteBuffers
#define GLPICK__glewIsBuffer 0, glpick_glIsBuffer
#define GLPICK__glewIsBufferARB 0, glpick_glIsBuffer
#define GLPICK__glewBindBuffer 0, glpick_glBindBuffer
#define GLPICK__glewBindBufferARB 0, glpick_glBindBuffer
#define GLPICK__glewBufferData 0, glpick_glBufferData
#define GLPICK__glewBufferDataARB 0, glpick_glBufferData
#define GLPICK__glewBufferSubData 0, glpick_glBufferSubData
#define GLPICK__glewBufferSubDataARB 0, glpick_glBufferSubData
#define GLPICK__glewGetBufferSubData 0, glpick_glGetBufferSubData
#define GLPICK__glewGetBufferSubDataARB 0, glpick_glGetBufferSubData
#define GLPICK__glewGetBufferParameteriv 0, glpick_glGetBufferParameteriv
#define GLPICK__glewGetBufferParameterivARB 0, glpick_glGetBufferParameteriv
#define GLPICK__glewMapBuffer 0, glpick_glMapBuffer
#define GLPICK__glewMapBufferARB 0, glpick_glMapBuffer
#define GLPICK__glewMapBufferRange 0, glpick_glMapBufferRange
#define GLPICK__glewMapBufferRangeEXT 0, glpick_glMapBufferRange
#define GLPICK__glewUnmapBuffer 0, glpick_glUnmapBuffer
#define GLPICK__glewUnmapBufferARB 0, glpick_glUnmapBuffer
#define GLPICK__glewArrayElement 0, glpick_glArrayElement
#define GLPICK__glewArrayElementEXT 0, glpick_glArrayElement
#define GLPICK__glewDrawArrays 0, glpick_glDrawArrays
#define GLPICK__glewDrawArraysEXT 0, glpick_glDrawArrays
#define GLPICK__glewMultiDrawArrays 0, glpick_glMultiDrawArrays
#define GLPICK__glewMultiDrawArraysEXT 0, glpick_glMultiDrawArrays
#define GLPICK__glewDrawElements 0, glpick_glDrawElements
#define GLPICK__glewDrawElementsBaseVertex 0, glpick_glDrawElementsBaseVertex
#define GLPICK__glewDrawElementsBaseVertexEXT 0, glpick_glDrawElementsBaseVertex
#define GLPICK__glewDrawRangeElements 0, glpick_glDrawRangeElements
#define GLPICK__glewDrawRangeElementsEXT 0, glpick_glDrawRangeElements
#define GLPICK__glewDrawRangeElementsBaseVertex 0, glpick_glDrawRangeElementsBaseVertex
#define GLPICK__glewDrawRangeElementsBaseVertexEXT 0, glpick_glDrawRangeElementsBaseVertex
#define GLPICK__glewMultiDrawElements 0, glpick_glMultiDrawElements
#define GLPICK__glewMultiDrawElementsEXT 0, glpick_glMultiDrawElements
#define GLPICK__glewMultiDrawElementsBaseVertex 0, glpick_glMultiDrawElementsBaseVertex
#define GLPICK__glewMultiDrawElementsBaseVertexEXT 0, glpick_glMultiDrawElementsBaseVertex
#define GLPICK__glewDrawArraysInstanced 0, glpick_glDrawArraysInstanced
#define GLPICK__glewDrawArraysInstancedARB 0, glpick_glDrawArraysInstanced
#define GLPICK__glewDrawArraysInstancedEXT 0, glpick_glDrawArraysInstanced
#define GLPICK__glewDrawArraysInstancedBaseInstance 0, glpick_glDrawArraysInstancedBaseInstance
#define GLPICK__glewDrawArraysInstancedBaseInstanceEXT 0, glpick_glDrawArraysInstancedBaseInstance
#define GLPICK__glewDrawElementsInstanced 0, glpick_glDrawElementsInstanced
#define GLPICK__glewDrawElementsInstancedARB 0, glpick_glDrawElementsInstanced
#define GLPICK__glewDrawElementsInstancedEXT 0, glpick_glDrawElementsInstanced
#define GLPICK__glewDrawElementsInstancedBaseInstance 0, glpick_glDrawElementsInstancedBaseInstance
#define GLPICK__glewDrawElementsInstancedBaseInstanceEXT 0, glpick_glDrawElementsInstancedBaseInstance
#define GLPICK__glewDrawElementsInstancedBaseVertex 0, glpick_glDrawElementsInstancedBaseVertex
#define GLPICK__glewDrawElementsInstancedBaseVertexEXT 0, glpick_glDrawElementsInstancedBaseVertex
#define GLPICK__glewDrawElementsInstancedBaseVertexBaseInstance 0, glpick_glDrawElementsInstancedBaseVertexBaseInstance
#define GLPICK__glewDrawElementsInstancedBaseVertexBaseInstanceEXT 0, glpick_glDrawElementsInstancedBaseVertexBaseInstance
#define GLPICK__glewDrawArraysIndirect 0, glpick_glDrawArraysIndirect
#define GLPICK__glewDrawElementsIndirect 0, glpick_glDrawElementsIndirect
#define GLPICK__glewMultiDrawArraysIndirect 0, glpick_glMultiDrawArraysIndirect
#define GLPICK__glewMultiDrawArraysIndirectEXT 0, glpick_glMultiDrawArraysIndirect
#define GLPICK__glewMultiDrawElementsIndirect 0, glpick_glMultiDrawElementsIndirect
#define GLPICK__glewMultiDrawElementsIndirectEXT 0, glpick_glMultiDrawElementsIndirect
#define GLPICK__glewMultiDrawArraysIndirectCount 0, glpick_glMultiDrawArraysIndirectCount
#define GLPICK__glewMultiDrawArraysIndirectCountARB 0, glpick_glMultiDrawArraysIndirectCount
#define GLPICK__glewMultiDrawElementsIndirectCount 0, glpick_glMultiDrawElementsIndirectCount
#define GLPICK__glewMultiDrawElementsIndirectCountARB 0, glpick_glMultiDrawElementsIndirectCount
#define GLPICK__glewDrawTransformFeedback 0, glpick_glDrawTransformFeedback
#define GLPICK__glewDrawTransformFeedbackEXT 0, glpick_glDrawTransformFeedback
#define GLPICK__glewDrawTransformFeedbackInstanced 0, glpick_glDrawTransformFeedbackInstanced
#define GLPICK__glewDrawTransformFeedbackInstancedEXT 0, glpick_glDrawTransformFeedbackInstanced
#define GLPICK__glewDrawTransformFeedbackStream 0, glpick_glDrawTransformFeedbackStream
#define GLPICK__glewDrawTransformFeedbackStreamInstanced 0, glpick_glDrawTransformFeedbackStreamInstanced
#define GLPICK__glewGenLists 0, glpick_glGenLists
#define GLPICK__glewIsList 0, glpick_glIsList
#define GLPICK__glewDeleteLists 0, glpick_glDeleteLists
#define GLPICK__glewNewList 0, glpick_glNewList
#define GLPICK__glewEndList 0, glpick_glEndList
#define GLPICK__glewCallList 0, glpick_glCallList
#define GLPICK__glewCallLists 0, glpick_glCallLists
#define GLPICK__glewListBase 0, glpick_glListBase
#define GLPICK__glewMap1d 0, glpick_glMap1d
#define GLPICK__glewMap1f 0, glpick_glMap1f
#define GLPICK__glewMap2d 0, glpick_glMap2d
#define GLPICK__glewMap2f 0, glpick_glMap2f
#define GLPICK__glewMapGrid1d 0, glpick_glMapGrid1d
#define GLPICK__glewMapGrid1f 0, glpick_glMapGrid1f
#define GLPICK__glewEvalCoord1d 0, glpick_glEvalCoord1d
#define GLPICK__glewEvalCoord1f 0, glpick_glEvalCoord1f
#define GLPICK__glewEvalCoord1dv 0, glpick_glEvalCoord1dv
#define GLPICK__glewEvalCoord1fv 0, glpick_glEvalCoord1fv
#define GLPICK__glewMapGrid2d 0, glpick_glMapGrid2d
#define GLPICK__glewMapGrid2f 0, glpick_glMapGrid2f
#define GLPICK__glewEvalCoord2d 0, glpick_glEvalCoord2d
#define GLPICK__glewEvalCoord2f 0, glpick_glEvalCoord2f
#define GLPICK__glewEvalCoord2dv 0, glpick_glEvalCoord2dv
#define GLPICK__glewEvalCoord2fv 0, glpick_glEvalCoord2fv
#define GLPICK__glewEvalPoint1 0, glpick_glEvalPoint1
#define GLPICK__glewEvalPoint2 0, glpick_glEvalPoint2
#define GLPICK__glewEvalMesh1 0, glpick_glEvalMesh1
#define GLPICK__glewEvalMesh2 0, glpick_glEvalMesh2
#define GLPICK__glewGetMapdv 0, glpick_glGetMapdv
#define GLPICK__glewGetMapfv 0, glpick_glGetMapfv
#define GLPICK__glewGetMapiv 0, glpick_glGetMapiv
#define GLPICK__glewGetBooleanv 0, glpick_glGetBooleanv
#define GLPICK__glewGetDoublev 0, glpick_glGetDoublev
#define GLPICK__glewGetFloatv 0, glpick_glGetFloatv
#define GLPICK__glewGetIntegerv 0, glpick_glGetIntegerv
#define GLPICK__glewGetPointerv 0, glpick_glGetPointerv
#define GLPICK__glewGetPointervEXT 0, glpick_glGetPointerv
#define GLPICK__glewGetError 0, glpick_glGetError
#define GLPICK__glewIsEnabled 0, glpick_glIsEnabled
#define GLPICK__glewGetClipPlane 0, glpick_glGetClipPlane
#define GLPICK__glewGetString 0, glpick_glGetString
#define GLPICK__glewGetStringi 0, glpick_glGetStringi
#define GLPICK__glewShadeModel 0, glpick_glShadeModel
#define GLPICK__glewLightf 0, glpick_glLightf
#define GLPICK__glewLightfv 0, glpick_glLightfv
#define GLPICK__glewLighti 0, glpick_glLighti
#define GLPICK__glewLightiv 0, glpick_glLightiv
#define GLPICK__glewLightModelf 0, glpick_glLightModelf
#define GLPICK__glewLightModelfv 0, glpick_glLightModelfv
#define GLPICK__glewLightModeli 0, glpick_glLightModeli
#define GLPICK__glewLightModeliv 0, glpick_glLightModeliv
#define GLPICK__glewMaterialf 0, glpick_glMaterialf
#define GLPICK__glewMaterialfv 0, glpick_glMaterialfv
#define GLPICK__glewMateriali 0, glpick_glMateriali
#define GLPICK__glewMaterialiv 0, glpick_glMaterialiv
#define GLPICK__glewColorMaterial 0, glpick_glColorMaterial
#define GLPICK__glewFogf 0, glpick_glFogf
#define GLPICK__glewFogfv 0, glpick_glFogfv
#define GLPICK__glewFogi 0, glpick_glFogi
#define GLPICK__glewFogiv 0, glpick_glFogiv
#define GLPICK__glewGetLightfv 0, glpick_glGetLightfv
#define GLPICK__glewGetLightiv 0, glpick_glGetLightiv
#define GLPICK__glewGetMaterialfv 0, glpick_glGetMaterialfv
#define GLPICK__glewGetMaterialiv 0, glpick_glGetMaterialiv
#define GLPICK__glewGenTextures 0, glpick_glGenTextures
#define GLPICK__glewGenTexturesEXT 0, glpick_glGenTextures
#define GLPICK__glewDeleteTextures 0, glpick_glDeleteTextures
#define GLPICK__glewDeleteTexturesEXT 0, glpick_glDeleteTextures
#define GLPICK__glewIsTexture 0, glpick_glIsTexture
#define GLPICK__glewIsTextureEXT 0, glpick_glIsTexture
#define GLPICK__glewAreTexturesResident 0, glpick_glAreTexturesResident
#define GLPICK__glewAreTexturesResidentEXT 0, glpick_glAreTexturesResident
#define GLPICK__glewActiveTexture 0, glpick_glActiveTexture
#define GLPICK__glewActiveTextureARB 0, glpick_glActiveTexture
#define GLPICK__glewBindTexture 0, glpick_glBindTexture
#define GLPICK__glewBindTextureEXT 0, glpick_glBindTexture
#define GLPICK__glewTexParameterf 0, glpick_glTexParameterf
#define GLPICK__glewTexParameterfv 0, glpick_glTexParameterfv
#define GLPICK__glewTexParameteri 0, glpick_glTexParameteri
#define GLPICK__glewTexParameteriv 0, glpick_glTexParameteriv
#define GLPICK__glewPrioritizeTextures 0, glpick_glPrioritizeTextures
#define GLPICK__glewPrioritizeTexturesEXT 0, glpick_glPrioritizeTextures
#define GLPICK__glewTexImage1D 0, glpick_glTexImage1D
#define GLPICK__glewTexSubImage1D 0, glpick_glTexSubImage1D
#define GLPICK__glewTexSubImage1DEXT 0, glpick_glTexSubImage1D
#define GLPICK__glewTexImage2D 0, glpick_glTexImage2D
#define GLPICK__glewTexSubImage2D 0, glpick_glTexSubImage2D
#define GLPICK__glewTexSubImage2DEXT 0, glpick_glTexSubImage2D
#define GLPICK__glewTexImage3D 0, glpick_glTexImage3D
#define GLPICK__glewTexSubImage3D 0, glpick_glTexSubImage3D
#define GLPICK__glewCompressedTexImage2D 0, glpick_glCompressedTexImage2D
#define GLPICK__glewCompressedTexImage2DARB 0, glpick_glCompressedTexImage2D
#define GLPICK__glewCompressedTexSubImage2D 0, glpick_glCompressedTexSubImage2D
#define GLPICK__glewCompressedTexSubImage2DARB 0, glpick_glCompressedTexSubImage2D
#define GLPICK__glewCopyTexImage1D 0, glpick_glCopyTexImage1D
#define GLPICK__glewCopyTexImage1DEXT 0, glpick_glCopyTexImage1D
#define GLPICK__glewCopyTexImage2D 0, glpick_glCopyTexImage2D
#define GLPICK__glewCopyTexImage2DEXT 0, glpick_glCopyTexImage2D
#define GLPICK__glewCopyTexSubImage1D 0, glpick_glCopyTexSubImage1D
#define GLPICK__glewCopyTexSubImage1DEXT 0, glpick_glCopyTexSubImage1D
#define GLPICK__glewCopyTexSubImage2D 0, glpick_glCopyTexSubImage2D
#define GLPICK__glewCopyTexSubImage2DEXT 0, glpick_glCopyTexSubImage2D
#define GLPICK__glewTexEnvf 0, glpick_glTexEnvf
#define GLPICK__glewTexEnvfv 0, glpick_glTexEnvfv
#define GLPICK__glewTexEnvi 0, glpick_glTexEnvi
#define GLPICK__glewTexEnviv 0, glpick_glTexEnviv
#define GLPICK__glewTexGend 0, glpick_glTexGend
#define GLPICK__glewTexGendv 0, glpick_glTexGendv
#define GLPICK__glewTexGenf 0, glpick_glTexGenf
#define GLPICK__glewTexGenfv 0, glpick_glTexGenfv
#define GLPICK__glewTexGeni 0, glpick_glTexGeni
#define GLPICK__glewTexGeniv 0, glpick_glTexGeniv
#define GLPICK__glewGetTexImage 0, glpick_glGetTexImage
#define GLPICK__glewGetTexLevelParameterfv 0, glpick_glGetTexLevelParameterfv
#define GLPICK__glewGetTexLevelParameteriv 0, glpick_glGetTexLevelParameteriv
#define GLPICK__glewGetTexParameterfv 0, glpick_glGetTexParameterfv
#define GLPICK__glewGetTexParameteriv 0, glpick_glGetTexParameteriv
#define GLPICK__glewGetTexEnvfv 0, glpick_glGetTexEnvfv
#define GLPICK__glewGetTexEnviv 0, glpick_glGetTexEnviv
#define GLPICK__glewGetTexGendv 0, glpick_glGetTexGendv
#define GLPICK__glewGetTexGenfv 0, glpick_glGetTexGenfv
#define GLPICK__glewGetTexGeniv 0, glpick_glGetTexGeniv
#define GLPICK__glewReadPixels 0, glpick_glReadPixels
#define GLPICK__glewReadBuffer 0, glpick_glReadBuffer
#define GLPICK__glewPixelStorei 0, glpick_glPixelStorei
#define GLPICK__glewPixelStoref 0, glpick_glPixelStoref
#define GLPICK__glewBitmap 0, glpick_glBitmap
#define GLPICK__glewDrawPixels 0, glpick_glDrawPixels
#define GLPICK__glewCopyPixels 0, glpick_glCopyPixels
#define GLPICK__glewXUseXFont 0, glpick_glXUseXFont
#define GLPICK__glewPixelZoom 0, glpick_glPixelZoom
#define GLPICK__glewPixelTransferf 0, glpick_glPixelTransferf
#define GLPICK__glewPixelTransferi 0, glpick_glPixelTransferi
#define GLPICK__glewPixelMapfv 0, glpick_glPixelMapfv
#define GLPICK__glewPixelMapuiv 0, glpick_glPixelMapuiv
#define GLPICK__glewPixelMapusv 0, glpick_glPixelMapusv
#define GLPICK__glewGetPixelMapfv 0, glpick_glGetPixelMapfv
#define GLPICK__glewGetPixelMapuiv 0, glpick_glGetPixelMapuiv
#define GLPICK__glewGetPixelMapusv 0, glpick_glGetPixelMapusv
#define GLPICK__glewClear 0, glpick_glClear
#define GLPICK__glewAccum 0, glpick_glAccum
#define GLPICK__glewFlush 0, glpick_glFlush
#define GLPICK__glewFinish 0, glpick_glFinish
#define GLPICK__glewClearDepth 0, glpick_glClearDepth
#define GLPICK__glewHint 0, glpick_glHint
#define GLPICK__glewClearAccum 0, glpick_glClearAccum
#define GLPICK__glewClearColor 0, glpick_glClearColor
#define GLPICK__glewClearIndex 0, glpick_glClearIndex
#define GLPICK__glewClearStencil 0, glpick_glClearStencil
#define GLPICK__glewColorMask 0, glpick_glColorMask
#define GLPICK__glewDepthMask 0, glpick_glDepthMask
#define GLPICK__glewIndexMask 0, glpick_glIndexMask
#define GLPICK__glewStencilMask 0, glpick_glStencilMask
#define GLPICK__glewDrawBuffer 0, glpick_glDrawBuffer
#define GLPICK__glewDrawBuffers 0, glpick_glDrawBuffers
#define GLPICK__glewDrawBuffersARB 0, glpick_glDrawBuffers
#define GLPICK__glewScissor 0, glpick_glScissor
#define GLPICK__glewAlphaFunc 0, glpick_glAlphaFunc
#define GLPICK__glewBlendFunc 0, glpick_glBlendFunc
#define GLPICK__glewBlendFuncSeparate 0, glpick_glBlendFuncSeparate
#define GLPICK__glewBlendFuncSeparateEXT 0, glpick_glBlendFuncSeparate
#define GLPICK__glewBlendEquation 0, glpick_glBlendEquation
#define GLPICK__glewBlendEquationEXT 0, glpick_glBlendEquation
#define GLPICK__glewBlendEquationSeparate 0, glpick_glBlendEquationSeparate
#define GLPICK__glewBlendEquationSeparateEXT 0, glpick_glBlendEquationSeparate
#define GLPICK__glewBlendColor 0, glpick_glBlendColor
#define GLPICK__glewBlendColorEXT 0, glpick_glBlendColor
#define GLPICK__glewSampleCoverage 0, glpick_glSampleCoverage
#define GLPICK__glewSampleCoverageARB 0, glpick_glSampleCoverage
#define GLPICK__glewDepthFunc 0, glpick_glDepthFunc
#define GLPICK__glewLogicOp 0, glpick_glLogicOp
#define GLPICK__glewStencilFunc 0, glpick_glStencilFunc
#define GLPICK__glewStencilOp 0, glpick_glStencilOp
#define GLPICK__glewStencilFuncSeparate 0, glpick_glStencilFuncSeparate
#define GLPICK__glewStencilOpSeparate 0, glpick_glStencilOpSeparate
#define GLPICK__glewStencilMaskSeparate 0, glpick_glStencilMaskSeparate
#define GLPICK__glewPointParameterf 0, glpick_glPointParameterf
#define GLPICK__glewPointParameterfARB 0, glpick_glPointParameterf
#define GLPICK__glewPointParameterfEXT 0, glpick_glPointParameterf
#define GLPICK__glewPointParameterfv 0, glpick_glPointParameterfv
#define GLPICK__glewPointParameterfvARB 0, glpick_glPointParameterfv
#define GLPICK__glewPointParameterfvEXT 0, glpick_glPointParameterfv
#define GLPICK__glewPointParameteri 0, glpick_glPointParameteri
#define GLPICK__glewPointParameteriv 0, glpick_glPointParameteriv
#define GLPICK__glewPointSize 0, glpick_glPointSize
#define GLPICK__glewLineWidth 0, glpick_glLineWidth
#define GLPICK__glewLineStipple 0, glpick_glLineStipple
#define GLPICK__glewPolygonOffset 0, glpick_glPolygonOffset
#define GLPICK__glewPolygonStipple 0, glpick_glPolygonStipple
#define GLPICK__glewGetPolygonStipple 0, glpick_glGetPolygonStipple
#endif

#endif
