/* Tells whether a call is legal. A display list is kept as the effects of its calls, and may be called
 * only when all of them are legal, so a list is free to leave a stack deeper or shallower. */
#include "legal.h"

/* All within the least that OpenGL 2.1 allows, which for projection and texture matrices is 2. */
enum { MOST_NAMES = 6, MOST_MODELVIEWS = 6, MOST_ATTRIBUTES = 5, MOST_NESTING = 4 };

/* The part of the model that glPushAttrib saves. */
typedef struct {
    GLenum matrix_mode;
    unsigned unit, list_base;
} Attributes;

typedef struct {
    bool selecting;
    int names, pushed_matrices[2 + UNITS], pushed_attributes;
    Attributes now, saved[MOST_ATTRIBUTES];
    GLbitfield masks[MOST_ATTRIBUTES];
} Model;

typedef struct {
    int count;
    struct {
        Effect effect;
        unsigned value;
    } calls[256];
} List;

static Model model, before_list;
static List lists[LISTS], new_list;
static int compiling;
static bool executing;

static bool apply(Model *m, Effect effect, unsigned value, int nesting);

static bool call(Model *m, int list, int nesting) {
    if (list >= LISTS || list == compiling || nesting == MOST_NESTING) return false;
    for (int i = 0; i < lists[list].count; i++)
        if (!apply(m, lists[list].calls[i].effect, lists[list].calls[i].value, nesting + 1)) return false;
    return true;
}

static bool pop_attributes(Model *m) {
    if (!m->pushed_attributes) return false;
    GLbitfield mask = m->masks[--m->pushed_attributes];
    Attributes saved = m->saved[m->pushed_attributes];
    if (mask & GL_TRANSFORM_BIT) m->now.matrix_mode = saved.matrix_mode;
    if (mask & GL_TEXTURE_BIT) m->now.unit = saved.unit;
    if (mask & GL_LIST_BIT) m->now.list_base = saved.list_base;
    return true;
}

/* Returns false, and leaves `m` of no use, if the effect is illegal. */
static bool apply(Model *m, Effect effect, unsigned value, int nesting) {
    GLenum mode = m->now.matrix_mode;
    int *matrices = &m->pushed_matrices[mode - GL_MODELVIEW + (mode == GL_TEXTURE ? m->now.unit : 0)];
    unsigned base = m->now.list_base;
    switch (effect) {
    case INIT_NAMES: m->names = 0; return true;
    case PUSH_NAME: return !m->selecting || ++m->names <= MOST_NAMES;
    case LOAD_NAME: return !m->selecting || m->names > 0;
    case POP_NAME: return !m->selecting || m->names-- > 0;
    case MATRIX_MODE: m->now.matrix_mode = value; return true;
    case LOAD_MATRIX:
        /* Mesa 22.3 can go on clipping by the projection before a loaded one. */
        return mode != GL_PROJECTION;
    case PUSH_MATRIX: return ++*matrices < (mode == GL_MODELVIEW ? MOST_MODELVIEWS : 2);
    case POP_MATRIX: return --*matrices >= 0;
    case ACTIVE_TEXTURE: m->now.unit = value; return true;
    case PUSH_ATTRIB:
        if (m->pushed_attributes == MOST_ATTRIBUTES) return false;
        /* In Mesa 22.3 a pop forgets what changed outside its own mask, and an outer pop then fails to
         * restore it. So an inner mask includes the outer one. */
        if (m->pushed_attributes && m->masks[m->pushed_attributes - 1] & ~value) return false;
        m->saved[m->pushed_attributes] = m->now;
        m->masks[m->pushed_attributes++] = value;
        return true;
    case POP_ATTRIB: return pop_attributes(m);
    case LIST_BASE: m->now.list_base = value; return true;
    case CALL_LIST: return call(m, value, nesting);
    case CALL_LISTS:
        /* The specification does not say whether a change of base applies to the lists that remain. */
        return call(m, base + (value & 255), nesting) && m->now.list_base == base &&
               call(m, base + (value >> 8), nesting);
    case CLIP_PLANE:
        /* After a pop, Mesa 22.3 reports the restored plane but goes on clipping with the other. */
        return !m->pushed_attributes || !(m->masks[m->pushed_attributes - 1] & GL_TRANSFORM_BIT);
    case EVALUATOR_MAP:
        /* GLU pushes and pops a mask of its own, which does not include an outer one. */
        return m->now.unit == 0 && !m->pushed_attributes;
    }
    return false;
}

bool allow(Effect effect, unsigned value) {
    Model after = model;
    if (!apply(&after, effect, value, is_compiling())) return false;
    model = after;
    if (is_compiling()) {
        REQUIRE(new_list.count < COUNT(new_list.calls));
        new_list.calls[new_list.count].effect = effect;
        new_list.calls[new_list.count++].value = value;
    }
    return true;
}

void model_reset(void) {
    model = (Model){.now.matrix_mode = GL_MODELVIEW};
    compiling = -1;
    for (int list = 0; list < LISTS; list++) model_delete_list(list);
}

void model_render_mode(bool selecting) { model.selecting = selecting, model.names = 0; }

/* Under GL_COMPILE the calls are judged as if they ran, which makes the list likely to be callable. */
void model_new_list(int list, bool execute) {
    compiling = list, executing = execute, before_list = model, new_list.count = 0;
}

void model_end_list(void) {
    lists[compiling] = new_list;
    compiling = -1;
    if (!executing) model = before_list;
}

void model_delete_list(int list) { lists[list].count = 0; }

bool is_selecting(void) { return model.selecting; }

bool is_compiling(void) { return compiling >= 0; }

bool attribute_stack_is_empty(void) { return !model.pushed_attributes; }

GLbitfield pushed_mask(void) {
    return model.pushed_attributes ? model.masks[model.pushed_attributes - 1] : 0;
}
