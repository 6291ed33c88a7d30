/* Calls that are not in glpick's table, made among old ones. The argument is the kind of context. */
#define GL_GLEXT_PROTOTYPES
#include "context.h"

static int is_lit(int x) {
    GLubyte pixel[4];
    glReadPixels(x, 4, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[0] == 255;
}

static int has_extension(const char *name) {
    GLint count = 0, found = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    while (count--) found |= !strcmp((const char *)glGetStringi(GL_EXTENSIONS, count), name);
    return found;
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    open_driver(argv[1], 8, 8);
    GLuint framebuffer, storage;
    glGenFramebuffers(1, &framebuffer), glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 8, 8);
    glClear(GL_COLOR_BUFFER_BIT);

    /* Each half goes where the program was drawing at the time, whether it links a call or loads it. */
    glRecti(-1, -1, 0, 1);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
    glRecti(0, -1, 1, 1);
    ((PFNGLBINDFRAMEBUFFERPROC)eglGetProcAddress("glBindFramebuffer"))(GL_DRAW_FRAMEBUFFER, 0);
    REQUIRE(!is_lit(1) && is_lit(6));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    REQUIRE(is_lit(1) && !is_lit(6));

    /* Ten arguments, of which four are on the stack. */
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, 8, 8, 0, 0, 8, 8, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    REQUIRE(!is_lit(1) && is_lit(6));

    /* A float, which must outlast the drawing that comes first. */
    GLuint sampler;
    GLfloat level = 0;
    glGenSamplers(1, &sampler);
    glRecti(-1, -1, 0, 1);
    glSamplerParameterf(sampler, GL_TEXTURE_MIN_LOD, 2.5f);
    glGetSamplerParameterfv(sampler, GL_TEXTURE_MIN_LOD, &level);
    REQUIRE(level == 2.5f);

    /* An extension that glpick provides is listed, and a loader gives glpick's function for it. */
    GLfloat position[4];
    REQUIRE(has_extension("GL_ARB_window_pos"));
    ((PFNGLWINDOWPOS2IARBPROC)eglGetProcAddress("glWindowPos2iARB"))(3, 5);
    glGetFloatv(GL_CURRENT_RASTER_POSITION, position);
    REQUIRE(position[0] == 3 && position[1] == 5 && !glGetError());

    ((PFNGLACTIVESTENCILFACEEXTPROC)eglGetProcAddress("glActiveStencilFaceEXT"))(GL_BACK);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA, 8, 8);
    return 0;
}
