/* Client arrays, buffer objects, vertex array objects and the client attribute stack. None of this state
 * is compiled into lists, so its model is here and not in model.c. */
#include "legal.h"

#include <stddef.h>

/* Every source of vertices has this layout, with four vertices to a rectangle. */
typedef struct {
    GLfloat colour[4], position[3], normal[3], texture[4];
} Vertex;

enum { RECTANGLES = 3, VERTICES = 4 * RECTANGLES, INDICES = 6 * RECTANGLES };
enum { VERTEX_BUFFERS = 3, BUFFERS = 5, OBJECTS = 3, MOST_PUSHES = 4 };
enum { POSITION, COLOUR, NORMAL, TEXTURE, ARRAYS };

/* Where an array is read from: the index of a buffer, or one of these. */
enum {
    NOWHERE = -1, /* For indices and GL_ARRAY_BUFFER, client memory. */
    CLIENT = -2,
    DELETED = -3, /* A buffer that has lost its name, but that a vertex array object keeps alive. */
};

static const struct {
    const char *name;
    GLenum capability, binding, stride;
    size_t offset;
} KINDS[ARRAYS] = {
#define KIND(array, field) {#array, array, array##_BUFFER_BINDING, array##_STRIDE, offsetof(Vertex, field)}
    KIND(GL_VERTEX_ARRAY, position),
    KIND(GL_COLOR_ARRAY, colour),
    KIND(GL_NORMAL_ARRAY, normal),
    KIND(GL_TEXTURE_COORD_ARRAY, texture),
};

typedef struct {
    bool enabled[ARRAYS];
    int sources[ARRAYS], indices;
} Object;

static const Object NEW_OBJECT = {.sources = {NOWHERE, NOWHERE, NOWHERE, NOWHERE}, .indices = NOWHERE};

static Vertex client[2][VERTICES];
/* A name is 0 while there is no such buffer or object. Object 0 is the default one. */
static GLuint buffer_names[BUFFERS], object_names[OBJECTS];
static Object objects[OBJECTS];
static int bound_object, array_buffer, pushes;
static struct Saved {
    GLbitfield mask;
    int bound_object, array_buffer;
    Object object;
} stack[MOST_PUSHES];

static const GLfloat *random_vertices(Vertex *vertices, int rectangles) {
    for (Vertex *v = vertices; v < vertices + 4 * rectangles; v += 4) {
        GLfloat corners[4][3];
        random_rectangle(corners);
        for (int i = 0; i < 4; i++) {
            memcpy(v[i].position, corners[i], sizeof v->position);
            memcpy(v[i].colour, four_between(0, 1), sizeof v->colour);
            memcpy(v[i].normal, four_between(0.1, 1), sizeof v->normal);
            memcpy(v[i].texture, four_between(0.5, 1), sizeof v->texture);
        }
    }
    return floats((GLfloat *)vertices, 4 * rectangles * sizeof(Vertex) / sizeof(GLfloat));
}

/* Two triangles for each of some rectangles. */
static const GLushort *random_indices(GLushort *indices, int rectangles) {
    for (int i = 0; i < rectangles; i++) {
        int first = 4 * below(RECTANGLES);
        for (int k = 0; k < 6; k++) indices[6 * i + k] = first + (int[]){0, 1, 2, 0, 2, 3}[k];
    }
    return shorts(indices, 6 * rectangles);
}

/* Lists that drew from this memory earlier must not change with it. */
static void rewrite_client_memory(int which) {
    Vertex vertices[VERTICES];
    GL(memcpy, (void *)shown_as(client[which], "client[%d]", which), random_vertices(vertices, RECTANGLES),
       sizeof vertices);
}

void start_arrays(void) {
    memset(buffer_names, 0, sizeof buffer_names);
    memset(object_names, 0, sizeof object_names);
    objects[0] = NEW_OBJECT, bound_object = pushes = 0, array_buffer = NOWHERE;
    trace("static char client[2][%zu];\n", sizeof *client);
    for (int i = 0; i < COUNT(client); i++) rewrite_client_memory(i);
}

static int buffer_called(GLuint name) {
    for (int i = 0; name && i < BUFFERS; i++)
        if (buffer_names[i] == name) return i;
    return NOWHERE;
}

static void fill_buffer(int buffer) {
    Vertex vertices[VERTICES];
    GLushort indices[INDICES];
    Constant usage = ONE_OF(GL_STATIC_DRAW, GL_DYNAMIC_DRAW);
    if (buffer < VERTEX_BUFFERS)
        GL(glBufferData, GL_ARRAY_BUFFER, sizeof vertices, random_vertices(vertices, RECTANGLES), usage);
    else
        GL(glBufferData, GL_ELEMENT_ARRAY_BUFFER, sizeof indices, random_indices(indices, RECTANGLES), usage);
}

/* Creates and fills the buffer if need be. */
static void bind_buffer(int buffer) {
    bool is_new = !buffer_names[buffer];
    if (is_new) {
        GLuint name = 1 + below(8);
        if (one_in(2)) GL(glGenBuffers, 1, (GLuint *)shown_as(&name, "(GLuint[1]){0}"));
        else while (buffer_called(name) != NOWHERE) name++;
        buffer_names[buffer] = name;
    }
    if (buffer < VERTEX_BUFFERS) {
        GL(glBindBuffer, GL_ARRAY_BUFFER, buffer_names[buffer]);
        array_buffer = buffer;
    } else {
        GL(glBindBuffer, GL_ELEMENT_ARRAY_BUFFER, buffer_names[buffer]);
        objects[bound_object].indices = buffer;
    }
    if (is_new) fill_buffer(buffer);
}

static void unbind_array_buffer(void) {
    GL(glBindBuffer, GL_ARRAY_BUFFER, 0);
    array_buffer = NOWHERE;
}

static void delete_buffer(int buffer) {
    /* The specification does not say what popping a reference to a deleted object does. */
    if (pushes || !buffer_names[buffer]) return;
    GL(glDeleteBuffers, 1, shown_as(&buffer_names[buffer], "(GLuint[]){%u}", buffer_names[buffer]));
    buffer_names[buffer] = 0;
    if (array_buffer == buffer) array_buffer = NOWHERE;
    for (int i = 0; i < OBJECTS; i++) {
        int after = i == bound_object ? NOWHERE : DELETED;
        if (objects[i].indices == buffer) objects[i].indices = after;
        for (int kind = 0; kind < ARRAYS; kind++)
            if (objects[i].sources[kind] == buffer) objects[i].sources[kind] = after;
    }
}

void step_buffer(void) {
    int buffer = below(BUFFERS);
    Vertex vertices[4];
    GLushort indices[6];
    switch (below(8)) {
    case 0: rewrite_client_memory(below(COUNT(client))); break;
    case 1: unbind_array_buffer(); break;
    case 2:
        GL(glBindBuffer, GL_ELEMENT_ARRAY_BUFFER, 0);
        objects[bound_object].indices = NOWHERE;
        break;
    case 3: bind_buffer(buffer), fill_buffer(buffer); break;
    case 4:
    case 5: delete_buffer(buffer); break;
    default:
        bind_buffer(buffer);
        if (buffer < VERTEX_BUFFERS)
            GL(glBufferSubData, GL_ARRAY_BUFFER, below(RECTANGLES) * sizeof vertices, sizeof vertices,
               random_vertices(vertices, 1));
        else
            GL(glBufferSubData, GL_ELEMENT_ARRAY_BUFFER, below(RECTANGLES) * sizeof indices, sizeof indices,
               random_indices(indices, 1));
    }
}

static void enable_array(int kind, bool enabled) {
    name_constant(KINDS[kind].capability, KINDS[kind].name, strlen(KINDS[kind].name));
    if (enabled) GL(glEnableClientState, (Constant)KINDS[kind].capability);
    else GL(glDisableClientState, (Constant)KINDS[kind].capability);
    objects[bound_object].enabled[kind] = enabled;
}

/* Perhaps changes GL_ARRAY_BUFFER, and returns a pointer to `offset` in the first vertex. */
static const void *random_source(size_t offset) {
    /* Only the default vertex array object may use client memory. */
    if (one_in(3) || (bound_object && array_buffer == NOWHERE)) bind_buffer(below(VERTEX_BUFFERS));
    else if (!bound_object && array_buffer != NOWHERE && one_in(2)) unbind_array_buffer();
    int which = below(COUNT(client));
    if (array_buffer != NOWHERE) return shown_as((void *)offset, "(void *)%zu", offset);
    return shown_as((char *)client[which] + offset, "client[%d] + %zu", which, offset);
}

static void point_array(int kind) {
    const void *pointer = random_source(KINDS[kind].offset);
    switch (kind) {
    case POSITION: GL(glVertexPointer, one_in(4) ? 2 : 3, GL_FLOAT, sizeof(Vertex), pointer); break;
    case COLOUR: GL(glColorPointer, habits.gives_alpha ? 4 : 3, GL_FLOAT, sizeof(Vertex), pointer); break;
    case NORMAL: GL(glNormalPointer, GL_FLOAT, sizeof(Vertex), pointer); break;
    case TEXTURE: GL(glTexCoordPointer, habits.gives_r_and_q ? 4 : 2, GL_FLOAT, sizeof(Vertex), pointer); break;
    }
    objects[bound_object].sources[kind] = array_buffer == NOWHERE ? CLIENT : array_buffer;
}

void step_pointer(void) {
    int kind = below(ARRAYS);
    if (one_in(2)) point_array(kind);
    enable_array(kind, one_in(2));
}

void step_vertex_array_object(void) {
    int object = below(OBJECTS);
    GLuint *name = &object_names[object];
    if (*name && !pushes && one_in(5)) {
        GL(glDeleteVertexArrays, 1, shown_as(name, "(GLuint[]){%u}", *name));
        *name = 0;
        if (bound_object == object) bound_object = 0;
        return;
    }
    if (object && !*name) {
        GL(glGenVertexArrays, 1, (GLuint *)shown_as(name, "(GLuint[1]){0}"));
        objects[object] = NEW_OBJECT;
    }
    GL(glBindVertexArray, *name);
    bound_object = object;
}

static bool holds_deleted_buffer(const Object *object) {
    for (int kind = 0; kind < ARRAYS; kind++)
        if (object->sources[kind] == DELETED) return true;
    return object->indices == DELETED;
}

void step_client_stack(void) {
    Constant mask = ONE_OF(GL_CLIENT_VERTEX_ARRAY_BIT, GL_CLIENT_PIXEL_STORE_BIT, GL_CLIENT_ALL_ATTRIB_BITS);
    if (features.gl && one_in(5)) {
        GL(glPixelStorei, ONE_OF(GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT), 1 << below(4));
    } else if (pushes && !one_in(3)) {
        GL0(glPopClientAttrib);
        struct Saved saved = stack[--pushes];
        if (!(saved.mask & GL_CLIENT_VERTEX_ARRAY_BIT)) return;
        bound_object = saved.bound_object, array_buffer = saved.array_buffer;
        objects[bound_object] = saved.object;
    } else if (pushes < MOST_PUSHES && !holds_deleted_buffer(&objects[bound_object])) {
        GL(glPushClientAttrib, mask);
        stack[pushes++] = (struct Saved){mask, bound_object, array_buffer, objects[bound_object]};
    }
}

static void draw_elements(Constant mode) {
    GLushort indices[6];
    size_t offset = below(RECTANGLES) * sizeof indices;
    const void *pointer = objects[bound_object].indices == NOWHERE
                              ? random_indices(indices, 1)
                              : shown_as((void *)offset, "(void *)%zu", offset);
    if (one_in(3)) GL(glDrawRangeElements, mode, 0, VERTICES - 1, 6, GL_UNSIGNED_SHORT, pointer);
    else GL(glDrawElements, mode, 6, GL_UNSIGNED_SHORT, pointer);
}

static void draw(void) {
    const Object *object = &objects[bound_object];
    for (int kind = 0; kind < ARRAYS; kind++)
        if (object->enabled[kind] && object->sources[kind] == NOWHERE) point_array(kind);

    int rectangle = below(RECTANGLES);
    separate_draws();
    if (one_in(4)) {
        const bool *enabled = object->enabled;
        begin(ONE_OF(GL_QUADS, GL_LINE_LOOP, GL_POINTS),
              enabled[COLOUR] || enabled[NORMAL] || enabled[TEXTURE]);
        for (int i = 0; i < 4; i++) GL(glArrayElement, 4 * rectangle + i);
        GL0(glEnd);
        separate_draws();
        return;
    }
    if (one_in(2)) draw_elements(ONE_OF(GL_TRIANGLES, GL_TRIANGLES, GL_LINES, GL_POINTS));
    else if (one_in(2)) GL(glDrawArrays, ONE_OF(GL_TRIANGLE_FAN, GL_POLYGON, GL_LINE_STRIP), 4 * rectangle, 4);
    else GL(glDrawArrays, ONE_OF(GL_QUADS, GL_LINES, GL_POINTS), 4 * rectangle, VERTICES - 4 * rectangle);
    separate_draws();

    /* The draw leaves the current value of each enabled array undefined. */
    if (object->enabled[COLOUR]) set_colour();
    if (object->enabled[NORMAL]) GL(glNormal3fv, four_between(0.1, 1));
    if (object->enabled[TEXTURE]) set_texture_coordinates();
}

void step_array_draw(void) {
    if (!objects[bound_object].enabled[POSITION]) enable_array(POSITION, true);
    draw();
}

void draw_from_generic_array(void) {
    const void *pointer = random_source(KINDS[POSITION].offset);
    GL(glVertexAttribPointer, 0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), pointer);
    GL(glEnableVertexAttribArray, 0);
    draw();
    GL(glDisableVertexAttribArray, 0);
}

static GLint integer(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

/* Generated names differ between routes, so a binding is given as an index, or as `?` if it is wrong. */
static void report_binding(const char *label, GLenum binding, int source) {
    GLuint name = integer(binding);
    if (source == DELETED) printf(" %s=deleted", label);
    else if (name && buffer_called(name) == NOWHERE) printf(" %s=?", label);
    else printf(" %s=%d", label, buffer_called(name));
}

void report_arrays(void) {
    const Object *object = &objects[bound_object];
    start_line("arrays");
    if (features.gl)
        printf(" object_is_bound=%d", (GLuint)integer(GL_VERTEX_ARRAY_BINDING) == object_names[bound_object]);
    report_binding("GL_ARRAY_BUFFER", GL_ARRAY_BUFFER_BINDING, array_buffer);
    report_binding("GL_ELEMENT_ARRAY_BUFFER", GL_ELEMENT_ARRAY_BUFFER_BINDING, object->indices);
    for (int kind = 0; kind < ARRAYS; kind++) {
        report_binding(KINDS[kind].name, KINDS[kind].binding, object->sources[kind]);
        printf(",%d,%d", glIsEnabled(KINDS[kind].capability), integer(KINDS[kind].stride));
    }
    printf(" sizes=%d,%d", integer(GL_VERTEX_ARRAY_SIZE), integer(GL_COLOR_ARRAY_SIZE));
    printf(" GL_CLIENT_ATTRIB_STACK_DEPTH=%d", integer(GL_CLIENT_ATTRIB_STACK_DEPTH));
    end_line();
}
