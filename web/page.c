/* Joins an example to the page: the page's choices go into each pick, and its answers come back. */
#include <GL/freeglut.h>
#include <emscripten.h>
#include <emscripten/html5.h>
#include <glpick/compat.h>
#include <glpick/pickers.h>
#include <string.h>

int three_cubes_main(int argc, char **argv);
int robot_arm_main(int argc, char **argv);

enum { WORDS = 256 };

static void (*keyboard)(unsigned char key, int x, int y);

EM_JS_DEPS(page, "$UTF8ToString");
EM_JS(double, choice, (const char *name), { return Module.choices()[UTF8ToString(name)]; })

static void show_answer(void) {
    GLuint words[WORDS];
    int count = glpickWriteSelectBuffer(words, WORDS);
    EM_ASM(Module.answer = [];);
    const GLuint *record = words;
    for (int number = 0; number < count; number++, record += 3 + record[0]) {
        GlpickRayHit hit = {0};
        glpickGetRecordRayHit(number, &hit);
        EM_ASM({
            const words = [...HEAPU32.subarray($0 / 4, $0 / 4 + $1)];
            Module.answer.push({words, distance: $2, point: [...HEAPF64.subarray($3 / 8, $3 / 8 + 3)]});
        }, record, 3 + record[0], hit.distance, hit.local_point);
    }
    size_t wrong = 0;
    int is_judged = glpickCompareRecords(&wrong) == GLPICK_OK;
    EM_ASM(Module.onPick(Module.answer, $0 ? $1 : null), is_judged, wrong);
}

GLint page_render_mode(GLenum mode) {
    if (mode == GL_SELECT) {
        glpickSetRecording(GLPICK_KEEP_NEAR);
        glpickSetEngine(choice("engine"));
        glpickSetVisibleOnly(choice("visibleOnly"));
    }
    GLint count = glRenderMode(mode);
    if (mode == GL_RENDER) show_answer();
    return count;
}

void page_pick_matrix(GLdouble x, GLdouble y, GLdouble width, GLdouble height, GLint *viewport) {
    width = height = choice("size");
    gluPickMatrix(x, y, width, height, viewport);
}

void page_keyboard_func(void (*function)(unsigned char, int, int)) { keyboard = function; }

EMSCRIPTEN_KEEPALIVE void press(int key) {
    if (keyboard) keyboard(key, 0, 0);
}

EMSCRIPTEN_KEEPALIVE void resize(int side) {
    emscripten_set_canvas_element_size("canvas", side, side);
    glViewport(0, 0, side, side);
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    return (argc > 1 && !strcmp(argv[1], "robot_arm") ? robot_arm_main : three_cubes_main)(1, argv);
}
