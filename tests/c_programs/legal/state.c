/* State that cannot change the hits, but that a pick must leave as the driver would. */
#include "legal.h"

GLuint textures[TEXTURES];

static GLfloat fraction(void) { return between(0, 1); }

static void toggle(Constant capability) {
    if (one_in(3)) GL(glDisable, capability);
    else GL(glEnable, capability);
}

/* The kinds of call that are legal between glBegin and glEnd. */
enum { CURRENT_KINDS = 8, MATERIAL_KINDS = 18 };

static int random_current_kind(void) { return below(features.compatibility ? CURRENT_KINDS : 4); }

void set_colour(void) {
    if (habits.gives_alpha && one_in(2)) GL(glColor4ub, below(256), below(256), below(256), below(256));
    else if (habits.gives_alpha) GL(glColor4fv, four_between(0, 1));
    else GL(glColor3f, fraction(), fraction(), fraction());
}

void set_texture_coordinates(void) {
    if (habits.gives_r_and_q) GL(glTexCoord4fv, four_between(0.5, 1));
    else GL(glTexCoord2f, fraction(), fraction());
}

static void set_current(int kind) {
    switch (kind) {
    case 0: set_colour(); break;
    case 1: set_texture_coordinates(); break;
    case 2: GL(glNormal3f, between(-1, 1), between(-1, 1), between(0.1, 1)); break;
    case 3: GL(glEdgeFlag, below(2)); break;
    case 4: GL(glSecondaryColor3f, fraction(), fraction(), fraction()); break;
    case 5: GL(glVertexAttrib4fv, 6, four_between(0, 1)); break;
    case 6: GL(glMultiTexCoord2f, GL_TEXTURE1, fraction(), fraction()); break;
    case 7: GL(glFogCoordf, fraction()); break;
    }
}

static void set_material(int kind) {
    static const GLenum FACES[] = {GL_FRONT, GL_BACK, GL_FRONT_AND_BACK};
    GLenum face = FACES[kind % 3];
    switch (kind / 3) {
    case 0: GL(glMaterialf, face, GL_SHININESS, between(1, 11)); break;
    case 1: GL(glMaterialfv, face, GL_AMBIENT, four_between(0, 1)); break;
    case 2: GL(glMaterialfv, face, GL_DIFFUSE, four_between(0, 1)); break;
    case 3: GL(glMaterialfv, face, GL_SPECULAR, four_between(0, 1)); break;
    case 4: GL(glMaterialfv, face, GL_EMISSION, four_between(0, 1)); break;
    case 5: GL(glMaterialfv, face, GL_AMBIENT_AND_DIFFUSE, four_between(0, 1)); break;
    }
}

void step_current(void) { set_current(random_current_kind()); }

void step_material(void) {
    /* Under GL_COMPILE_AND_EXECUTE, Mesa 22.3 runs glMaterial ahead of a draw that it is holding back. */
    separate_draws();
    set_material(below(MATERIAL_KINDS));
}

/* The kinds of attribute that the next primitive gives. A material of -1 is none. */
static int currents[2], current_count, material;

bool choose_vertex_attributes(void) {
    current_count = one_in(2) ? 0 : 1 + below(2);
    for (int i = 0; i < current_count; i++) currents[i] = random_current_kind();
    material = one_in(5) && !(habits.tracks_colour && is_compiling()) ? below(MATERIAL_KINDS) : -1;
    return current_count || material >= 0;
}

/* Mesa 22.3 can crash in glEndList if a primitive in the list first gives an attribute after its first
 * vertex. So in a list the first vertex has them all. */
void vertex_attributes(bool is_first) {
    bool must = is_first && is_compiling();
    for (int i = 0; i < current_count; i++)
        if (must || one_in(3)) set_current(currents[i]);
    if (material >= 0 && (must || one_in(3))) set_material(material);
}

void step_lighting(void) {
    Constant light = ONE_OF(GL_LIGHT0, GL_LIGHT1, GL_LIGHT2);
    GLfloat position[4];
    memcpy(position, four_between(-5, 5), sizeof position);
    position[3] = below(2);
    switch (below(13)) {
    case 0: GL(glLightfv, light, ONE_OF(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR), four_between(0, 1)); break;
    case 1: GL(glLightfv, light, ONE_OF(GL_POSITION, GL_SPOT_DIRECTION), floats(position, 4)); break;
    case 2: GL(glLightf, light, ONE_OF(GL_SPOT_EXPONENT, GL_LINEAR_ATTENUATION), fraction()); break;
    case 3: GL(glLightModelfv, GL_LIGHT_MODEL_AMBIENT, four_between(0, 1)); break;
    case 4: GL(glLightModeli, ONE_OF(GL_LIGHT_MODEL_TWO_SIDE, GL_LIGHT_MODEL_LOCAL_VIEWER), below(2)); break;
    case 5: GL(glShadeModel, ONE_OF(GL_FLAT, GL_SMOOTH)); break;
    case 6:
        settle_current_values();
        GL(glColorMaterial, ONE_OF(GL_FRONT, GL_BACK, GL_FRONT_AND_BACK),
           ONE_OF(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_AMBIENT_AND_DIFFUSE));
        break;
    case 7:
        settle_current_values();
        if (habits.tracks_colour) GL(glEnable, GL_COLOR_MATERIAL);
        break;
    case 8: GL(glDisable, GL_COLOR_MATERIAL); break;
    case 9:
        if (habits.switches_lights) toggle(light);
        break;
    case 10: toggle(ONE_OF(GL_NORMALIZE, GL_RESCALE_NORMAL)); break;
    default:
        if (habits.enables_lighting) toggle(ONE_OF(GL_LIGHTING));
    }
}

void start_textures(void) {
    for (int i = 0; i < TEXTURES; i++) textures[i] = 1 + i;
    if (features.gl && one_in(2)) GL(glGenTextures, TEXTURES, (GLuint *)shown_as(textures, "textures"));
}

void step_texture(void) {
    GLuint texture = textures[below(TEXTURES)];
    int unit = below(UNITS);
    switch (below(7)) {
    case 0:
        GL(glTexEnvi, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, ONE_OF(GL_MODULATE, GL_REPLACE, GL_DECAL));
        break;
    case 1: toggle(ONE_OF(GL_TEXTURE_2D)); break;
    case 2:
        if (features.compatibility) GL(glTexEnvfv, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, four_between(0, 1));
        break;
    case 3:
        if (features.compatibility && allow(ACTIVE_TEXTURE, unit)) GL(glActiveTexture, GL_TEXTURE0 + unit);
        break;
    case 4:
        /* The specification does not say what popping the binding of a deleted texture does. */
        if (features.gl && !is_compiling() && attribute_stack_is_empty())
            GL(glDeleteTextures, 1, shown_as(&texture, "(GLuint[]){%u}", texture));
        break;
    default:
        if (features.gl) GL(glBindTexture, GL_TEXTURE_2D, one_in(4) ? 0 : texture);
    }
}

/* Every route takes these calls, though not every route can give their state back. */
void step_fragment_state(void) {
    switch (below(15)) {
    case 0: GL(glFogi, GL_FOG_MODE, ONE_OF(GL_LINEAR, GL_EXP, GL_EXP2)); break;
    case 1: GL(glFogf, ONE_OF(GL_FOG_DENSITY, GL_FOG_START), between(0, 0.5)); break;
    case 2: GL(glFogfv, GL_FOG_COLOR, four_between(0, 1)); break;
    case 3: GL(glLineStipple, 1 + below(4), below(1 << 16)); break;
    case 4: GL(glAlphaFunc, ONE_OF(GL_NEVER, GL_GREATER, GL_ALWAYS), fraction()); break;
    case 5: GL(glBlendFunc, ONE_OF(GL_ONE, GL_SRC_ALPHA), ONE_OF(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA)); break;
    case 6: GL(glDepthFunc, ONE_OF(GL_NEVER, GL_LESS, GL_LEQUAL)); break;
    case 7: GL(glDepthMask, below(2)); break;
    case 8:
        GL(glHint, ONE_OF(GL_PERSPECTIVE_CORRECTION_HINT, GL_FOG_HINT, GL_LINE_SMOOTH_HINT),
           ONE_OF(GL_FASTEST, GL_NICEST, GL_DONT_CARE));
        break;
    case 9: GL(glPointSize, 1 + below(4)); break;
    case 10: GL(glLineWidth, 1 + below(4)); break;
    case 11: GL(glClearColor, fraction(), fraction(), fraction(), 1); break;
    case 12: toggle(ONE_OF(GL_BLEND, GL_DEPTH_TEST, GL_SCISSOR_TEST)); break;
    case 13: GL(glScissor, below(4), below(4), below(12), below(12)); break;
    default: toggle(ONE_OF(GL_FOG, GL_LINE_STIPPLE, GL_POLYGON_STIPPLE, GL_ALPHA_TEST));
    }
}
