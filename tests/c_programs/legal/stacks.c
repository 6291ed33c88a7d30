/* The stacks of names, matrices and server attributes. */
#include "legal.h"

static GLuint random_name(void) { return one_in(8) ? random_bits() : (GLuint)below(4); }

void step_name(void) {
    int choice = below(16);
    if (choice == 0 && allow(INIT_NAMES, 0)) GL0(glInitNames);
    else if (choice < 4 && allow(POP_NAME, 0)) GL0(glPopName);
    else if (choice < 12 && allow(LOAD_NAME, 0)) GL(glLoadName, random_name());
    else if (allow(PUSH_NAME, 0)) GL(glPushName, random_name());
}

void step_matrix_stack(void) {
    Constant mode = ONE_OF(GL_MODELVIEW, GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE);
    if (one_in(3) && allow(MATRIX_MODE, mode)) GL(glMatrixMode, mode);
    else if (one_in(2) && allow(POP_MATRIX, 0)) GL0(glPopMatrix);
    else if (allow(PUSH_MATRIX, 0)) GL0(glPushMatrix);
}

/* Mesa 22.3 does not restore a value that is unsettled at the pop, or at a nested push. A draw is not
 * enough for the push, nor a raster position for the pop. See `settle_current_values`. */
static bool may_hide_current_values(void) {
    return is_compiling() || pushed_mask() & (GL_CURRENT_BIT | GL_LIGHTING_BIT);
}

static bool pop_attributes(void) {
    bool must_draw = may_hide_current_values();
    if (!allow(POP_ATTRIB, 0)) return false;
    if (must_draw) step_primitive();
    GL0(glPopAttrib);
    /* After a pop, Mesa 22.3 does not bring a tracked material up to date with the current colour. */
    if (habits.tracks_colour) set_colour();
    return true;
}

static bool push_attributes(void) {
    Constant mask = ONE_OF(GL_ALL_ATTRIB_BITS, GL_CURRENT_BIT, GL_LIGHTING_BIT, GL_ENABLE_BIT,
                           GL_TRANSFORM_BIT, GL_TEXTURE_BIT, GL_POLYGON_BIT, GL_VIEWPORT_BIT);
    if (one_in(2)) mask = random_bits() & 0xfffff;
    mask |= pushed_mask();
    if (habits.switches_lights && mask & GL_ENABLE_BIT) mask |= GL_LIGHTING_BIT;
    bool must_draw = may_hide_current_values();
    if (!allow(PUSH_ATTRIB, mask)) return false;
    if (must_draw) step_raster_position();
    GL(glPushAttrib, mask);
    return true;
}

void step_attribute_stack(void) {
    if (one_in(3) || !pop_attributes()) push_attributes();
}

/* A push, a few steps and a pop, as most real code has them. */
void step_bracket(void) {
    int choice = below(3);
    if (choice == 0 && allow(PUSH_NAME, 0)) {
        GL(glPushName, random_name());
        steps(4);
        if (allow(POP_NAME, 0)) GL0(glPopName);
    } else if (choice == 1 && allow(PUSH_MATRIX, 0)) {
        GL0(glPushMatrix);
        step_transform();
        steps(4);
        if (allow(POP_MATRIX, 0)) GL0(glPopMatrix);
    } else if (push_attributes()) {
        steps(6);
        pop_attributes();
    }
}
