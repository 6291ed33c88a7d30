/* Makes calls, and prints them as C if LEGAL_TRACE is set. */
#ifndef TRACE_H
#define TRACE_H

extern bool tracing;

/* Prints, if tracing. */
void trace(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* These return `pointer`, and say how a trace should show it in the next call. */
const void *shown_as(const void *pointer, const char *format, ...) __attribute__((format(printf, 2, 3)));
const GLfloat *floats(const GLfloat *pointer, int count);
const GLushort *shorts(const GLushort *pointer, int count);

/* `GL(glColor3f, r, g, b)` calls `glColor3f(r, g, b)`, with up to six arguments. They are evaluated once
 * each, from left to right, so that random ones are the same in every build. */
#define GL(function, ...)                                                    \
    do {                                                                     \
        start_call(#function, #__VA_ARGS__);                                 \
        SEVENTH(__VA_ARGS__, TAKE6, TAKE5, TAKE4, TAKE3, TAKE2, TAKE1, )(__VA_ARGS__); \
        trace(");\n");                                                       \
        function(SEVENTH(__VA_ARGS__, PASS6, PASS5, PASS4, PASS3, PASS2, PASS1, )); \
    } while (0)
/* The same with no arguments. */
#define GL0(function) (trace(#function "();\n"), function())

#define SEVENTH(a, b, c, d, e, f, seventh, ...) seventh
#define TAKE(variable, value)                                                                    \
    __auto_type variable = (value);                                                              \
    _Generic(variable, int: show_integer, unsigned: show_integer, unsigned long: show_integer,   \
             Constant: show_constant, float: show_real, double: show_real, default: show_pointer)(variable)
#define TAKE1(a) TAKE(first_, a)
#define TAKE2(a, b) TAKE1(a); TAKE(second_, b)
#define TAKE3(a, b, c) TAKE2(a, b); TAKE(third_, c)
#define TAKE4(a, b, c, d) TAKE3(a, b, c); TAKE(fourth_, d)
#define TAKE5(a, b, c, d, e) TAKE4(a, b, c, d); TAKE(fifth_, e)
#define TAKE6(a, b, c, d, e, f) TAKE5(a, b, c, d, e); TAKE(sixth_, f)
#define PASS1 first_
#define PASS2 PASS1, second_
#define PASS3 PASS2, third_
#define PASS4 PASS3, fourth_
#define PASS5 PASS4, fifth_
#define PASS6 PASS5, sixth_

void name_constant(GLenum value, const char *name, int length);
void start_call(const char *function, const char *arguments);
void show_integer(long long value), show_constant(Constant value), show_real(double value);
void show_pointer(const void *pointer);

#endif
