/* The rules of bitmaps and pixel rectangles that Mesa's picture cannot show, on core and ES. */
#include "../rules/check.h"

static const GLubyte white[8] = {255, 255, 255, 255, 255, 255, 255, 255};

static void to_centre(void) { glClear(GL_COLOR_BUFFER_BIT), glWindowPos2i(SIZE / 2, SIZE / 2); }
static void dot(void) { glBitmap(1, 1, 0, 0, 0, 0, white); }
static void pixel(void) { glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_BYTE, white); }

static void bytes_are_swapped_in_padded_rows(void) {
    /* Rows of two pixels take 12 bytes, and 16 with their padding. */
    GLushort rows[2][8] = {{0}, {0, 0, 0, 0x00FF, 0xFF00, 0x8080}};
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelStorei(GL_UNPACK_SWAP_BYTES, 1), glPixelStorei(GL_UNPACK_ALIGNMENT, 8), glPixelStorei(GL_UNPACK_ROW_LENGTH, 2);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, 1), glPixelStorei(GL_UNPACK_SKIP_PIXELS, 1);
    to_centre(), glDrawPixels(1, 1, GL_RGB, GL_UNSIGNED_SHORT, rows);
    CHECK(centre_is(254, 1, 128));
    READS(GL_UNPACK_SWAP_BYTES, 1);
    glPopClientAttrib();
    READS(GL_UNPACK_SWAP_BYTES, 0);
}

static void scale_comes_before_clamping_and_maps_after(void) {
    glPushAttrib(GL_PIXEL_MODE_BIT);
    glPixelTransferf(GL_RED_SCALE, 0.1f), glPixelTransferf(GL_GREEN_BIAS, 2);
    to_centre(), glDrawPixels(1, 1, GL_RGB, GL_FLOAT, (GLfloat[]){4, -1.8f, 7});
    glPopAttrib();
    CHECK(centre_is(102, 51, 255));

    for (int i = 0; i < 3; i++) glPixelMapfv(GL_PIXEL_MAP_R_TO_R + i, 4, (GLfloat[]){0.8f, 0.6f, 0.4f, 0.2f});
    glPushAttrib(GL_PIXEL_MODE_BIT);
    glPixelTransferi(GL_MAP_COLOR, GL_TRUE), glPixelTransferf(GL_BLUE_SCALE, 9);
    to_centre(), glDrawPixels(1, 1, GL_RGB, GL_UNSIGNED_BYTE, (GLubyte[]){42, 43, 100});
    glPopAttrib();
    CHECK(centre_is(204, 153, 51));
}

static void an_index_is_shifted_offset_and_masked(void) {
    glPixelMapfv(GL_PIXEL_MAP_I_TO_G, 4, (GLfloat[]){0.2f, 0.4f, 0.6f, 0.8f});
    glPushAttrib(GL_PIXEL_MODE_BIT);
    glPixelTransferi(GL_INDEX_SHIFT, -2), glPixelTransferi(GL_INDEX_OFFSET, 5);
    /* (23 >> 2) + 5 is 10, of which the low bits are 2. */
    to_centre(), glDrawPixels(1, 1, GL_COLOR_INDEX, GL_UNSIGNED_BYTE, (GLubyte[]){23});
    glPopAttrib();
    CHECK(centre_is(0, 153, 0));
}

static void bad_arguments_raise_errors_and_draw_nothing(void) {
    to_centre();
    RAISES(glBitmap(-1, 1, 0, 0, 9, 9, white), GL_INVALID_VALUE);
    RAISES(glDrawPixels(1, -1, GL_RGB, GL_FLOAT, white), GL_INVALID_VALUE);
    RAISES(glDrawPixels(999, 999, UNKNOWN_ENUM, GL_FLOAT, white), GL_INVALID_ENUM);
    RAISES(glDrawPixels(1, 1, GL_RGB, GL_BITMAP, white), GL_INVALID_ENUM);
    RAISES(glDrawPixels(1, 1, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5, white), GL_INVALID_OPERATION);
    RAISES(glCopyPixels(0, 0, 1, 1, UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES((glBegin(GL_POINTS), dot(), glEnd()), GL_INVALID_OPERATION);
    CHECK(centre_is(0, 0, 0));
    READS(GL_CURRENT_RASTER_POSITION, SIZE / 2, SIZE / 2);
}

static void the_hosts_state_is_kept(void) {
    GLuint texture;
    glGenTextures(1, &texture), glBindTexture(GL_TEXTURE_2D, texture), glActiveTexture(GL_TEXTURE1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 2), glPixelStorei(GL_PACK_ALIGNMENT, 8), glFrontFace(GL_CW);
    to_centre(), dot(), pixel(), glCopyPixels(0, 0, 1, 1, GL_COLOR);
    READS(GL_VIEWPORT, 0, 0, SIZE, SIZE);
    CHECK(integer(GL_UNPACK_ALIGNMENT) == 2 && integer(GL_PACK_ALIGNMENT) == 8);
    CHECK(integer(GL_ACTIVE_TEXTURE) == GL_TEXTURE1 && integer(GL_CURRENT_PROGRAM) == 0);
    glActiveTexture(GL_TEXTURE0);
    CHECK(integer(GL_TEXTURE_BINDING_2D) == (GLint)texture);
    glFrontFace(GL_CCW);
}

static void depths_are_copied_where_they_can_be_read(void) {
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(GL_DEPTH_TEST), glClear(GL_DEPTH_BUFFER_BIT), glWindowPos3f(1, 1, 0.25f), dot();
    glColor3f(0, 1, 0), to_centre(), glCopyPixels(1, 1, 1, 1, GL_DEPTH);
    glColor3f(0, 0, 1), glWindowPos3f(SIZE / 2, SIZE / 2, 0.3f), dot();
    glPopAttrib();
    CHECK(on("es") ? times_reported("glCopyPixels") == 1 : centre_is(0, 255, 0));
}

/* Checks that some calls, made twice, are the first to give a report, and give it once. */
#define REPORTS(calls, report) \
    do { \
        CHECK(!times_reported(report)); \
        for (int twice = 0; twice < 2; twice++) glPushAttrib(GL_ALL_ATTRIB_BITS), calls, glPopAttrib(); \
        check(times_reported(report) == 1, #calls " reports " report, __LINE__); \
    } while (0)

static void what_is_not_drawn_is_reported_once(void) {
    GLubyte room[4];
    REPORTS(glAccum(GL_RETURN, 1), "glAccum");
    REPORTS((glEnable(GL_FOG), dot()), "GL_FOG on a bitmap");
    REPORTS((glEnable(GL_COLOR_SUM), dot()), "GL_COLOR_SUM on a bitmap");
    REPORTS((glEnable(GL_TEXTURE_2D), pixel()), "texturing of a bitmap");
    REPORTS(glDrawPixels(1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, white), "glDrawPixels of stencil");
    REPORTS((glMatrixMode(GL_COLOR), glScalef(2, 1, 1), pixel(), glLoadIdentity()), "GL_COLOR matrix");
    REPORTS((glEnable(GL_CONVOLUTION_2D), glGetError()), "GL_CONVOLUTION_2D");
    REPORTS((glEnable(GL_COLOR_TABLE), glGetError()), "GL_COLOR_TABLE");
    REPORTS((glPixelTransferf(GL_POST_COLOR_MATRIX_RED_SCALE, 2), glGetError()), "after a convolution");
    REPORTS((glPixelTransferf(GL_RED_BIAS, 1), glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, room)), "on glReadPixels");
    REPORTS((glPixelTransferf(GL_RED_BIAS, 1), glTexImage2D(GL_TEXTURE_2D, 0, 4, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, white)),
            "glPixelTransfer on a texture");
    if (!on("es")) return;
    glPixelStorei(GL_UNPACK_SWAP_BYTES, 1), glPixelStorei(GL_PACK_SWAP_BYTES, 1);
    REPORTS((glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_AND), dot()), "glLogicOp on a bitmap");
    REPORTS(glTexImage2D(GL_TEXTURE_2D, 0, 4, 1, 1, 0, GL_RGBA, GL_UNSIGNED_SHORT, white), "GL_UNPACK_SWAP_BYTES");
    REPORTS(glReadPixels(0, 0, 1, 1, GL_RED, GL_FLOAT, room), "GL_PACK_SWAP_BYTES");
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(bytes_are_swapped_in_padded_rows);
    RUN(scale_comes_before_clamping_and_maps_after);
    RUN(an_index_is_shifted_offset_and_masked);
    RUN(bad_arguments_raise_errors_and_draw_nothing);
    RUN(the_hosts_state_is_kept);
    CHECK(!glpickGetUnhandledCall(0));
    RUN(depths_are_copied_where_they_can_be_read);
    RUN(what_is_not_drawn_is_reported_once);
    return close_context();
}
