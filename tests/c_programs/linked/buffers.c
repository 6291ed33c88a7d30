/* Picks from a buffer object until glpick keeps a copy, changes the buffer, and picks again.
 *
 * One point is drawn. The third word of the buffer is its z, or its index, and each way of writing
 * makes that word zero, which moves the point from a depth of 0.75 to 0.5. */
#define GL_GLEXT_PROTOTYPES
#define _GNU_SOURCE
#include "context.h"
#include <dlfcn.h>
#include <math.h>
#include <pthread.h>

enum { WORD = 8, SIZE = 24 };
static const char zeros[SIZE];
static GLenum target;
static GLuint buffer, program;
static char *mapped;
static EGLContext partner;

static GLuint filled(GLenum to, size_t size, const void *data) {
    GLuint name;
    glGenBuffers(1, &name), glBindBuffer(to, name), glBufferData(to, size, data, GL_STATIC_DRAW);
    return name;
}

static void point(void) {
    if (target == GL_ARRAY_BUFFER) glDrawArrays(GL_POINTS, 0, 1);
    else glDrawElements(GL_POINTS, 1, GL_UNSIGNED_INT, (void *)WORD);
}

/* Whether a pick has one hit, between these depths. */
static int hits(void (*draw)(void), double least, double greatest) {
    GLuint record[8];
    glSelectBuffer(8, record), glRenderMode(GL_SELECT), glInitNames();
    draw();
    return glRenderMode(GL_RENDER) == 1 && fabs(record[1] / 4294967295. - least) < 1e-6 &&
           fabs(record[2] / 4294967295. - greatest) < 1e-6 && !glGetError();
}

static void by_data(void) { glBufferData(target, SIZE, zeros, GL_STATIC_DRAW); }
static void by_part(void) { glBufferSubData(target, WORD, 4, zeros); }
static void by_map(void) { memset((char *)glMapBuffer(target, GL_READ_WRITE) + WORD, 0, 4), glUnmapBuffer(target); }
static void by_range(void) { memset(glMapBufferRange(target, WORD, 4, GL_MAP_WRITE_BIT), 0, 4), glUnmapBuffer(target); }
static void by_storage(void) { glBufferStorage(target, SIZE, zeros, 0); }
static void by_clear(void) { glClearBufferData(target, GL_R8, GL_RED, GL_UNSIGNED_BYTE, zeros); }
static void by_clear_part(void) { glClearBufferSubData(target, GL_R8, WORD, 4, GL_RED, GL_UNSIGNED_BYTE, zeros); }
static void by_copy(void) { filled(GL_COPY_READ_BUFFER, 4, zeros), glCopyBufferSubData(GL_COPY_READ_BUFFER, target, 0, WORD, 4); }
static void by_other_target(void) { glBindBuffer(GL_UNIFORM_BUFFER, buffer), glBufferSubData(GL_UNIFORM_BUFFER, WORD, 4, zeros); }
static void by_odd_target(void) { glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer), glBufferSubData(GL_PIXEL_UNPACK_BUFFER, WORD, 4, zeros), glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0); }
static void by_named_data(void) { glNamedBufferData(buffer, SIZE, zeros, GL_STATIC_DRAW); }
static void by_named_part(void) { glNamedBufferSubData(buffer, WORD, 4, zeros); }
static void by_named_storage(void) { glNamedBufferStorage(buffer, SIZE, zeros, 0); }
static void by_named_map(void) { memset((char *)glMapNamedBuffer(buffer, GL_READ_WRITE) + WORD, 0, 4), glUnmapNamedBuffer(buffer); }
static void by_named_range(void) { memset(glMapNamedBufferRange(buffer, WORD, 4, GL_MAP_WRITE_BIT), 0, 4), glUnmapNamedBuffer(buffer); }
static void by_named_clear(void) { glClearNamedBufferSubData(buffer, GL_R8, WORD, 4, GL_RED, GL_UNSIGNED_BYTE, zeros); }
static void by_named_copy(void) { glCopyNamedBufferSubData(filled(GL_COPY_READ_BUFFER, 4, zeros), buffer, 0, WORD, 4); }
static void by_extension(void) { glNamedBufferSubDataEXT(buffer, WORD, 4, zeros); }

static void by_new_buffer_of_its_name(void) {
    glDeleteBuffers(1, &buffer), glBindBuffer(target, buffer), by_data();
    if (target == GL_ARRAY_BUFFER) glVertexPointer(3, GL_FLOAT, 0, 0);
}

static GLuint empty_query(void) {
    GLuint query;
    glGenQueries(1, &query), glBeginQuery(GL_SAMPLES_PASSED, query), glEndQuery(GL_SAMPLES_PASSED);
    return query;
}

static void by_named_query(void) { glGetQueryBufferObjectuiv(empty_query(), buffer, GL_QUERY_RESULT, WORD); }

/* The ways below need no call that names the buffer, once it has been set up. */

static void map_for_good(void) {
    const GLbitfield flags = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    char before[SIZE];
    glGetBufferSubData(target, 0, SIZE, before), glBufferStorage(target, SIZE, before, flags);
    mapped = glMapBufferRange(target, 0, SIZE, flags);
}
static void by_pointer(void) { memset(mapped + WORD, 0, 4); }

static void bind_for_pixels(void) { glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer); }
static void by_pixels(void) {
    glClearDepth(0), glClear(GL_DEPTH_BUFFER_BIT);
    glReadPixels(0, 0, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, (void *)WORD);
}

static void bind_for_queries(void) { glBindBuffer(GL_QUERY_BUFFER, buffer); }
static void by_query(void) { glGetQueryObjectuiv(empty_query(), GL_QUERY_RESULT, (GLuint *)WORD); }

static void make_program(GLenum stage, const char *source) {
    const char *parts[] = {"#version 430\n", stage == GL_COMPUTE_SHADER ? "layout(local_size_x = 1) in;" : "", source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, parts, NULL), glCompileShader(shader);
    program = glCreateProgram(), glAttachShader(program, shader);
    if (stage == GL_VERTEX_SHADER) glTransformFeedbackVaryings(program, 1, (const char *[]){"word"}, GL_SEPARATE_ATTRIBS);
    glLinkProgram(program);
}

static const char STORE[] = "layout(std430, binding = 0) buffer B { uint words[]; }; void main() { words[2] = 0u; }";
static void bind_as_storage(void) { make_program(GL_COMPUTE_SHADER, STORE), glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer); }
static void bind_among_storage(void) { make_program(GL_COMPUTE_SHADER, STORE), glBindBuffersBase(GL_SHADER_STORAGE_BUFFER, 0, 1, &buffer); }

static void bind_as_image(void) {
    GLuint texture;
    make_program(GL_COMPUTE_SHADER, "layout(r32ui, binding = 0) uniform uimageBuffer words; void main() { imageStore(words, 2, uvec4(0)); }");
    glCreateTextures(GL_TEXTURE_BUFFER, 1, &texture), glTextureBuffer(texture, GL_R32UI, buffer);
    glBindImageTexture(0, texture, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_R32UI);
}

static void by_compute_shader(void) { glUseProgram(program), glDispatchCompute(1, 1, 1), glUseProgram(0), glMemoryBarrier(GL_ALL_BARRIER_BITS); }

static void bind_for_feedback(void) {
    make_program(GL_VERTEX_SHADER, "out float word; void main() { word = 0.0; gl_Position = vec4(0.0); }");
    glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer, WORD, 4);
}

static void by_feedback(void) {
    GLuint no_arrays;
    glGenVertexArrays(1, &no_arrays), glBindVertexArray(no_arrays), glUseProgram(program);
    glBeginTransformFeedback(GL_POINTS), glDrawArrays(GL_POINTS, 0, 1), glEndTransformFeedback();
    glUseProgram(0), glBindVertexArray(0);
}

static void *write_in_partner(void *display) {
    REQUIRE(eglBindAPI(EGL_OPENGL_API) && eglMakeCurrent(display, NULL, NULL, partner));
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer), glBufferSubData(GL_COPY_WRITE_BUFFER, WORD, 4, zeros), glFinish();
    REQUIRE(eglMakeCurrent(display, NULL, NULL, NULL));
    return NULL;
}

static void make_partner(const EGLint *kind) { partner = eglCreateContext(eglGetCurrentDisplay(), NULL, eglGetCurrentContext(), kind); }
static void make_old_partner(void) { make_partner(NULL); }
static void make_core_partner(void) { make_partner((EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE}); }

static void by_other_context(void) {
    void *display = eglGetCurrentDisplay(), *context = eglGetCurrentContext(), *surface = eglGetCurrentSurface(EGL_DRAW);
    write_in_partner(display);
    REQUIRE(eglMakeCurrent(display, surface, surface, context));
    glBindBuffer(target, buffer);
}

static void by_other_thread(void) {
    pthread_t thread;
    REQUIRE(!pthread_create(&thread, NULL, write_in_partner, eglGetCurrentDisplay()) && !pthread_join(thread, NULL));
    glBindBuffer(target, buffer);
}

typedef enum { ES, CORE, COMPATIBILITY } Profile;
#define WAY(write, least, set_up, is_kept) {#write " after " #set_up, write, set_up, least, is_kept}
static const struct {
    const char *name;
    void (*write)(void), (*set_up)(void);
    Profile least;
    int is_kept;
} ways[] = {
    WAY(by_data, ES, NULL, 1), WAY(by_part, ES, NULL, 1), WAY(by_map, ES, NULL, 1), WAY(by_range, ES, NULL, 1),
    WAY(by_copy, ES, NULL, 1), WAY(by_other_target, ES, NULL, 1), WAY(by_odd_target, ES, NULL, 1),
    WAY(by_new_buffer_of_its_name, ES, NULL, 1),
    WAY(by_storage, CORE, NULL, 1), WAY(by_clear, CORE, NULL, 1), WAY(by_clear_part, CORE, NULL, 1),
    WAY(by_named_data, CORE, NULL, 1), WAY(by_named_part, CORE, NULL, 1), WAY(by_named_storage, CORE, NULL, 1),
    WAY(by_named_map, CORE, NULL, 1), WAY(by_named_range, CORE, NULL, 1), WAY(by_named_clear, CORE, NULL, 1),
    WAY(by_named_copy, CORE, NULL, 1), WAY(by_named_query, CORE, NULL, 1), WAY(by_extension, COMPATIBILITY, NULL, 1),
    WAY(by_pointer, CORE, map_for_good, 0), WAY(by_pixels, CORE, bind_for_pixels, 0),
    WAY(by_query, CORE, bind_for_queries, 0), WAY(by_feedback, CORE, bind_for_feedback, 0),
    WAY(by_compute_shader, CORE, bind_as_storage, 0), WAY(by_compute_shader, CORE, bind_among_storage, 0),
    WAY(by_compute_shader, CORE, bind_as_image, 0),
    WAY(by_other_context, CORE, make_old_partner, 1), WAY(by_other_thread, CORE, make_old_partner, 1),
    /* The preload library does not follow this context, and so keeps no copy afterwards. */
    WAY(by_other_context, CORE, make_core_partner, 1),
};

/* Only a program that links glpick-gl can ask. */
static size_t (*count_reads)(void);

static void try_way(size_t way) {
    static const GLfloat one[6] = {0, 0, 0.5f}, two[6] = {0, 0, 0, 0, 0, 0.5f};
    static const GLuint indices[6] = {0, 0, 1};
    printf("%s, of %s\n", ways[way].name, target == GL_ARRAY_BUFFER ? "positions" : "indices");
    buffer = filled(GL_ARRAY_BUFFER, SIZE, target == GL_ARRAY_BUFFER ? one : two);
    glVertexPointer(3, GL_FLOAT, 0, 0);
    if (target != GL_ARRAY_BUFFER) buffer = filled(target, SIZE, indices);
    if (ways[way].set_up) ways[way].set_up();

    REQUIRE(hits(point, 0.75, 0.75) && hits(point, 0.75, 0.75));
    size_t reads = count_reads ? count_reads() : 0;
    REQUIRE(hits(point, 0.75, 0.75));
    REQUIRE(!count_reads || (count_reads() == reads) == ways[way].is_kept);
    ways[way].write();
    for (int pick = 0; pick < 3; pick++) REQUIRE(hits(point, 0.5, 0.5));
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (ways[way].set_up == bind_for_queries) glBindBuffer(GL_QUERY_BUFFER, 0);
}

/* All but two of these triangles lie beside the view, and those two are far apart in the buffer. */
enum { CORNERS = 3 * 70000 };
static void soup(void) { glDrawArrays(GL_TRIANGLES, 0, CORNERS); }
static void indexed(void) { glDrawElements(GL_TRIANGLES, CORNERS, GL_UNSIGNED_INT, 0); }

static void try_large_draws(void) {
    static GLfloat corners[CORNERS][3];
    static GLuint backwards[CORNERS];
    for (int at = 0; at < CORNERS; at++) {
        int is_first = at / 3 == 32767, is_last = at / 3 == CORNERS / 3 - 1;
        corners[at][0] = (at % 3 == 1) + (is_first || is_last ? 0 : 5), corners[at][1] = at % 3 == 2;
        corners[at][2] = is_first ? -0.5f : is_last ? 0.5f : 0.9f;
        backwards[at] = CORNERS - 1 - at;
    }
    filled(GL_ARRAY_BUFFER, sizeof corners, corners), glVertexPointer(3, GL_FLOAT, 0, 0);
    filled(GL_ELEMENT_ARRAY_BUFFER, sizeof backwards, backwards);
    for (int pick = 0; pick < 3; pick++) REQUIRE(hits(soup, 0.25, 0.75) && hits(indexed, 0.25, 0.75));
}

/* A deleted buffer of indices lives on in one vertex array object, and a new one of its name is in another. */
static void try_namesakes(void) {
    static const GLfloat two[6] = {0, 0, 0, 0, 0, 0.5f};
    GLuint objects[2];
    glGenVertexArrays(2, objects), filled(GL_ARRAY_BUFFER, SIZE, two);
    for (GLuint index = 0; index < 2; index++) {
        glBindVertexArray(objects[index]), glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(3, GL_FLOAT, 0, 0);
        glBindVertexArray(0), glDeleteBuffers(1, (GLuint[]){777}), glBindBuffer(GL_COPY_WRITE_BUFFER, 777);
        glBufferData(GL_COPY_WRITE_BUFFER, SIZE, (GLuint[6]){0, 0, index}, GL_STATIC_DRAW);
        glVertexArrayElementBuffer(objects[index], 777);
    }
    target = GL_ELEMENT_ARRAY_BUFFER;
    for (int pick = 0; pick < 6; pick++) {
        const double depth = pick % 2 ? 0.75 : 0.5;
        glBindVertexArray(objects[pick % 2]);
        REQUIRE(hits(point, depth, depth));
    }
    glBindVertexArray(0);
}

/* `buffers es|core|compatibility` is told what GLPICK_PROFILE gives it. */
int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    const Profile profile = !strcmp(argv[1], "es") ? ES : !strcmp(argv[1], "core") ? CORE : COMPATIBILITY;
    open_context("compatibility", 8, 8);
    count_reads = dlsym(RTLD_DEFAULT, "glpickCountBufferReads");
    glEnableClientState(GL_VERTEX_ARRAY);
    try_large_draws();
    if (profile == COMPATIBILITY) try_namesakes();
    for (size_t way = 0; way < sizeof ways / sizeof *ways; way++) {
        if (profile < ways[way].least) continue;
        target = GL_ARRAY_BUFFER, try_way(way);
        target = GL_ELEMENT_ARRAY_BUFFER, try_way(way);
    }
    printf("reads were %scounted\n", count_reads ? "" : "not ");
    return 0;
}
