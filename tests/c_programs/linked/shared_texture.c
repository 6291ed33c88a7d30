/* A texture that one context defines and another changes. */
#include "context.h"

int main(void) {
    open_driver("compatibility", 8, 8);
    glBindTexture(GL_TEXTURE_2D, 7);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 16, 16, 0, GL_RGB, GL_UNSIGNED_BYTE, (GLubyte[16 * 16 * 3]){0});

    EGLDisplay display = eglGetCurrentDisplay();
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    EGLContext first = eglGetCurrentContext(), second = eglCreateContext(display, EGL_NO_CONFIG_KHR, first, NULL);
    REQUIRE(second && eglMakeCurrent(display, surface, surface, second) && eglDestroyContext(display, first));

    /* The part is converted to the texture's format, and the smaller levels follow it. */
    GLubyte grey[16 * 16], pixel[4];
    memset(grey, 200, sizeof grey);
    glBindTexture(GL_TEXTURE_2D, 7);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 16, 16, GL_LUMINANCE, GL_UNSIGNED_BYTE, grey);
    glEnable(GL_TEXTURE_2D);
    glBegin(GL_TRIANGLES);
    glTexCoord2f(0, 0), glVertex2f(-1, -1), glTexCoord2f(8, 0), glVertex2f(3, -1), glTexCoord2f(0, 8), glVertex2f(-1, 3);
    glEnd();
    glReadPixels(4, 4, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    REQUIRE(pixel[0] == 200 && pixel[2] == 200 && !glGetError());
    return 0;
}
