/* What a pick sets is set afterwards, and what it does not set is as it was. */
#include "rules/check.h"

static int material_is(GLfloat red, GLfloat green) {
    GLfloat diffuse[4];
    glGetMaterialfv(GL_FRONT, GL_DIFFUSE, diffuse);
    return near(diffuse[0], red) && near(diffuse[1], green);
}

static void current_values_from_before_stay(void) {
    glNormal3f(0, 1, 0);
    glTexCoordPointer(2, GL_FLOAT, 0, (GLfloat[]){3, 4});
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glArrayElement(0);
    glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    HITS(triangle(), 0.25, 0.75);
    READS(GL_CURRENT_NORMAL, 0, 1, 0);
    READS(GL_CURRENT_TEXTURE_COORDS, 3, 4, 0, 1);
}

static void colours_reach_what_depends_on_them_in_order(void) {
    start(1);
    glEnable(GL_COLOR_MATERIAL);
    glColor3f(0.25, 0.5, 0);
    glDisable(GL_COLOR_MATERIAL);
    glColor3f(0, 0, 1);
    glRasterPos2i(0, 0);
    glBitmap(0, 0, 0, 0, 5, 0, NULL);
    glPushAttrib(GL_CURRENT_BIT);
    glColor3f(1, 1, 0);
    /* Mesa pops only what it has drawn with. */
    triangle();
    glPopAttrib();
    finish();
    CHECK(material_is(0.25, 0.5));
    READS(GL_CURRENT_RASTER_COLOR, 0, 0, 1, 1);
    READS(GL_CURRENT_RASTER_POSITION, SIZE / 2 + 5, SIZE / 2);
    READS(GL_CURRENT_COLOR, 0, 0, 1, 1);
}

static void a_material_is_popped(void) {
    start(1);
    glPushAttrib(GL_LIGHTING_BIT);
    glMaterialfv(GL_FRONT, GL_DIFFUSE, (GLfloat[]){1, 1, 1, 1});
    triangle();
    glPopAttrib();
    finish();
    CHECK(material_is(0.25, 0.5));
}

static void what_a_list_sets_is_set_when_it_is_called(void) {
    GLfloat generic[4];
    glNewList(1, GL_COMPILE);
    glBlendEquation(GL_FUNC_SUBTRACT);
    glFogf(GL_FOG_END, 7);
    glColor3f(0, 1, 0);
    glBegin(GL_POINTS);
    glVertexAttrib2f(3, 5, 6);
    glSecondaryColor3f(0, 0, 1);
    glVertex2i(0, 0);
    glEnd();
    glRasterPos2i(0, 0);
    glEndList();
    glGetVertexAttribfv(3, GL_CURRENT_VERTEX_ATTRIB, generic);
    CHECK(integer(GL_BLEND_EQUATION) == GL_FUNC_ADD && generic[0] == 0);
    HITS(glCallList(1), 0.5, 0.5);
    glGetVertexAttribfv(3, GL_CURRENT_VERTEX_ATTRIB, generic);
    CHECK(integer(GL_BLEND_EQUATION) == GL_FUNC_SUBTRACT && generic[0] == 5 && generic[1] == 6);
    READS(GL_FOG_END, 7);
    READS(GL_CURRENT_SECONDARY_COLOR, 0, 0, 1);
    READS(GL_CURRENT_RASTER_COLOR, 0, 1, 0);
}

/* The light's diffuse colour times the cosine, 0.6, plus the scene's ambient 0.2, by each material. */
static void feedback_and_the_raster_position_are_lit(void) {
    GLfloat values[32];
    glEnable(GL_LIGHTING), glEnable(GL_LIGHT0);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, 1);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){1, 0, 0, 1});
    glMaterialfv(GL_BACK, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){0, 1, 0, 1});
    glNormal3f(0.8, 0, 0.6);
    glRasterPos2i(0, 0);
    READS(GL_CURRENT_RASTER_COLOR, 0.8, 0, 0, 1);
    glFeedbackBuffer(32, GL_3D_COLOR, values);
    glRenderMode(GL_FEEDBACK);
    glBegin(GL_TRIANGLES);
    glVertex2i(0, 0), glVertex2i(1, 0);
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){0.5, 0, 0, 1});
    glVertex2i(0, 1);
    glEnd();
    CHECK(finish() == 23 && near(values[5], 0.8) && near(values[12], 0.8) && near(values[19], 0.4));
    glRenderMode(GL_FEEDBACK);
    glFrontFace(GL_CW);
    triangle();
    CHECK(finish() == 23 && near(values[5], 0) && near(values[6], 0.2));
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(current_values_from_before_stay);
    RUN(colours_reach_what_depends_on_them_in_order);
    RUN(a_material_is_popped);
    RUN(what_a_list_sets_is_set_when_it_is_called);
    RUN(feedback_and_the_raster_position_are_lit);
    return close_context();
}
