/* The lists of wglUseFontOutlines and wglUseFontBitmaps are picked, or reported. */
#include "rules/check.h"

static GLint letter_at(GLuint list, double x) {
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    glOrtho(x - 1, x + 1, -1, 1, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    start(3);
    glCallList(list);
    return finish();
}

static void a_letter_is_picked_or_reported(void) {
    HDC dc = wglGetCurrentDC();
    GLYPHMETRICSFLOAT metrics;
    GLuint list = glGenLists(2);
    SelectObject(dc, CreateFontA(-32, 0, 0, 0, 0, 0, 0, 0, 0, OUT_TT_ONLY_PRECIS, 0, 0, 0, "Tahoma"));
    CHECK(wglUseFontOutlines(dc, 'H', 1, list, 0, 0, WGL_FONT_POLYGONS, &metrics) == on("compatibility"));
    CHECK(wglUseFontBitmaps(dc, 'H', 1, list + 1) == on("compatibility"));
    CHECK(letter_at(list, 0) == on("compatibility") && letter_at(list, 3) == 0);
    CHECK(times_reported("wglUseFontOutlines") == !on("compatibility"));
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(a_letter_is_picked_or_reported);
    return close_context();
}
