/* Rare ways to give a position or to move it. For each it prints the records of a pick, or what
 * glpick reported. The arguments are the context, and "followed", "unfollowed" or "unannounced". */
#define GL_GLEXT_PROTOTYPES
#include "../context.h"

static const GLfloat corners[3][3] = {{-1, -1, -0.5f}, {1, -1, 0.25f}, {0, 1, 0}};
static const GLfloat aside[3][3] = {{9, -1, -0.75f}, {11, -1, 0}, {10, 1, 0.5f}};
static GLuint words[64];

#define POINT(name, vertex) (glLoadName(name), glBegin(GL_POINTS), vertex, glEnd())

static GLuint packed(int x, int y, int z, int w) {
    return (x & 1023) | (y & 1023) << 10 | (z & 1023) << 20 | (GLuint)w << 30;
}

static void triangle(const GLfloat (*points)[3]) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glVertex3fv(points[i]);
    glEnd();
}

static void packed_vertices(void) {
    glOrtho(-8, 8, -8, 8, -1024, 1024);
    POINT(1, glVertexP2ui(GL_INT_2_10_10_10_REV, packed(-7, 7, 256, 0)));
    POINT(2, glVertexP2ui(GL_UNSIGNED_INT_2_10_10_10_REV, packed(-7, 7, 0, 0)));
    POINT(3, glVertexP3ui(GL_INT_2_10_10_10_REV, packed(1, -2, -256, 0)));
    POINT(4, glVertexP3uiv(GL_UNSIGNED_INT_2_10_10_10_REV, &(GLuint){packed(1, 2, 768, 0)}));
    POINT(5, glVertexP4ui(GL_UNSIGNED_INT_2_10_10_10_REV, packed(15, 0, 512, 2)));
    POINT(6, glVertexP4ui(GL_INT_2_10_10_10_REV, packed(0, 0, 128, -2)));
}

static void packed_attributes(void) {
    glOrtho(-2, 2, -2, 2, -2, 2);
    POINT(1, glVertexAttribP3ui(0, GL_INT_2_10_10_10_REV, GL_FALSE, packed(1, 1, -1, 0)));
    POINT(2, glVertexAttribP3ui(0, GL_INT_2_10_10_10_REV, GL_TRUE, packed(511, 0, -512, 0)));
    POINT(3, glVertexAttribP4ui(0, GL_UNSIGNED_INT_2_10_10_10_REV, GL_TRUE, packed(9, 9, 341, 2)));
    POINT(4, glVertexAttribP3ui(1, GL_INT_2_10_10_10_REV, GL_FALSE, 0));
    POINT(5, glVertexAttribP3ui(0, GL_UNSIGNED_INT_10F_11F_11F_REV, GL_FALSE, 0x1D0u << 22 | 0x3C0));
}

static void half_floats(void) {
    static const GLushort twice[] = {0, 0x3400, 0xB600, 0x4900, 0, 0};
    POINT(1, glVertex3hNV(0x0001, 0xB800, 0x3A00));
    POINT(2, glVertex2hvNV(twice + 3));
    POINT(3, glVertex4hNV(0x3E00, 0, 0xBC00, 0x4000));
    POINT(4, glVertexAttrib3hvNV(0, twice));
    POINT(5, glVertexAttribs3hvNV(0, 2, twice));
}

static void pointer_with_a_count(void) {
    glVertexPointer(3, GL_FLOAT, 0, aside);
    glVertexPointerEXT(3, GL_FLOAT, 0, 3, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void named_matrices(void) {
    static const GLdouble shift[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0.5, 0, 0, 0, 1};
    glMatrixMode(GL_TEXTURE);
    glMatrixOrthoEXT(GL_PROJECTION, -2, 2, -2, 2, -2, 2);
    glMatrixPushEXT(GL_MODELVIEW);
    glMatrixTranslatefEXT(GL_MODELVIEW, -10, 0, 0);
    glMatrixScalefEXT(GL_TEXTURE1, 9, 9, 9);
    glTranslatef(0, 0, 1);
    triangle(aside);
    glMatrixPopEXT(GL_MODELVIEW);
    glLoadName(2);
    glMatrixMultTransposedEXT(GL_MODELVIEW, shift);
    glMatrixRotatedEXT(GL_MODELVIEW, 180, 0, 1, 0);
    triangle(corners);
}

static void named_matrix_in_a_list_keeps_the_mode(void) {
    glNewList(1, GL_COMPILE);
    glMatrixTranslatedEXT(GL_MODELVIEW, -10, 0, 0);
    glEndList();
    glMatrixMode(GL_TEXTURE);
    glCallList(1);
    glTranslatef(0, 0, 0.25f);
    triangle(aside);
}

static void generic_array_once_disabled_gives_way(void) {
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glDisableVertexAttribArray(1);
    glDisableVertexAttribArray(0);
    pointer_with_a_count();
}

static void integer_attribute(void) {
    POINT(1, glVertexAttribI4i(0, 0, 0, 0x3F000000, 0x3F800000));
    glLoadName(2);
    triangle(corners);
}

static void long_attribute(void) { POINT(1, glVertexAttribL4d(0, 0, 0, 0, 1)); }

/* The old array is not read, so its pointer may be bad. */
static void generic_array(void) {
    glVertexPointer(3, GL_FLOAT, 0, (void *)16);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, corners);
    glEnableVertexAttribArray(0);
}

static void generic_array_beside_the_old(void) {
    generic_array();
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void generic_array_by_element(void) {
    generic_array();
    POINT(1, glArrayElement(1));
}

static void program_pipeline(void) {
    const char *text = "void main() { gl_Position = gl_Vertex - vec4(10, 0, 0, 0); }";
    GLuint pipeline;
    glGenProgramPipelines(1, &pipeline);
    glUseProgramStages(pipeline, GL_VERTEX_SHADER_BIT, glCreateShaderProgramv(GL_VERTEX_SHADER, 1, &text));
    glBindProgramPipeline(pipeline);
    triangle(aside);
    glDeleteProgramPipelines(1, &pipeline);
    glLoadName(2);
    triangle(corners);
}

static void program_matrix(void) {
    glMatrixMode(GL_MATRIX0_ARB);
    glTranslatef(10, 0, 0);
    glMatrixMode(GL_MODELVIEW);
    triangle(corners);
}

static void pointer_of_a_named_object(void) {
    GLuint object, buffer;
    glGenVertexArrays(1, &object);
    glBindVertexArray(object);
    glGenBuffers(1, &buffer);
    glNamedBufferDataEXT(buffer, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexArrayVertexOffsetEXT(object, buffer, 3, GL_FLOAT, 0, 0);
    glEnableClientState(GL_VERTEX_ARRAY);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void indexed_depth_range(void) {
    glDepthRangeIndexed(0, 0, 1);
    triangle(corners);
    glLoadName(2);
    glDepthRangeIndexed(0, 0.5, 0.75);
    triangle(corners);
}

static void restart_between_vertices(void) {
    glBegin(GL_LINE_STRIP);
    glVertex3f(0, 0, 0);
    glVertex3f(2, 0, 0);
    glPrimitiveRestartNV();
    glVertex3f(-2, 0, 0.5f);
    glVertex3f(-3, 0, 0.5f);
    glEnd();
}

/* Each way has a context of its own. Programs draw their scene before they pick in it. */
static void pick(const char *context, const char *way, void (*draw)(void), int draws_first) {
    open_context(context, 8, 8);
    if (draws_first) draw();
    glSelectBuffer(64, words);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(1);
    draw();
    GLint hits = glRenderMode(GL_RENDER);
    printf("%s:", way);
#ifdef GLPICK
    if (glpickGetUnhandledCall(0)) {
        printf(" %s\n", glpickGetUnhandledCall(0));
        return;
    }
#endif
    for (const GLuint *record = words; hits-- > 0; record += 4)
        printf(" %u from %.4f to %.4f,", record[3], record[1] / 4294967295.0, record[2] / 4294967295.0);
    printf(" error %#x\n", glGetError());
}

#define PICK(way) pick(argv[1], #way, way, unfollowed)

int main(int argc, char **argv) {
    REQUIRE(argc == 3);
    int unfollowed = !strcmp(argv[2], "unfollowed");
    if (!strcmp(argv[2], "followed")) {
        PICK(packed_vertices);
        PICK(packed_attributes);
        PICK(half_floats);
        PICK(pointer_with_a_count);
        PICK(named_matrices);
        PICK(named_matrix_in_a_list_keeps_the_mode);
        PICK(generic_array_once_disabled_gives_way);
    } else if (unfollowed) {
        PICK(integer_attribute);
        PICK(long_attribute);
        PICK(generic_array_beside_the_old);
        PICK(generic_array_by_element);
        PICK(program_pipeline);
        PICK(program_matrix);
        PICK(pointer_of_a_named_object);
        PICK(indexed_depth_range);
        PICK(restart_between_vertices);
    } else {
        PICK(program_matrix);
        PICK(integer_attribute);
    }
    return 0;
}
