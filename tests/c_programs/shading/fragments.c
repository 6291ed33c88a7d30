/* A scene for each feature that colours a fragment, or drops it, without a texture. */
#include "scenes.h"

static void other_alpha_test(void) { glEnable(GL_ALPHA_TEST), glAlphaFunc(GL_LESS, 0.4f); }

static void alpha_test(void) {
    glEnable(GL_ALPHA_TEST);
    for (int i = 0; i < 8; i++) {
        glAlphaFunc(GL_NEVER + i, 0.6f);
        cell(i), square();
        glShadeModel(GL_FLAT), paint(i), glRectf(-0.3f, -0.3f, 0.3f, 0.3f), glShadeModel(GL_SMOOTH);
    }
    glAlphaFunc(GL_GREATER, 0.5f);
    through_stack_and_lists(GL_COLOR_BUFFER_BIT, other_alpha_test, square);
}

static void red_fog(void) { glEnable(GL_FOG), glFogfv(GL_FOG_COLOR, FLOATS(1, 0, 0, 1)), glFogf(GL_FOG_END, 13); }

static void fog(void) {
    static const GLint modes[] = {GL_EXP, GL_EXP2, GL_LINEAR};
    glEnable(GL_FOG);
    glFogfv(GL_FOG_COLOR, FLOATS(0.2f, 0.4f, 0.6f, 0));
    glFogf(GL_FOG_START, 11), glFogf(GL_FOG_END, 12.2f);
    for (int i = 0; i < 9; i++) {
        glFogi(GL_FOG_MODE, modes[i % 3]), glFogf(GL_FOG_DENSITY, 0.03f + 0.015f * i);
        if (i == 6) light();
        cell(i), glRotatef(30, 0, 1, 0), i < 6 ? square() : ball();
    }
    glDisable(GL_LIGHTING), glDisable(GL_FOG);
    through_stack_and_lists(GL_FOG_BIT, red_fog, square);
}

static const GLfloat CORNERS[] = {-1, -1, 1, -1, 1, 1, -1, 1};

/* Draws in every way with an attribute that `at_corner` gives, or that `array` holds. */
static void in_every_way(void (*at_corner)(float, float), GLenum array) {
    cell(0), square_with(at_corner);
    cell(1), square();
    glPushAttrib(GL_CURRENT_BIT), at_corner(1, 0);
    cell(2), square();
    glPopAttrib();
    cell(3), square();
    glNewList(1, GL_COMPILE), square(), square_with(at_corner), glEndList();
    /* The first vertex takes the caller's value, and the last value outlives the list. */
    glNewList(2, GL_COMPILE);
    glBegin(GL_TRIANGLES), glVertex2f(-1, -1), at_corner(0.2f, 0.9f), glVertex2f(1, -1), glVertex2f(0, 1), glEnd();
    glEndList();
    /* A change of material makes the list send its vertices one by one. */
    glNewList(3, GL_COMPILE);
    glBegin(GL_TRIANGLES), at_corner(0, 0), glVertex2f(-1, -1), at_corner(1, 1), glVertex2f(1, -1);
    glMaterialf(GL_FRONT, GL_SHININESS, 3), at_corner(0.5f, 0), glVertex2f(0, 1), glEnd();
    glEndList();
    cell(4), glCallList(1);
    cell(5), at_corner(1, 0), glCallList(2);
    cell(6), square();
    cell(7), glCallList(3);
    glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(2, GL_FLOAT, 0, CORNERS), glEnableClientState(array);
    cell(8), glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
    cell(9), glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, (GLubyte[]){1, 2, 3});
    cell(10), glBegin(GL_TRIANGLES), glArrayElement(0), glArrayElement(2), glArrayElement(3), glEnd();
    glNewList(4, GL_COMPILE), glDrawArrays(GL_TRIANGLE_FAN, 0, 4), glEndList();
    glDisableClientState(array);
    cell(11), glCallList(4);
#ifdef GLPICK
    glpickSetBatching(GL_TRUE);
#endif
    cell(12), at_corner(0, 0), glRectf(-1, -1, 0, 1), at_corner(1, 1), glRectf(0, -1, 1, 1);
}

static void fog_coord(float x, float y) { glFogCoordf(0.2f + x + y / 2); }

static void fog_coordinates(void) {
    static const GLfloat distances[] = {0, 1, 2, 0.5f};
    glEnable(GL_FOG), glFogi(GL_FOG_COORD_SRC, GL_FOG_COORD), glFogfv(GL_FOG_COLOR, FLOATS(1, 0.5f, 0, 1));
    glFogCoordPointer(GL_FLOAT, 0, distances);
    in_every_way(fog_coord, GL_FOG_COORD_ARRAY);
}

static void secondary(float x, float y) { glSecondaryColor3f(y, x / 2, 0.3f); }

static void secondary_colour(void) {
    static const GLubyte colours[] = {200, 0, 0, 0, 0, 90, 0, 0, 0, 100, 50, 200};
    glEnable(GL_COLOR_SUM);
    glSecondaryColorPointer(3, GL_UNSIGNED_BYTE, 0, colours);
    in_every_way(secondary, GL_SECONDARY_COLOR_ARRAY);
    light();
    cell(13), ball();
}

static void keep_highlights_apart(void) { glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL, GL_SEPARATE_SPECULAR_COLOR); }

static void separate_specular(void) {
    light();
    glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, FLOATS(1, 0.8f, 0.2f, 1)), glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 6);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, (GLubyte[]){40, 60, 200});
    glEnable(GL_TEXTURE_2D);
    through_stack_and_lists(GL_LIGHTING_BIT, keep_highlights_apart, ball);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);
    cell(0), glRotatef(170, 0, 1, 0), square();
}

static const GLubyte *mask(int seed) {
    static GLubyte bytes[40 * 8];
    for (int i = 0; i < COUNT(bytes); i++) bytes[i] = i * i * seed + i / 4 * 7;
    return bytes;
}

static void other_mask(void) { glEnable(GL_POLYGON_STIPPLE), glPolygonStipple(mask(5)); }

static void polygon_stipple(void) {
    glEnable(GL_POLYGON_STIPPLE);
    cell(0), square();
    glPolygonStipple(mask(3));
    cell(1), square();
    cell(2), glBegin(GL_LINES), glVertex2f(-1, -1), glVertex2f(1, 0.8f), glEnd();
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 48), glPixelStorei(GL_UNPACK_SKIP_ROWS, 2), glPixelStorei(GL_UNPACK_SKIP_PIXELS, 11);
    glPolygonStipple(mask(3));
    glPopClientAttrib();
    cell(3), square();
    through_stack_and_lists(GL_POLYGON_STIPPLE_BIT, other_mask, square);
}

static void band(void) {
    glBegin(GL_LINE_LOOP);
    for (int i = 0; i < 4; i++) glVertex2f(0.7f * CORNERS[2 * i], 0.7f * CORNERS[2 * i + 1]);
    glEnd();
    glRectf(-0.4f, -0.4f, 0.4f, 0.4f);
}

static void inverting(void) { glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_INVERT); }

static void rubber_band(void) {
    for (int i = 0; i < 16; i++) cell(i), square();
    show_alpha(), glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR);
    cell(0), glColor3f(1, 1, 1), band();
    cell(1), band(), band();
    cell(2), glColor3f(1, 0, 1), band();
    cell(3), glLogicOp(GL_INVERT), paint(1), band();
    cell(4), glDisable(GL_COLOR_LOGIC_OP), band();
    glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR), glColor3f(0, 1, 0);
    through_stack_and_lists(GL_COLOR_BUFFER_BIT, inverting, band);
}

static const Scene SCENES[] = {
    SCENE(alpha_test), SCENE(fog), SCENE(fog_coordinates), SCENE(secondary_colour),
    SCENE(separate_specular), SCENE(polygon_stipple), SCENE(rubber_band),
};

int main(int argc, char **argv) { return draw_scenes(argc, argv, SCENES, COUNT(SCENES)); }
