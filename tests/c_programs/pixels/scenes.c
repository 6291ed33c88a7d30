/* Draws a scene for each feature of bitmaps and pixel rectangles, each in a new context.
 * Usage: scenes CONTEXT FOLDER. Writes FOLDER/SCENE.rgba and prints each scene's name. */
#define GL_GLEXT_PROTOTYPES
#include "context.h"

enum { SIZE = 128 };

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* The same arbitrary bytes in every run, and floats from -0.25 to 1.25. */
static union {
    GLubyte bytes[1 << 15];
    GLuint aligned;
} noise;
static GLfloat floats[1 << 12];

/* Moves the raster position to a cell of a 6 by 6 grid. */
static void cell(int index) { glRasterPos2i(3 + index % 6 * 21, 3 + index / 6 * 21); }

static void paint(int index) {
    glColor4ub(80 + index % 3 * 85, 255 - index % 4 * 60, 50 + index % 5 * 50, 51 * (index % 6));
}

static void glyph(int index) { glBitmap(9, 13, 0, 0, 10, 0, noise.bytes + 64 * index); }
static void tile(void) { glDrawPixels(16, 16, GL_RGBA, GL_UNSIGNED_BYTE, noise.bytes); }
static void both(int index) { paint(index), cell(2 * index), glyph(index), cell(2 * index + 1), tile(); }

/* Covers the window, from near at the left to far at the right. */
static void slope(void) {
    glBegin(GL_QUADS);
    glColor3ub(0, 51, 102);
    glVertex3f(0, 0, 0.9f), glVertex3f(SIZE, 0, -0.9f), glVertex3f(SIZE, SIZE, -0.9f), glVertex3f(0, SIZE, 0.9f);
    glEnd();
}

static void bitmaps(void) {
    for (int i = 0; i < 12; i++) {
        paint(i), glRasterPos2f(4 + i * 0.23f, 4 + i * 5.1f);
        glColor3f(1, 0, 0); /* The colour is the one at glRasterPos. */
        for (int j = 0; j < 9; j++) glBitmap(1 + i, 4, j * 0.3f, -0.4f, 13.3f, 0.1f, noise.bytes + 16 * j);
    }
    glRasterPos2i(5, 70), glBitmap(71, 37, 0, 0, 0, 0, noise.bytes);
    glBitmap(0, 0, 0, 0, 80, 0, NULL), glBitmap(16, 16, 0, 0, 0, 20, noise.bytes);
    glBitmap(17, 17, 0, 0, 0, 0, noise.bytes);
}

/* Neither the viewport nor a clip plane cuts pixels, but either can make the position invalid. */
static void edges(void) {
    glViewport(32, 32, 64, 64), glEnable(GL_CLIP_PLANE0), glClipPlane(GL_CLIP_PLANE0, (GLdouble[]){-1, 0, 0, 122});
    glRasterPos2i(120, 120), glBitmap(50, 50, 0, 0, 0, 0, noise.bytes);
    glRasterPos2i(120, 2), tile();
    glRasterPos2i(2, 2), glBitmap(0, 0, 0, 0, -40, -41, NULL), tile();
    glBitmap(0, 0, 0, 0, 0, 30, NULL), glyph(0), glyph(1);
    glRasterPos2i(-2, 60), glyph(2), tile();
    glRasterPos2i(124, 60), glyph(2), tile();
    glWindowPos2i(-5, 118), tile();
    glRectf(20, 20, 60, 60);
}

static void bitmap_storage(void) {
    for (int i = 0; i < 36; i++) {
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1 << i % 4), glPixelStorei(GL_UNPACK_LSB_FIRST, i / 4 % 2);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, i < 8 ? 0 : 19 + i), glPixelStorei(GL_UNPACK_SKIP_ROWS, i / 16);
        glPixelStoref(GL_UNPACK_SKIP_PIXELS, i < 8 ? 0 : i % 11), glPixelStorei(GL_UNPACK_SWAP_BYTES, i % 3);
        cell(i), glBitmap(19, 18, 0, 0, 0, 0, noise.bytes);
    }
}

/* Mesa 22 reuses the last image at the same address, whatever the modes and the transfer are now. It
 * also swaps the bytes of padded rows wrongly, so rules.c has those. */
static void image_storage(void) {
    const GLenum types[] = {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT, GL_UNSIGNED_SHORT_5_6_5};
    for (int i = 0; i < 36; i++) {
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1 << i / 4 % 4), glPixelStorei(GL_UNPACK_SWAP_BYTES, i < 4);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, i < 16 ? 0 : 5 + i), glPixelStorei(GL_UNPACK_SKIP_ROWS, i / 12);
        glPixelStorei(GL_UNPACK_SKIP_PIXELS, i < 16 ? 0 : i % 5), glPixelStorei(GL_UNPACK_LSB_FIRST, i % 5);
        cell(i), glDrawPixels(17, 15, GL_RGB, types[i % 4], noise.bytes + 8 * i);
    }
}

static void formats(void) {
    const GLenum all[] = {GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA,
                          GL_RG, GL_RGB, GL_BGR, GL_RGBA, GL_BGRA, GL_ABGR_EXT};
    slope(), glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < COUNT(all); i++) {
        cell(i), glDrawPixels(17, 18, all[i], GL_UNSIGNED_BYTE, noise.bytes);
        cell(12 + i), glDrawPixels(17, 18, all[i], GL_UNSIGNED_SHORT, noise.bytes);
        cell(24 + i), glDrawPixels(17, 18, all[i], GL_FLOAT, floats);
    }
}

static void types(void) {
    const GLenum three[] = {GL_BYTE, GL_SHORT, GL_INT, GL_UNSIGNED_BYTE_3_3_2, GL_UNSIGNED_BYTE_2_3_3_REV,
                            GL_UNSIGNED_SHORT_5_6_5, GL_UNSIGNED_SHORT_5_6_5_REV};
    const GLenum four[] = {GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_4_4_4_4_REV, GL_UNSIGNED_SHORT_5_5_5_1,
                           GL_UNSIGNED_SHORT_1_5_5_5_REV, GL_UNSIGNED_INT_8_8_8_8, GL_UNSIGNED_INT_8_8_8_8_REV,
                           GL_UNSIGNED_INT_10_10_10_2, GL_UNSIGNED_INT_2_10_10_10_REV};
    slope(), glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < COUNT(three); i++) cell(i), glDrawPixels(17, 18, GL_RGB, three[i], noise.bytes);
    for (int i = 0; i < 2 * COUNT(four); i++)
        cell(12 + i), glDrawPixels(17, 18, i % 2 ? GL_BGRA : GL_RGBA, four[i / 2], noise.bytes);
}

/* No zoom puts the edge of a source pixel on the centre of a window's. */
static void zoom(void) {
    const GLfloat zooms[][2] = {{2, 2}, {1, -1}, {-2, 1}, {-1, -2}, {4 / 3.f, 0.8f}, {1 / 3.f, 3}, {0, 1}, {-0.8f, 1.6f}};
    for (int i = 0; i < COUNT(zooms); i++) {
        glPixelZoom(zooms[i][0], zooms[i][1]), glRasterPos2f(20.3f + i % 3 * 42, 20.8f + i / 3 * 42);
        glDrawPixels(12, 10, GL_RGB, GL_UNSIGNED_BYTE, noise.bytes);
    }
    glRasterPos2i(100, 100), glyph(0);
}

/* Wider, and then higher, than the least texture size that a context may have. */
static void large_images(void) {
    glWindowPos2i(-2000, 3), glDrawPixels(2100, 8, GL_LUMINANCE, GL_UNSIGNED_BYTE, noise.bytes);
    glWindowPos2i(110, -2000), glDrawPixels(8, 2100, GL_LUMINANCE, GL_UNSIGNED_BYTE, noise.bytes);
}

static void scale_and_bias(void) {
    const GLenum names[] = {GL_RED_SCALE, GL_GREEN_BIAS, GL_BLUE_SCALE, GL_RED_BIAS,
                            GL_ALPHA_SCALE, GL_GREEN_SCALE, GL_ALPHA_BIAS, GL_BLUE_BIAS};
    const GLfloat values[] = {0.5f, 0.3f, 2, 0.1f, 0.5f, -1, 0.2f, -0.4f};
    slope(), glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < COUNT(names); i++) {
        glPixelTransferf(names[i], values[i]);
        cell(4 * i), tile();
        cell(4 * i + 1), glDrawPixels(16, 16, GL_RGBA, GL_UNSIGNED_SHORT, noise.bytes);
        cell(4 * i + 2), glDrawPixels(16, 16, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, noise.bytes);
        cell(4 * i + 3), glyph(i);
    }
}

/* Mesa 22 departs from the specification in shifted indices and GL_MAP_COLOR, so rules.c has those. */
static void indices(void) {
    for (int i = 0; i < 4; i++) glPixelMapfv(GL_PIXEL_MAP_I_TO_R + i, 16 << i, floats + 300 * i);
    cell(0), glDrawPixels(16, 16, GL_COLOR_INDEX, GL_UNSIGNED_BYTE, noise.bytes);
    cell(1), glDrawPixels(16, 16, GL_COLOR_INDEX, GL_UNSIGNED_SHORT, noise.bytes);
    cell(2), glDrawPixels(32, 16, GL_COLOR_INDEX, GL_BITMAP, noise.bytes);
}

static void depth_test(void) {
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < 6; i++) {
        if (i == 3) slope();
        glDepthMask(i != 1), paint(i), glRasterPos3f(2, 2 + 21 * i, 0.51f - 0.2f * i);
        glPixelZoom(7, 0.5f), tile(), glBitmap(120, 8, 0, -9, 0, 0, noise.bytes);
    }
    glDepthRange(0, 0.1), glRasterPos3f(100, 40, -0.9f), glDepthRange(0.9, 1), glyph(0);
}

static void depth_images(void) {
    glEnable(GL_DEPTH_TEST), paint(1);
    for (int i = 0; i < 36; i++) {
        if (i == 18) glPixelTransferf(GL_DEPTH_SCALE, 0.5f), glPixelTransferf(GL_DEPTH_BIAS, 0.25f);
        cell(i), glDrawPixels(16, 16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, noise.bytes + 8 * i);
    }
    slope();
}

static void blending_and_scissor(void) {
    slope(), glEnable(GL_BLEND), glEnable(GL_SCISSOR_TEST), glScissor(7, 9, 110, 105);
    for (int i = 0; i < 18; i++) glBlendFunc(GL_SRC_ALPHA, i % 2 ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA), both(i);
    glColorMask(0, 1, 0, 1), both(7);
}

static void alpha_test(void) {
    glEnable(GL_ALPHA_TEST);
    for (int i = 0; i < 18; i++) glAlphaFunc(GL_NEVER + i % 8, 0.4f), both(i);
    glAlphaFunc(GL_NEVER, 0), glDisable(GL_ALPHA_TEST), both(0);
}

static void polygon_state(void) {
    glEnable(GL_CULL_FACE), glCullFace(GL_FRONT_AND_BACK), glFrontFace(GL_CW), both(0);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE), both(1);
    glDisable(GL_CULL_FACE), glEnable(GL_LIGHTING), glEnable(GL_LIGHT0), both(2);
}

static void copies(void) {
    cell(0), glDrawPixels(40, 40, GL_RGB, GL_UNSIGNED_BYTE, noise.bytes), glyph(1);
    glPixelStorei(GL_PACK_ROW_LENGTH, 3), glPixelStorei(GL_UNPACK_SKIP_PIXELS, 5);
    glRasterPos2i(10, 14), glCopyPixels(3, 3, 39, 40, GL_COLOR);
    glPixelZoom(2, -3), glRasterPos2i(60, 120), glCopyPixels(5, 5, 21, 13, GL_COLOR);
    glPixelZoom(1, 1), glPixelTransferf(GL_RED_SCALE, 0.5f), glPixelTransferf(GL_BLUE_BIAS, 0.2f);
    glRasterPos2i(70, 10), glCopyPixels(0, 0, 50, 50, GL_COLOR);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

/* A list keeps the pixels as the storage modes gave them, and takes zoom and transfer as it runs. */
static void lists(void) {
    GLubyte copy[4096];
    memcpy(copy, noise.bytes, sizeof copy);
    glPixelStorei(GL_UNPACK_LSB_FIRST, 1), glPixelStorei(GL_UNPACK_SWAP_BYTES, 1), glPixelStorei(GL_UNPACK_ALIGNMENT, 2);
    for (int i = 0; i < 4; i++) glNewList(100 + 'a' + i, GL_COMPILE), glBitmap(9, 13, 0, 2, 10, 1, copy + 26 * i), glEndList();
    cell(12), glNewList(1, GL_COMPILE_AND_EXECUTE), glDrawPixels(9, 9, GL_RGB, GL_UNSIGNED_SHORT, copy), glEndList();
    glNewList(2, GL_COMPILE);
    glPixelZoom(2, 2), glPixelTransferf(GL_GREEN_SCALE, 0.5f), cell(14), glCallList(1);
    cell(24), glCopyPixels(3, 3, 30, 15, GL_COLOR);
    glEndList();
    memset(copy, 0, sizeof copy);
    glPixelStorei(GL_UNPACK_LSB_FIRST, 0), glPixelStorei(GL_UNPACK_SWAP_BYTES, 0), glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    paint(1), cell(0), glListBase(100), glCallLists(9, GL_UNSIGNED_BYTE, "abcd?dcba");
    cell(13), glCallList(1), glCallList(2);
}

static void selecting(void) {
    GLuint words[16];
    glSelectBuffer(16, words), glRenderMode(GL_SELECT);
    glNewList(1, GL_COMPILE_AND_EXECUTE), both(1), glEndList();
    both(0), glCallList(1), cell(20), glyph(0);
    glRenderMode(GL_RENDER);
    glyph(1), glTranslatef(0, 21, 0), glCallList(1);
}

static void attribute_stacks(void) {
    GLint lsb_first;
    paint(0), cell(0), glPixelZoom(1, 2), glPixelTransferf(GL_RED_SCALE, 0.5f), glPixelStorei(GL_UNPACK_LSB_FIRST, 1);
    glPushAttrib(GL_PIXEL_MODE_BIT | GL_CURRENT_BIT | GL_COLOR_BUFFER_BIT), glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelZoom(2, 1), glPixelTransferf(GL_RED_SCALE, 1), glPixelTransferf(GL_GREEN_BIAS, 0.5f);
    glPixelStorei(GL_UNPACK_LSB_FIRST, 0), glPixelStorei(GL_UNPACK_SKIP_ROWS, 3), glPixelStorei(GL_UNPACK_SWAP_BYTES, 1);
    glEnable(GL_ALPHA_TEST), glAlphaFunc(GL_GREATER, 0.4f), both(10);
    glPopClientAttrib(), glPopAttrib();
    glGetIntegerv(GL_UNPACK_LSB_FIRST, &lsb_first);
    REQUIRE(lsb_first == 1);
    glyph(0), glDrawPixels(16, 16, GL_RGBA, GL_UNSIGNED_SHORT, noise.bytes);
}

static void unpack_buffer(void) {
    GLuint buffer;
    glGenBuffers(1, &buffer), glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_UNPACK_BUFFER, 2048, noise.bytes, GL_STATIC_DRAW);
    cell(0), glBitmap(19, 19, 0, 0, 0, 0, NULL);
    cell(1), glDrawPixels(16, 16, GL_RGB, GL_UNSIGNED_BYTE, (void *)100);
    cell(2), glDrawPixels(32, 32, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    REQUIRE(glGetError() == GL_INVALID_OPERATION);
}

/* Glyphs, geometry and images overlap, and each may still be waiting when the next comes. */
static void batching(void) {
#ifdef GLPICK
    glpickSetBatching(GL_TRUE);
#endif
    both(17), glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < 12; i++) {
        int x = 3 + 9 * i, y = 3 + 7 * i;
        paint(i), glRecti(x, y, x + 20, y + 9);
        paint(i + 1), glRasterPos2i(x, y), glyph(i), glyph(i + 1);
        paint(i + 2), glRasterPos2i(x + 3, y + 3), glyph(i + 2);
        if (i % 3 == 0) tile();
        if (i == 7) glEnable(GL_BLEND), glBlendFunc(GL_ONE, GL_ONE);
    }
}

#define SCENE(name) {#name, name}

static const struct {
    const char *name;
    void (*draw)(void);
} SCENES[] = {
    SCENE(bitmaps), SCENE(edges), SCENE(bitmap_storage), SCENE(image_storage), SCENE(formats),
    SCENE(types), SCENE(zoom), SCENE(large_images), SCENE(scale_and_bias), SCENE(indices),
    SCENE(depth_test), SCENE(depth_images), SCENE(blending_and_scissor), SCENE(alpha_test),
    SCENE(polygon_state), SCENE(copies), SCENE(lists), SCENE(selecting), SCENE(attribute_stacks),
    SCENE(unpack_buffer), SCENE(batching),
};

int main(int argc, char **argv) {
    static GLubyte pixels[SIZE * SIZE * 4];
    unsigned seed = 1;
    REQUIRE(argc == 3);
    for (int i = 0; i < COUNT(noise.bytes); i++) noise.bytes[i] = (seed = seed * 1664525 + 1013904223) >> 24;
    /* Mesa tests an image's alpha as a float, and so finds 102 unequal to the reference 0.4. */
    for (int i = 0; i < COUNT(noise.bytes); i++) noise.bytes[i] += noise.bytes[i] == 102;
    for (int i = 0; i < COUNT(floats); i++) floats[i] = noise.bytes[i] / 170.f - 0.25f;
    for (int i = 0; i < COUNT(SCENES); i++) {
        puts(SCENES[i].name);
        open_context(argv[1], SIZE, SIZE);
        glMatrixMode(GL_PROJECTION), glOrtho(0, SIZE, 0, SIZE, -1, 1), glMatrixMode(GL_MODELVIEW);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glPushAttrib(GL_PIXEL_MODE_BIT), SCENES[i].draw(), glPopAttrib();
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        REQUIRE(glGetError() == GL_NO_ERROR);

        char path[4096];
        snprintf(path, sizeof path, "%s/%s.rgba", argv[2], SCENES[i].name);
        FILE *file = fopen(path, "wb");
        REQUIRE(file && fwrite(pixels, sizeof pixels, 1, file) && !fclose(file));
    }
    return 0;
}
