/* Prints the records and the readable state. A number with a decimal point is compared with a tolerance,
 * and everything else exactly. */
#include "legal.h"

static unsigned seed, pick;

void start_report(unsigned new_seed) { seed = new_seed, pick = 0; }

void next_pick(void) { pick++; }

void start_line(const char *label) { printf("%sseed %u pick %u %s:", tracing ? "// " : "", seed, pick, label); }

void end_line(void) { putchar('\n'); }

void report_records(GLint hits, const GLuint *words) {
    start_line("records");
    printf(" hits=%d", hits);
    for (int i = 0; i < hits; i++, words += 3 + words[0]) {
        printf(" record=%.6f,%.6f", words[1] / 4294967295.0, words[2] / 4294967295.0);
        for (GLuint k = 0; k < words[0]; k++) printf(",%u", words[3 + k]);
    }
    end_line();
}

void report_error(void) {
    start_line("error");
    printf(" glGetError=%#x", glGetError());
    end_line();
}

/* Each of these runs a query that fills `values`, and prints it. A value left unwritten shows as -99. */
#define PRINT(type, format, label, count, query)                                         \
    do {                                                                                 \
        type values[16];                                                                 \
        for (int i_ = 0; i_ < 16; i_++) values[i_] = -99;                                \
        query;                                                                           \
        printf(" %s", label);                                                            \
        for (int i_ = 0; i_ < count; i_++) printf("%c" format, i_ ? ',' : '=', values[i_]); \
    } while (0)
#define FLOATS(name, count) PRINT(GLfloat, "%.5f", #name, count, glGetFloatv(name, values))
#define INTEGERS(name, count) PRINT(GLint, "%d", #name, count, glGetIntegerv(name, values))
#define FLOATS_OF(get, owner, name, count) PRINT(GLfloat, "%.5f", #name, count, get(owner, name, values))
#define ENABLED(name) printf(" %s=%d", #name, glIsEnabled(name))

static void stacks(void) {
    INTEGERS(GL_RENDER_MODE, 1);
    INTEGERS(GL_NAME_STACK_DEPTH, 1);
    INTEGERS(GL_MODELVIEW_STACK_DEPTH, 1);
    INTEGERS(GL_PROJECTION_STACK_DEPTH, 1);
    INTEGERS(GL_TEXTURE_STACK_DEPTH, 1);
    INTEGERS(GL_ATTRIB_STACK_DEPTH, 1);
}

static void matrices(void) {
    INTEGERS(GL_MATRIX_MODE, 1);
    FLOATS(GL_MODELVIEW_MATRIX, 16);
    FLOATS(GL_PROJECTION_MATRIX, 16);
    FLOATS(GL_TEXTURE_MATRIX, 16);
}

static void clipping(void) {
    INTEGERS(GL_VIEWPORT, 4);
    FLOATS(GL_DEPTH_RANGE, 2);
    ENABLED(GL_CULL_FACE);
    INTEGERS(GL_CULL_FACE_MODE, 1);
    INTEGERS(GL_FRONT_FACE, 1);
    for (GLenum plane = GL_CLIP_PLANE0; plane < GL_CLIP_PLANE0 + PLANES; plane++) {
        ENABLED(plane);
        PRINT(GLdouble, "%.5f", "equation", 4, glGetClipPlane(plane, values));
    }
}

static void current(void) {
    FLOATS(GL_CURRENT_COLOR, 4);
    FLOATS(GL_CURRENT_NORMAL, 3);
    FLOATS(GL_CURRENT_TEXTURE_COORDS, 4);
    INTEGERS(GL_EDGE_FLAG, 1);
    if (!features.compatibility) return;
    FLOATS(GL_CURRENT_SECONDARY_COLOR, 3);
    FLOATS(GL_CURRENT_FOG_COORD, 1);
    FLOATS_OF(glGetVertexAttribfv, 6, GL_CURRENT_VERTEX_ATTRIB, 4);
}

static void raster(void) {
    GLint valid = -99;
    glGetIntegerv(GL_CURRENT_RASTER_POSITION_VALID, &valid);
    printf(" GL_CURRENT_RASTER_POSITION_VALID=%d", valid);
    if (!valid) return; /* The rest is then undefined. */
    FLOATS(GL_CURRENT_RASTER_POSITION, 4);
    if (features.compatibility || !habits.enables_lighting) FLOATS(GL_CURRENT_RASTER_COLOR, 4);
    FLOATS(GL_CURRENT_RASTER_TEXTURE_COORDS, 4);
}

static void lights(void) {
    ENABLED(GL_LIGHTING);
    ENABLED(GL_NORMALIZE);
    ENABLED(GL_RESCALE_NORMAL);
    INTEGERS(GL_SHADE_MODEL, 1);
    FLOATS(GL_LIGHT_MODEL_AMBIENT, 4);
    INTEGERS(GL_LIGHT_MODEL_TWO_SIDE, 1);
    INTEGERS(GL_LIGHT_MODEL_LOCAL_VIEWER, 1);
    for (GLenum light = GL_LIGHT0; light < GL_LIGHT0 + LIGHTS; light++) {
        ENABLED(light);
        FLOATS_OF(glGetLightfv, light, GL_AMBIENT, 4);
        FLOATS_OF(glGetLightfv, light, GL_DIFFUSE, 4);
        FLOATS_OF(glGetLightfv, light, GL_SPECULAR, 4);
        FLOATS_OF(glGetLightfv, light, GL_POSITION, 4);
        FLOATS_OF(glGetLightfv, light, GL_SPOT_DIRECTION, 3);
        FLOATS_OF(glGetLightfv, light, GL_SPOT_EXPONENT, 1);
        FLOATS_OF(glGetLightfv, light, GL_LINEAR_ATTENUATION, 1);
    }
}

static void materials(void) {
    ENABLED(GL_COLOR_MATERIAL);
    INTEGERS(GL_COLOR_MATERIAL_FACE, 1);
    INTEGERS(GL_COLOR_MATERIAL_PARAMETER, 1);
    for (GLenum face = GL_FRONT; face <= GL_BACK; face++) {
        FLOATS_OF(glGetMaterialfv, face, GL_AMBIENT, 4);
        FLOATS_OF(glGetMaterialfv, face, GL_DIFFUSE, 4);
        FLOATS_OF(glGetMaterialfv, face, GL_SPECULAR, 4);
        FLOATS_OF(glGetMaterialfv, face, GL_EMISSION, 4);
        FLOATS_OF(glGetMaterialfv, face, GL_SHININESS, 1);
    }
}

static void texturing(void) {
    ENABLED(GL_TEXTURE_2D);
    FLOATS_OF(glGetTexEnvfv, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, 1);
    if (!features.gl) return;
    /* Generated names differ between routes, so the binding is given as an index. */
    GLint name = -99;
    int index = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
    while (index < TEXTURES && textures[index] != (GLuint)name) index++;
    printf(" GL_TEXTURE_BINDING_2D=%d", name ? index : -1);
    if (!features.compatibility) return;
    INTEGERS(GL_ACTIVE_TEXTURE, 1);
    FLOATS_OF(glGetTexEnvfv, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, 4);
}

static void fragments(void) {
    FLOATS(GL_POINT_SIZE, 1);
    if (!features.gl) return;
    FLOATS(GL_LINE_WIDTH, 1);
    ENABLED(GL_BLEND);
    INTEGERS(GL_BLEND_SRC_RGB, 1);
    INTEGERS(GL_BLEND_DST_RGB, 1);
    ENABLED(GL_DEPTH_TEST);
    INTEGERS(GL_DEPTH_FUNC, 1);
    INTEGERS(GL_DEPTH_WRITEMASK, 1);
    ENABLED(GL_SCISSOR_TEST);
    INTEGERS(GL_SCISSOR_BOX, 4);
    FLOATS(GL_COLOR_CLEAR_VALUE, 4);
    INTEGERS(GL_PACK_ALIGNMENT, 1);
    INTEGERS(GL_UNPACK_ALIGNMENT, 1);
    if (!features.compatibility) return;
    ENABLED(GL_FOG);
    INTEGERS(GL_FOG_MODE, 1);
    FLOATS(GL_FOG_DENSITY, 1);
    FLOATS(GL_FOG_START, 1);
    FLOATS(GL_FOG_COLOR, 4);
    ENABLED(GL_POLYGON_STIPPLE);
    ENABLED(GL_LINE_STIPPLE);
    INTEGERS(GL_LINE_STIPPLE_PATTERN, 1);
    INTEGERS(GL_LINE_STIPPLE_REPEAT, 1);
    ENABLED(GL_ALPHA_TEST);
    INTEGERS(GL_ALPHA_TEST_FUNC, 1);
    FLOATS(GL_ALPHA_TEST_REF, 1);
    INTEGERS(GL_PERSPECTIVE_CORRECTION_HINT, 1);
    INTEGERS(GL_FOG_HINT, 1);
    INTEGERS(GL_LINE_SMOOTH_HINT, 1);
    if (features.handover) PRINT(GLint, "%d", "GL_CURRENT_PROGRAM", 1,
                                 (glGetIntegerv(GL_CURRENT_PROGRAM, values), values[0] = !!values[0]));
}

static void lists(void) {
    PRINT(GLint, "%d", "GL_LIST_BASE", 1, (glGetIntegerv(GL_LIST_BASE, values), values[0] -= first_list));
    for (int i = 0; i < LISTS; i++) printf("%s%d", i ? "," : " glIsList=", glIsList(first_list + i));
}

static const struct {
    const char *label;
    void (*print)(void);
} GROUPS[] = {
    {"stacks", stacks},       {"matrices", matrices},   {"clipping", clipping}, {"current", current},
    {"lights", lights},       {"materials", materials}, {"raster", raster},     {"texturing", texturing},
    {"fragments", fragments}, {"lists", lists},
};

static void report_group(int group) {
    start_line(GROUPS[group].label);
    GROUPS[group].print();
    end_line();
}

void report_state(void) {
    for (int group = 0; group < COUNT(GROUPS); group++) report_group(group);
    report_arrays();
    report_error();
}

/* Programs also ask in the middle of a frame or a pick. */
void step_query(void) {
    if (!is_compiling()) report_group(below(COUNT(GROUPS)));
}
