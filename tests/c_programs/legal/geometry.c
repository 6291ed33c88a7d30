/* Primitives and views in which no hit hangs on rounding, in whatever order they come.
 *
 * Vertices lie within 0.3 of even coordinates, and the sides of the view at or near odd ones. A user's
 * plane stops 0.5 short of an odd one, so no two planes face each other with no room between. Every
 * transform maps that lattice to itself and the z axis to itself, so no polygon is seen edge on. A
 * primitive stays in one cell or is parallel to the axes, so none grazes an edge of the volume. */
#include "legal.h"

static Constant latest_mode;

/* An even coordinate, most often 0. */
static int cell(void) { return one_in(2) ? 0 : one_in(5) ? 8 * below(2) - 4 : 4 * below(2) - 2; }

static GLfloat near_cell(void) {
    int centre = cell();
    return centre + between(-0.2, 0.2);
}

/* A flat, slightly tilted rectangle that spans `across` by `up` further cells, with either winding. */
static void rectangle(GLfloat corners[4][3], int across, int up) {
    int x = cell(), y = cell(), z = cell(), flip = below(2);
    GLfloat half = between(0.1, 0.2), depth = between(-0.1, 0.1), tilt = between(-0.2, 0.2);
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2, top = (i >= 2) != flip;
        corners[i][0] = right ? x + 2 * across + half : x - half;
        corners[i][1] = top ? y + 2 * up + half : y - half;
        corners[i][2] = z + depth + (right ? tilt : 0);
    }
}

/* One that stays in a cell, so any line or triangle between its corners is safe too. */
void random_rectangle(GLfloat corners[4][3]) { rectangle(corners, 0, 0); }

static void vertex(const GLfloat v[3], bool is_first) {
    vertex_attributes(is_first);
    /* Mesa 22.3 can lose a strip's winding in a list if the first w comes after the first vertex. */
    if ((is_first || !is_compiling()) && one_in(4)) GL(glVertex4d, 2 * v[0], 2 * v[1], 2 * v[2], 2);
    else if (one_in(4)) GL(glVertex3fv, floats(v, 3));
    else GL(glVertex3f, v[0], v[1], v[2]);
}

/* If a primitive in a list gives attributes, Mesa 22.3 can leave the wrong ones current: always after a
 * line loop, and otherwise if an unsettled value came before it. */
void begin(Constant mode, bool has_attributes) {
    if (has_attributes && is_compiling()) {
        step_raster_position();
        if (mode == GL_LINE_LOOP) mode = GL_LINE_STRIP;
    }
    if (mode != latest_mode) separate_draws();
    latest_mode = mode;
    GL(glBegin, mode);
}

static void polygon_or_outline(void) {
    static const int AROUND[] = {0, 1, 2, 3}, STRIP[] = {0, 1, 3, 2}, HALVES[] = {0, 1, 2, 0, 2, 3};
    GLfloat corners[4][3];
    int across = one_in(3) ? below(3) : 0, up = one_in(3) ? below(3) : 0;
    rectangle(corners, across, up);
    Constant mode = ONE_OF(GL_POINTS, GL_LINES, GL_LINE_STRIP, GL_LINE_LOOP, GL_TRIANGLES,
                           GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_QUADS, GL_QUAD_STRIP, GL_POLYGON);
    bool is_strip = mode == GL_TRIANGLE_STRIP || mode == GL_QUAD_STRIP;
    const int *order = mode == GL_TRIANGLES ? HALVES : is_strip ? STRIP : AROUND;
    begin(mode, choose_vertex_attributes());
    for (int i = 0; i < (order == HALVES ? 6 : 4); i++) vertex(corners[order[i]], i == 0);
    GL0(glEnd);
}

/* A line that may cross the near and far planes. */
static void line_in_depth(void) {
    GLfloat end[3];
    for (int i = 0; i < 3; i++) end[i] = near_cell();
    begin(GL_LINES, choose_vertex_attributes());
    vertex(end, true);
    end[2] = near_cell();
    vertex(end, false);
    GL0(glEnd);
}

void step_primitive(void) {
    if (one_in(8)) {
        line_in_depth();
    } else if (one_in(8)) {
        int x = cell(), y = cell();
        separate_draws();
        GL(glRecti, x, y, x + (one_in(2) ? 2 : -2), y + 2);
        separate_draws();
    } else {
        polygon_or_outline();
    }
}

void step_raster_position(void) {
    if (one_in(4))
        GL(glWindowPos3f, between(0, 16), between(0, 16), between(0, 1));
    else
        GL(glRasterPos3f, near_cell(), near_cell(), near_cell());
}

/* Mesa 22.3 holds back a new current value or material until the next draw or raster position. Some
 * calls that come sooner miss the value, or are undone by it. */
void settle_current_values(void) { one_in(2) ? step_primitive() : step_raster_position(); }

/* Safe in any matrix mode. */
void step_transform(void) {
    GLfloat quarter_turn[16] = {0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    quarter_turn[12] = cell();
    switch (below(8)) {
    case 0: GL(glTranslatef, cell(), cell(), 0); break;
    case 1: GL(glTranslated, 0, 0, cell()); break;
    case 2: GL(glRotatef, 90 * below(4), 0, 0, 1); break;
    case 3: GL(glScalef, one_in(2) ? 1 : -1, 1, one_in(2) ? 1 : -1); break;
    case 4: GL(glMultMatrixf, floats(quarter_turn, 16)); break;
    case 5:
        if (allow(LOAD_MATRIX, 0)) GL(glLoadMatrixf, floats(quarter_turn, 16));
        break;
    default: GL0(glLoadIdentity);
    }
}

/* Shows 5 by 5 cells, or 3 by 3 of them through a pick matrix. */
void step_projection(void) {
    static const GLint VIEWPORT[] = {0, 0, 10, 10};
    allow(MATRIX_MODE, GL_PROJECTION);
    GL(glMatrixMode, GL_PROJECTION);
    GL0(glLoadIdentity);
    if (one_in(2))
        GL(gluPickMatrix, 5 + 2 * below(2), 5, 6, 6, (GLint *)shown_as(VIEWPORT, "(GLint[]){0, 0, 10, 10}"));
    if (one_in(2)) {
        GL(glOrtho, -5, 5, -5, 5, -3, 3);
    } else {
        /* The eye is so far back that the sides stay within 0.4 of the odd coordinates. */
        GL(glFrustum, -4.625, 4.625, -4.625, 4.625, 37, 43);
        GL(glTranslatef, 0, 0, -40);
    }
    if (one_in(8)) return;
    allow(MATRIX_MODE, GL_MODELVIEW);
    GL(glMatrixMode, GL_MODELVIEW);
    if (one_in(2)) GL0(glLoadIdentity);
}

static void clip_plane(Constant plane) {
    if (!allow(CLIP_PLANE, 0)) return;
    GLdouble e[4] = {0, 0, 0, 0.5 + 2 * below(2)};
    int axis = below(3);
    e[axis] = one_in(2) ? 1 : -1;
    GL(glClipPlane, plane, shown_as(e, "(GLdouble[]){%g, %g, %g, %g}", e[0], e[1], e[2], e[3]));
}

/* Mesa writes a depth of 1.0 as 0, so the range stops short of it. */
static void depth_range(void) { GL(glDepthRange, between(0, 0.9), between(0, 0.9)); }

void start_view(void) {
    latest_mode = GL_POINTS;
    /* Every vertex lies exactly on a plane that was never set. */
    for (int i = 0; i < PLANES; i++) clip_plane(GL_CLIP_PLANE0 + i);
    depth_range();
    step_projection();
}

void step_clipping(void) {
    switch (below(8)) {
    case 0: clip_plane(ONE_OF(GL_CLIP_PLANE0, GL_CLIP_PLANE1, GL_CLIP_PLANE2)); break;
    case 1: GL(glCullFace, ONE_OF(GL_FRONT, GL_BACK, GL_FRONT_AND_BACK)); break;
    case 2: GL(glFrontFace, ONE_OF(GL_CW, GL_CCW)); break;
    case 3: depth_range(); break;
    case 4: GL(glViewport, below(4), below(4), 4 + below(12), 4 + below(12)); break;
    case 5: GL(glDisable, ONE_OF(GL_CULL_FACE, GL_CLIP_PLANE0, GL_CLIP_PLANE1, GL_CLIP_PLANE2)); break;
    default: GL(glEnable, ONE_OF(GL_CULL_FACE, GL_CLIP_PLANE0, GL_CLIP_PLANE1, GL_CLIP_PLANE2));
    }
}
