/* Display lists, which hold any other steps. */
#include "legal.h"

/* The name of the list whose index is 0. The others follow it. */
GLuint first_list;

void start_lists(void) {
    if (one_in(2)) {
        trace("glGenLists(%d);\n", LISTS);
        first_list = glGenLists(LISTS);
    } else {
        first_list = 20 + below(100);
    }
    GL(glListBase, first_list);
}

/* Mesa 22.3 joins neighbouring draws in a list. If they differ in mode, selection then crashes or gives
 * wrong depths, and an array draw loses the current values of the draw before it. Any other call between
 * them prevents that, and this one does nothing. */
void separate_draws(void) {
    if (is_compiling()) GL(glPassThrough, 0);
}

void step_new_list(void) {
    if (is_compiling()) return;
    int list = below(LISTS);
    Constant mode = ONE_OF(GL_COMPILE, GL_COMPILE_AND_EXECUTE);
    model_new_list(list, mode == GL_COMPILE_AND_EXECUTE);
    GL(glNewList, first_list + list, mode);
    steps(10);
    GL0(glEndList);
    model_end_list();
}

/* The list need not exist, now or when an enclosing list is called. */
void step_call_list(void) {
    int list = below(LISTS);
    GLushort offsets[2];
    for (int i = 0; i < 2; i++) offsets[i] = below(LISTS - 2);
    if (one_in(10) && allow(LIST_BASE, list % 3)) GL(glListBase, first_list + list % 3);
    if (one_in(4) && allow(CALL_LISTS, offsets[0] | offsets[1] << 8)) {
        settle_current_values();
        GL(glCallLists, 2, GL_UNSIGNED_SHORT, shorts(offsets, 2));
    } else if (allow(CALL_LIST, list)) {
        GL(glCallList, first_list + list);
    }
}

void step_delete_lists(void) {
    if (is_compiling()) return;
    int list = below(LISTS - 1), count = 1 + below(2);
    for (int i = 0; i < count; i++) model_delete_list(list + i);
    GL(glDeleteLists, first_list + list, count);
}
