/* Prints calls as C. */
#include "legal.h"

#include <stdarg.h>

bool tracing;

/* The source text of the arguments that are still to be shown. */
static const char *source;

/* The latest constants chosen. Small values have several names, so the newest wins. */
static struct {
    GLenum value;
    const char *name;
    int length;
} constants[64];

static char pointer_text[1 << 13];

void trace(const char *format, ...) {
    if (!tracing) return;
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}

const void *shown_as(const void *pointer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(pointer_text, sizeof pointer_text, format, arguments);
    va_end(arguments);
    return pointer;
}

static void append_element(double value, bool is_last) {
    size_t used = strlen(pointer_text);
    snprintf(pointer_text + used, sizeof pointer_text - used, "%g%s", value, is_last ? "}" : ", ");
}

const GLfloat *floats(const GLfloat *pointer, int count) {
    shown_as(pointer, "(GLfloat[]){");
    for (int i = 0; tracing && i < count; i++) append_element(pointer[i], i == count - 1);
    return pointer;
}

const GLushort *shorts(const GLushort *pointer, int count) {
    shown_as(pointer, "(GLushort[]){");
    for (int i = 0; tracing && i < count; i++) append_element(pointer[i], i == count - 1);
    return pointer;
}

void name_constant(GLenum value, const char *name, int length) {
    memmove(constants + 1, constants, sizeof constants - sizeof *constants);
    constants[0].value = value, constants[0].name = name, constants[0].length = length;
}

void start_call(const char *function, const char *arguments) {
    source = arguments;
    trace("%s(", function);
}

/* Moves past one argument's source text, and prints a comma if another follows. */
static void next_argument(void) {
    for (int depth = 0; *source && (depth || *source != ','); source++)
        depth += (*source == '(') - (*source == ')');
    if (*source) source += 2, trace(", ");
}

void show_integer(long long value) {
    int length = strcspn(source, ",");
    if (!strncmp(source, "GL_", 3) && (int)strcspn(source, " ,") == length)
        trace("%.*s", length, source);
    else
        trace(value < 1000 ? "%lld" : "%#llx", value);
    next_argument();
}

void show_constant(Constant value) {
    for (int i = 0; i < COUNT(constants); i++) {
        if (constants[i].value != value || !constants[i].name) continue;
        trace("%.*s", constants[i].length, constants[i].name);
        next_argument();
        return;
    }
    show_integer(value);
}

void show_real(double value) {
    trace("%g", value);
    next_argument();
}

void show_pointer(const void *pointer) {
    trace("%s", pointer ? pointer_text : "NULL");
    next_argument();
}
