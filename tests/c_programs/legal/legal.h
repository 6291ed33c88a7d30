/* A generator of random, legal OpenGL programs. main.c says how to run it. */
#ifndef LEGAL_H
#define LEGAL_H

#define GL_GLEXT_PROTOTYPES
#include "context.h"
#include <stdbool.h>

#include "random.h"
#include "trace.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* What the route under test can do. The driver's run is given the same features. */
extern struct Features {
    bool gl;            /* There is a driver, with blending, textures, vertex array objects and so on. */
    bool compatibility; /* The driver keeps the state that core lacks, such as fog. */
    bool handover;      /* The driver can select, so draws that glpick cannot follow are allowed. */
} features;

/* Choices that hold for a whole program. */
extern struct Habits {
    /* Mesa 22.3 keeps the old alpha after the last of glColor4, glColor3, glColor4, glColor3, and does
     * the like for texture coordinates. So each comes in one size. */
    bool gives_alpha, gives_r_and_q;
    /* Mesa 22.3 does not restore GL_LIGHTi under GL_ENABLE_BIT. So a program that switches lights
     * pushes GL_LIGHTING_BIT with it. */
    bool switches_lights;
    /* In Mesa 22.3 a glMaterial between glBegin and glEnd in a list overrides GL_COLOR_MATERIAL. So a
     * program has one or the other. */
    bool tracks_colour;
    /* Mesa 22.3 lights a raster position with the normal as it was given, neither turned nor
     * normalized. So a raster colour that may be lit is printed only where it is the driver's own. */
    bool enables_lighting;
} habits;

/* Makes up to `most` random steps. A step is one call, or a few that belong together. */
void steps(int most);

/* model.c: just enough of OpenGL's server state to tell whether a call is legal. */

enum { LISTS = 8, GLYPHS = 2, TEXTURES = 3, UNITS = 2, LIGHTS = 3, PLANES = 3 };

typedef enum {
    INIT_NAMES,
    PUSH_NAME,
    LOAD_NAME,
    POP_NAME,
    MATRIX_MODE, /* The value is the mode. */
    LOAD_MATRIX,
    PUSH_MATRIX,
    POP_MATRIX,
    ACTIVE_TEXTURE, /* The value is the unit, from 0. */
    PUSH_ATTRIB,    /* The value is the mask. */
    POP_ATTRIB,
    LIST_BASE,   /* The value is a list's index. */
    CALL_LIST,   /* The value is a list's index. */
    CALL_LISTS,  /* The value holds two offsets from the base, in its lowest two bytes. */
    CLIP_PLANE,
    EVALUATOR_MAP,
} Effect;

/* If a call with this effect is legal now, notes it and returns true. The caller must then make it. */
bool allow(Effect effect, unsigned value);
void model_reset(void);
void model_render_mode(bool selecting);
void model_new_list(int list, bool execute);
void model_end_list(void);
void model_delete_list(int list);
bool is_selecting(void);
bool is_compiling(void);
bool attribute_stack_is_empty(void);
/* The mask of the latest glPushAttrib, or 0. */
GLbitfield pushed_mask(void);

/* geometry.c: primitives that clearly hit or clearly miss. */

void random_rectangle(GLfloat corners[4][3]);
void begin(Constant mode, bool has_attributes);
void start_view(void), settle_current_values(void);
void step_primitive(void), step_raster_position(void), step_transform(void), step_projection(void);
void step_clipping(void);

/* stacks.c */

void step_name(void), step_matrix_stack(void), step_attribute_stack(void), step_bracket(void);

/* state.c: state that cannot change the hits. */

extern GLuint textures[TEXTURES];
void start_textures(void), set_colour(void), set_texture_coordinates(void);
void step_current(void), step_material(void), step_lighting(void), step_texture(void);
void step_fragment_state(void);
/* Chooses the attributes of the next primitive, and returns whether there are any. */
bool choose_vertex_attributes(void);
/* Perhaps sets some attributes for the next vertex, between glBegin and glEnd. */
void vertex_attributes(bool is_first);

/* lists.c */

extern GLuint first_list;
void start_lists(void), separate_draws(void);
void step_new_list(void), step_call_list(void), step_delete_lists(void);

/* arrays.c */

void start_arrays(void), report_arrays(void);
void step_pointer(void), step_buffer(void), step_vertex_array_object(void), step_client_stack(void);
void step_array_draw(void), draw_from_generic_array(void);

/* handover.c */

void start_handover(void);
void step_program(void), step_generic_positions(void), step_nurbs(void), step_glyph(void);

/* report.c: lines of the form `seed 7 pick 2 label: name=value,value name=value`. */

void start_report(unsigned seed);
void next_pick(void);
void start_line(const char *label);
void end_line(void);
void report_records(GLint hits, const GLuint *words);
void report_error(void), report_state(void), step_query(void);

#endif
