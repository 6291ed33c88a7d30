/* Draws that glpick cannot follow, and so hands over to the driver's own selection. */
#include "legal.h"

/* The driver's function, which compat.h cannot route. */
#define UNROUTED(function) ((__typeof__(&function))eglGetProcAddress(#function))

static GLuint program, first_glyph;

/* Moves everything by one cell, so that a draw which ignores the program has other hits. */
static const char *SHADER = "void main() {"
                            " gl_ClipVertex = gl_ModelViewMatrix * (gl_Vertex + vec4(2, 0, 0, 0) * gl_Vertex.w);"
                            " gl_Position = gl_ProjectionMatrix * gl_ClipVertex;"
                            " gl_FrontColor = gl_Color; }";

/* As in a font library, a glyph's list draws and then advances. */
static void make_glyph(GLuint list) {
    GLfloat half = between(0.1, 0.2);
    GL(UNROUTED(glNewList), list, GL_COMPILE);
    if (one_in(3) && habits.gives_alpha) GL(UNROUTED(glColor4fv), four_between(0, 1));
    GL(UNROUTED(glRectf), -half, -half, half, half);
    if (one_in(2)) GL(UNROUTED(glTranslatef), 2, 0, 0);
    trace("UNROUTED(glEndList)();\n");
    UNROUTED(glEndList)();
}

void start_handover(void) {
    trace("GLuint shader = glCreateShader(GL_VERTEX_SHADER), program = glCreateProgram();\n");
    GLuint shader = glCreateShader(GL_VERTEX_SHADER);
    program = glCreateProgram();
    GL(glShaderSource, shader, 1, shown_as(&SHADER, "(const char *[]){\"%s\"}", SHADER), NULL);
    GL(glCompileShader, shader);
    GL(glAttachShader, program, shader);
    GL(glLinkProgram, program);

    /* Clear of the names in lists.c, which may be made up or deleted. */
    first_glyph = first_list + LISTS + below(4);
    for (int i = 0; i < GLYPHS; i++) make_glyph(first_glyph + i);
}

void step_program(void) {
    GL(glUseProgram, program);
    step_primitive();
    if (one_in(2)) step_name(), step_primitive();
    steps(3);
    if (!one_in(5)) GL(glUseProgram, 0);
}

/* Generic attribute 0 takes the place of the vertex array, or of glVertex. */
void step_generic_positions(void) {
    if (!one_in(3)) {
        draw_from_generic_array();
        return;
    }
    GLfloat corners[4][3];
    random_rectangle(corners);
    begin(ONE_OF(GL_QUADS), false);
    for (int i = 0; i < 4; i++) GL(glVertexAttrib3fv, 0, floats(corners[i], 3));
    GL0(glEnd);
}

void step_nurbs(void) {
    static GLfloat knots[] = {0, 0, 1, 1};
    if (!allow(EVALUATOR_MAP, 0)) return;
    GLfloat corners[4][3], net[4][3];
    random_rectangle(corners);
    for (int i = 0; i < 4; i++) memcpy(net[i], corners[i < 2 ? i : 5 - i], sizeof *net);

    trace("{\nGLUnurbs *nurbs = gluNewNurbsRenderer();\nGLfloat knots[] = {0, 0, 1, 1};\n");
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    shown_as(nurbs, "nurbs");
    /* Other methods read the matrices, which a list that is being compiled has not yet set. */
    GL(gluNurbsProperty, nurbs, GLU_SAMPLING_METHOD, GLU_DOMAIN_DISTANCE);
    GL(gluNurbsProperty, nurbs, GLU_U_STEP, 2);
    GL(gluNurbsProperty, nurbs, GLU_V_STEP, 2);
    separate_draws();
    GL(gluBeginSurface, nurbs);
    trace("gluNurbsSurface(nurbs, 4, knots, 4, knots, 6, 3, ");
    start_call("", ""), show_pointer(floats(*net, 12));
    trace("), 2, 2, GL_MAP2_VERTEX_3);\n");
    gluNurbsSurface(nurbs, 4, knots, 4, knots, 6, 3, *net, 2, 2, GL_MAP2_VERTEX_3);
    shown_as(nurbs, "nurbs");
    GL(gluEndSurface, nurbs);
    GL(gluDeleteNurbsRenderer, nurbs);
    separate_draws();
    trace("}\n");
}

void step_glyph(void) {
    GLuint glyph = first_glyph + below(GLYPHS);
    if (!is_compiling() && !is_selecting() && one_in(4)) make_glyph(glyph);
    else GL(glCallList, glyph);
}
