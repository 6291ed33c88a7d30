/* A scene for each feature that decides which pixels a point, a line or a quad covers. */
#include "scenes.h"

static void dots(void) {
    glBegin(GL_POINTS);
    for (int i = 0; i < 5; i++) paint(i), glVertex2f(0.7f * cosf(i * 1.25f), 0.7f * sinf(i * 1.25f));
    glEnd();
}

/* At pixels' corners, at their centres and between, in whole sizes and others. */
static void points_on_the_grid(void) {
    in_pixels();
    for (int row = 0; row < 14; row++) {
        glPointSize(0.4f + row * 0.55f);
        glBegin(GL_POINTS);
        for (int i = 0; i < 16; i++) paint(i), glVertex2f(5 + i * 9 + i % 4 * 0.25f, 6 + row * 11 + i / 4 * 0.25f);
        glVertex2f(-1, 6 + row * 11);
        glEnd();
    }
}

static void rounding(void) { glEnable(GL_POINT_SMOOTH), glPointSize(9); }

/* Not blended, since Mesa gives the middle of such a point more alpha than its colour has. */
static void round_points(void) {
    glEnable(GL_POINT_SMOOTH);
    for (int i = 0; i < 11; i++) cell(i), glPointSize(i < 6 ? 1 + i * 0.45f : i * 1.3f), dots();
    glDisable(GL_POINT_SMOOTH), glPointSize(5);
    through_stack_and_lists(GL_POINT_BIT, rounding, dots);
}

static void shrinking(void) { glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, FLOATS(0, 0, 0.07f)); }

static void attenuated_points(void) {
    glPointSize(12);
    for (int i = 0; i < 9; i++) {
        glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, FLOATS(1 + i % 3, i / 3 * 0.3f, i % 2 * 0.05f));
        if (i == 6) glPointParameterf(GL_POINT_SIZE_MIN, 5), glPointParameterf(GL_POINT_SIZE_MAX, 7);
        cell(i), glRotatef(40, 0, 1, 0), dots();
    }
    glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, FLOATS(1, 0, 0)), glPointParameterf(GL_POINT_SIZE_MIN, 0);
    through_stack_and_lists(GL_POINT_BIT, shrinking, dots);
}

static void point_sprites(void) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, "\xff\0\0\xff\0\xff\0\xff\0\0\xff\xff\xff\xff\xff\xff");
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(GL_TEXTURE_2D), glEnable(GL_POINT_SPRITE), glPointSize(12);
    cell(0), dots();
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE, GL_TRUE);
    cell(1), dots();
}

static void zigzag(GLenum mode) {
    glBegin(mode);
    for (int i = 0; i < 6; i++) paint(i), glVertex2f(cosf(i * 2.5f), sinf(i * 2.5f));
    glEnd();
}

static void chain(void) { zigzag(GL_LINE_STRIP); }

static void dashing(void) { glEnable(GL_LINE_STIPPLE), glLineStipple(2, 0x0F3F); }

/* Along rows and columns, where every driver counts the same pixels. */
static void line_stipple(void) {
    static const GLenum modes[] = {GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP};
    /* A size that is a power of two keeps the lines' lengths exact. */
    glViewport(0, 0, 256, 256), glMatrixMode(GL_PROJECTION), glLoadIdentity(), glOrtho(0, 256, 0, 256, -1, 1);
    glMatrixMode(GL_MODELVIEW), glEnable(GL_LINE_STIPPLE);
    for (int i = 0; i < 12; i++) {
        glLineStipple(1 + i / 3, i % 2 ? 0x1C47 : 0x00FF), glLineWidth(i < 9 ? 1 : 3);
        glLoadIdentity(), glTranslatef(4.5f + i % 3 * 52, 4.5f + i / 3 * 39, 0);
        if (i % 4 == 3) glNewList(1, GL_COMPILE);
        glBegin(modes[i % 3]), paint(i), glVertex2f(0, 0), glVertex2f(43, 0), glVertex2f(43, 29), glVertex2f(0, 29), glEnd();
        if (i % 4 == 3) glEndList(), glCallList(1);
    }
}

static void slanted_stipple(void) {
    glLineStipple(4, 0x3333), glEnable(GL_LINE_STIPPLE);
    for (int i = 0; i < 3; i++) cell(i), zigzag(GL_LINES + i);
    /* These leave the window, and one passes behind the eye. */
    cell(5), glBegin(GL_LINES), glVertex2f(-20, 0), glVertex2f(20, 1), glVertex2f(0, 1), glVertex3f(1, 9, 30), glEnd();
    glDisable(GL_LINE_STIPPLE);
    through_stack_and_lists(GL_LINE_BIT, dashing, chain);
}

static void widening(void) { glLineWidth(5); }

static void wide_lines(void) {
    for (int i = 0; i < 9; i++) cell(i), glLineWidth(2 + i / 3), zigzag(GL_LINES + i % 3);
    glShadeModel(GL_FLAT), glEnable(GL_CULL_FACE);
    through_stack_and_lists(GL_LINE_BIT, widening, chain);
}

static void smooth_lines(void) {
    show_alpha(), glEnable(GL_LINE_SMOOTH), glShadeModel(GL_FLAT);
    for (int i = 0; i < 9; i++) cell(i), glLineWidth(1 + i / 3 * 0.75f), zigzag(GL_LINES + i % 3);
}

/* Its colours show the diagonal. */
static void quad(GLenum mode) {
    glBegin(mode);
    for (int i = 0; i < 4; i++) {
        int corner = mode == GL_QUAD_STRIP && i > 1 ? 5 - i : i;
        glColor3f(corner % 2, 0.2f, 1 - corner % 2);
        glVertex2f(corner == 1 || corner == 2 ? 1 : -1, corner > 1 ? 1 : -1);
    }
    glEnd();
}

static void quad_diagonals(void) {
    static const GLfloat corners[] = {-1, -1, 1, -1, 1, 1, -1, 1}, colours[] = {1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0};
    for (int i = 0; i < 3; i++) {
        cell(i), quad(GL_QUADS + i);
        glNewList(1, GL_COMPILE), quad(GL_QUADS + i), glEndList();
        cell(4 + i), glCallList(1);
    }
    cell(3), glTranslatef(1.2f, 0, 0), quad(GL_QUADS);
    glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_COLOR_ARRAY), glColorPointer(3, GL_FLOAT, 0, colours);
    cell(8), glDrawArrays(GL_QUADS, 0, 4);
    cell(9), glDrawElements(GL_QUADS, 4, GL_UNSIGNED_BYTE, (GLubyte[]){0, 1, 2, 3});
    cell(10), glShadeModel(GL_FLAT), quad(GL_QUADS);
}

static const Scene SCENES[] = {
    SCENE(points_on_the_grid), SCENE(round_points), SCENE(attenuated_points), SCENE(point_sprites),
    SCENE(line_stipple), SCENE(slanted_stipple), SCENE(wide_lines), SCENE(smooth_lines),
    SCENE(quad_diagonals),
};

int main(int argc, char **argv) { return draw_scenes(argc, argv, SCENES, COUNT(SCENES)); }
