/* Prints what a program can see of selection, feedback, state and errors, one line for each rule.
 * The driver alone gives the expected text. With an argument it makes only the pick of that name. */
#define GL_GLEXT_PROTOTYPES
#include "../context.h"

#define WORDS 256
static GLuint words[WORDS], shifter;
static const GLfloat corners[3][3] = {{-1, -1, -0.5f}, {1, -1, 0.25f}, {0, 1, 0}};
/* Out of the volume, until a vertex program takes 10 from x. */
static const GLfloat aside[3][3] = {{9, -1, -0.75f}, {11, -1, 0}, {10, 1, 0.5f}};

static void triangle(const GLfloat (*points)[3]) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glVertex3fv(points[i]);
    glEnd();
}

static GLint integer(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

static void pick(const char *rule, GLsizei size, void (*draw)(void)) {
    glSelectBuffer(size, words);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(1);
    draw();
    GLint hits = glRenderMode(GL_RENDER);
    printf("%s: %d hits", rule, hits);
    for (const GLuint *record = words; hits-- > 0; record += 3 + record[0]) {
        /* Mesa writes a depth of 1.0 as 0. */
        double greatest = record[2] < record[1] ? 1 : record[2] / 4294967295.0;
        printf(", %.4f to %.4f for", record[1] / 4294967295.0, greatest);
        for (GLuint name = 0; name < record[0]; name++) printf(" %u", record[3 + name]);
    }
    printf(", error %#x\n", glGetError());
}

#define PICK(rule) pick(#rule, WORDS, rule)

static void plain(void) { triangle(corners); }

static void shaded_begin_joins_the_record(void) {
    triangle(corners);
    glUseProgram(shifter);
    triangle(aside);
    glLoadName(2);
    triangle(corners);
    glLoadName(3);
    glRectf(9.5f, -0.5f, 10.5f, 0.5f);
    glUseProgram(0);
    triangle(corners);
}

static void shaded_list_keeps_its_names(void) {
    glUseProgram(shifter);
    glCallList(1);
    glUseProgram(0);
    triangle(corners);
    glLoadIdentity();
}

static void nested_list_binds_a_shader(void) {
    glCallList(3);
    glLoadName(2);
    triangle(aside);
    glUseProgram(0);
}

static void list_runs_as_it_is_compiled(void) {
    glNewList(5, GL_COMPILE_AND_EXECUTE);
    glLoadName(7);
    triangle(corners);
    glEndList();
    glLoadName(8);
    glCallList(5);
}

static void elements(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glArrayElement(i);
    glEnd();
}

static void generic_attribute_replaces_positions(void) {
    glVertexPointer(3, GL_FLOAT, 0, aside);
    glEnableClientState(GL_VERTEX_ARRAY);
    elements();
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, corners);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glLoadName(2);
    elements();
    glDisableVertexAttribArray(0);
}

static void raster_position_follows_a_generic_array(void) {
    glUseProgram(shifter);
    glCallList(1);
    glBindBuffer(GL_ARRAY_BUFFER, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof aside, aside, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisableVertexAttribArray(0);
    glLoadName(2);
    glRasterPos3f(10, 0, 0);
    glUseProgram(0);
    glLoadIdentity();
}

static void half_floats(void) {
    static const GLushort point[3] = {0, 0, 0x3800};
    glVertexPointer(3, GL_HALF_FLOAT, 0, point);
    glDrawArrays(GL_POINTS, 0, 1);
    glDisableClientState(GL_VERTEX_ARRAY);
}

static void arb_program(void) {
    const char *text = "!!ARBvp1.0\nSUB result.position, vertex.position, {10, 0, 0, 0};\nEND";
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, 1);
    glProgramStringARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, (GLsizei)strlen(text), text);
    glPushAttrib(GL_ENABLE_BIT);
    glEnable(GL_VERTEX_PROGRAM_ARB);
    triangle(aside);
    glPopAttrib();
    glLoadName(2);
    triangle(corners);
}

static void shaded_draw_reaches_the_far_plane(void) {
    glUseProgram(shifter);
    triangle((const GLfloat[3][3]){{9, -1, 0}, {11, -1, 0}, {10, 1, 1}});
    glUseProgram(0);
}

static void wireframe_round_the_volume_misses(void) {
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glRectf(-2, -2, 2, 2);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

static void state_changes(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    glCallList(4);
    glRasterPos3f(0, 0, 0.25f);
    glBitmap(0, 0, 0, 0, 3, 0, NULL);
    printf("while selecting: mode %#x, %d names, %d words\n", integer(GL_RENDER_MODE),
           integer(GL_NAME_STACK_DEPTH), integer(GL_SELECTION_BUFFER_SIZE));
}

static void name_stack_underflows(void) {
    glPopName();
    glPopName();
}

/* glpick has no entry point for this call. */
static void unseen(void) {
    PFNGLMULTIMODEDRAWARRAYSIBMPROC draw = (PFNGLMULTIMODEDRAWARRAYSIBMPROC)eglGetProcAddress("glMultiModeDrawArraysIBM");
    glVertexPointer(3, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    draw(&(GLenum){GL_TRIANGLES}, &(GLint){0}, &(GLsizei){3}, 1, 0);
}

static void offset(void) {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(4, 4);
    triangle(corners);
}

static void print_state(void) {
    GLfloat colour[4], matrix[16], raster[4];
    GLubyte pixel[4];
    void *buffer;
    glGetFloatv(GL_CURRENT_COLOR, colour);
    glGetFloatv(GL_MODELVIEW_MATRIX, matrix);
    glGetFloatv(GL_CURRENT_RASTER_POSITION, raster);
    glGetPointerv(GL_SELECTION_BUFFER_POINTER, &buffer);
    glReadPixels(32, 32, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    printf("afterwards: green %g, x %g, raster %g, width %d, pixel %d %d, %d words, own buffer %d\n",
           colour[1], matrix[12], raster[0], integer(GL_LINE_WIDTH), pixel[0], pixel[2],
           integer(GL_SELECTION_BUFFER_SIZE), buffer == words);
}

static void sets_and_pops_coordinates(void) {
    glActiveTexture(GL_TEXTURE0);
    glPushAttrib(GL_CURRENT_BIT);
    glTexCoord2f(0.75f, 0.75f);
    plain();
    glPopAttrib();
}

/* The pass begins with another unit active than the one whose coordinates it sets. */
static void print_first_units_coordinates(void) {
    GLfloat coordinates[4];
    glTexCoord2f(0.25f, 0.5f);
    glActiveTexture(GL_TEXTURE1);
    PICK(sets_and_pops_coordinates);
    glGetFloatv(GL_CURRENT_TEXTURE_COORDS, coordinates);
    printf("coordinates: %g %g\n", coordinates[0], coordinates[1]);
}

static void print_lit_feedback(void) {
    GLfloat values[64];
    glFeedbackBuffer(64, GL_3D_COLOR, values);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glRenderMode(GL_FEEDBACK);
    glPassThrough(5);
    triangle(corners);
    printf("feedback: mode %#x,", integer(GL_RENDER_MODE));
    for (GLint at = 0, count = glRenderMode(GL_SELECT); at < count; at++) printf(" %g", values[at]);
    triangle(corners);
    printf(", then %d hits\n", glRenderMode(GL_RENDER));
}

static void print_errors(void) {
    glRenderMode(0x7777);
    printf("errors: %#x", glGetError());
    glSelectBuffer(-1, words);
    printf(" %#x", glGetError());
    glNewList(0, GL_COMPILE);
    printf(" %#x", glGetError());
    /* More than OpenGL 1.x allows, and fine for the driver. */
    glMatrixMode(GL_MATRIX0_ARB);
    glMatrixMode(GL_MODELVIEW);
    printf(" %#x\n", glGetError());
}

static void make_shader_and_lists(void) {
    const char *text = "void main() { gl_Position = ftransform() - vec4(10, 0, 0, 0); gl_FrontColor = gl_Color; }";
    GLuint shader = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glAttachShader(shifter = glCreateProgram(), shader);
    glLinkProgram(shifter);

    glNewList(1, GL_COMPILE);
    triangle(aside);
    glPushName(4);
    triangle(corners);
    glLoadName(5);
    triangle(aside);
    glLoadName(6);
    glTranslatef(0, 0, 0.125f);
    triangle(aside);
    glEndList();

    glNewList(2, GL_COMPILE);
    glUseProgram(shifter);
    triangle(aside);
    glEndList();

    glNewList(3, GL_COMPILE);
    glCallList(2);
    glEndList();

    glNewList(4, GL_COMPILE);
    glTranslatef(0.25f, 0, 0);
    glLineWidth(3);
    glColor3f(1, 0.5f, 0);
    glRectf(-1, -1, 1, 1);
    glEndList();
}

int main(int argc, char **argv) {
    open_context("compatibility", 64, 64);
    if (argc > 1) {
        if (!strcmp(argv[1], "unseen")) PICK(unseen);
        else if (!strcmp(argv[1], "units")) print_first_units_coordinates();
        else if (!strcmp(argv[1], "offset")) PICK(offset);
        else make_shader_and_lists(), PICK(raster_position_follows_a_generic_array);
        return 0;
    }
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glClearColor(1, 0, 0, 1);
    make_shader_and_lists();
    PICK(plain);
    PICK(shaded_begin_joins_the_record);
    PICK(shaded_list_keeps_its_names);
    PICK(nested_list_binds_a_shader);
    PICK(list_runs_as_it_is_compiled);
    PICK(generic_attribute_replaces_positions);
    PICK(half_floats);
    PICK(arb_program);
    PICK(shaded_draw_reaches_the_far_plane);
    PICK(wireframe_round_the_volume_misses);
    PICK(name_stack_underflows);
    pick("overflow", 6, shaded_begin_joins_the_record);
    PICK(state_changes);
    print_state();
    glLoadIdentity();
    print_lit_feedback();
    print_errors();
    return 0;
}
