/* A scene for each feature of texturing. */
#include "scenes.h"

static const GLubyte *texels(int seed) {
    static GLubyte bytes[32 * 32 * 4];
    for (int i = 0; i < COUNT(bytes); i++) bytes[i] = 128 + 120 * sinf(i * 2.1f + i / 16 * 0.9f + i * i % 7 * 0.1f + seed);
    return bytes;
}

static void linear(GLenum target) { glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR); }

/* Gives the active unit a texture of 4 by 4, and turns it on. */
static void texture(GLuint name, GLenum format) {
    glBindTexture(GL_TEXTURE_2D, name), linear(GL_TEXTURE_2D), glEnable(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, format, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels(name));
}

static void env(GLenum name, GLint value) { glTexEnvi(GL_TEXTURE_ENV, name, value); }

static void generate(GLint mode) {
    glTexGeni(GL_S, GL_TEXTURE_GEN_MODE, mode), glEnable(GL_TEXTURE_GEN_S);
    glTexGeni(GL_T, GL_TEXTURE_GEN_MODE, mode), glEnable(GL_TEXTURE_GEN_T);
}

static void mirroring(void) { generate(GL_SPHERE_MAP); }

static void generated_coordinates(void) {
    texture(1, GL_RGB), glEnable(GL_DEPTH_TEST);
    cell(0), generate(GL_OBJECT_LINEAR), ball();
    cell(1), glTexGenfv(GL_S, GL_OBJECT_PLANE, FLOATS(0.3f, 0.4f, 0.5f, 0.2f)), ball();
    cell(2), generate(GL_EYE_LINEAR), ball();
    cell(3), glTexGenfv(GL_T, GL_EYE_PLANE, FLOATS(0.5f, 0.2f, 0, 0.1f)), ball();
    cell(4), ball();
    cell(5), generate(GL_SPHERE_MAP), ball();
    cell(6), glScalef(0.9f, 0.5f, 1), glEnable(GL_NORMALIZE), ball();
    cell(7), generate(GL_NORMAL_MAP), ball();
    cell(8), generate(GL_REFLECTION_MAP), ball();
    cell(9), generate(GL_OBJECT_LINEAR), glDisable(GL_TEXTURE_GEN_T), square();
    glTexGeni(GL_Q, GL_TEXTURE_GEN_MODE, GL_OBJECT_LINEAR), glTexGenfv(GL_Q, GL_OBJECT_PLANE, FLOATS(0.3f, 0, 0, 1));
    cell(10), glEnable(GL_TEXTURE_GEN_Q), square(), glDisable(GL_TEXTURE_GEN_Q);
    glTexCoord2f(0, 0.3f), glColor3f(1, 1, 1);
    through_stack_and_lists(GL_TEXTURE_BIT, mirroring, ball);
}

static void row(GLuint name, GLenum format) {
    glBindTexture(GL_TEXTURE_1D, name), linear(GL_TEXTURE_1D), glEnable(GL_TEXTURE_1D);
    glTexImage1D(GL_TEXTURE_1D, 0, format, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels(name + 9));
}

static void other_row(void) { row(7, GL_LUMINANCE); }

static void one_dimension(void) {
    GLint value = -1;
    texture(0, GL_RGB), glDisable(GL_TEXTURE_2D);
    cell(0), row(0, GL_RGBA), square();
    cell(1), glEnable(GL_TEXTURE_2D), square(), glDisable(GL_TEXTURE_2D);
    cell(2), row(5, 3), square();
    glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_MAG_FILTER, GL_NEAREST), glTexParameteri(GL_TEXTURE_1D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    cell(3), square();
    REQUIRE((glGetIntegerv(GL_TEXTURE_BINDING_1D, &value), value == 5));
    REQUIRE((glGetIntegerv(GL_TEXTURE_BINDING_2D, &value), value == 0));
    REQUIRE((glGetTexParameteriv(GL_TEXTURE_1D, GL_TEXTURE_MAG_FILTER, &value), value == GL_NEAREST));
    REQUIRE((glGetTexLevelParameteriv(GL_TEXTURE_1D, 0, GL_TEXTURE_WIDTH, &value), value == 8));
    cell(4), glTexSubImage1D(GL_TEXTURE_1D, 0, 2, 3, GL_LUMINANCE, GL_UNSIGNED_BYTE, "\xff\x20\xff"), square();
    cell(5), glCopyTexSubImage1D(GL_TEXTURE_1D, 0, 0, 20, 25, 4), square();
    cell(6), glCopyTexImage1D(GL_TEXTURE_1D, 0, GL_RGB, 55, 25, 16, 0), square();
    cell(7), glDeleteTextures(1, (GLuint[]){5}), square();
    glBindTexture(GL_TEXTURE_1D, 6);
    REQUIRE(!gluBuild1DMipmaps(GL_TEXTURE_1D, GL_RGB, 8, GL_RGB, GL_UNSIGNED_BYTE, texels(2)));
    cell(8), square();
    through_stack_and_lists(GL_TEXTURE_BIT, other_row, square);
}

static void later_coordinates(float x, float y) {
    glMultiTexCoord2f(GL_TEXTURE1, y, x), glMultiTexCoord1f(GL_TEXTURE2, x + y), glMultiTexCoord3f(GL_TEXTURE3, -x, y / 2, 1);
}

static void square_for_units(void) { square_with(later_coordinates); }

static void second_unit_off(void) { glActiveTexture(GL_TEXTURE1), glDisable(GL_TEXTURE_2D); }

static void four_units(void) {
    static const GLfloat corners[] = {-1, -1, 1, -1, 1, 1, -1, 1};
    static const GLint modes[] = {GL_MODULATE, GL_DECAL, GL_ADD, GL_MODULATE};
    GLint units = 0;
    REQUIRE((glGetIntegerv(GL_MAX_TEXTURE_UNITS, &units), units >= 4));
    for (int unit = 0; unit < 4; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        REQUIRE(!glIsEnabled(GL_TEXTURE_2D));
        unit == 2 ? row(3, GL_LUMINANCE) : texture(1 + unit, GL_RGBA);
        env(GL_TEXTURE_ENV_MODE, modes[unit]);
        cell(unit), square_for_units();
    }
    glMatrixMode(GL_TEXTURE), glRotatef(30, 0, 0, 1), glActiveTexture(GL_TEXTURE1), glScalef(2, 1, 1), glMatrixMode(GL_MODELVIEW);
    cell(4), square_for_units();
    cell(5), square();
    glPushAttrib(GL_TEXTURE_BIT), generate(GL_OBJECT_LINEAR), glActiveTexture(GL_TEXTURE0), texture(9, GL_RGB);
    cell(6), square_for_units();
    glPopAttrib();
    REQUIRE((glGetIntegerv(GL_ACTIVE_TEXTURE, &units), units == GL_TEXTURE1));
    glEnableClientState(GL_VERTEX_ARRAY), glVertexPointer(2, GL_FLOAT, 0, corners);
    for (int unit = 1; unit < 4; unit += 2) {
        glClientActiveTexture(GL_TEXTURE0 + unit), glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glTexCoordPointer(unit == 1 ? 2 : 1, GL_FLOAT, 0, corners);
    }
    cell(7), glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
    glActiveTexture(GL_TEXTURE0), glDisable(GL_TEXTURE_2D);
    through_stack_and_lists(GL_ENABLE_BIT, second_unit_off, square_for_units);
}

static void with_each_format(GLint mode, int first_cell) {
    static const GLenum formats[] = {GL_RGBA, GL_RGB, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_INTENSITY};
    show_alpha(), env(GL_TEXTURE_ENV_MODE, mode);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, FLOATS(1, 0.6f, 0.1f, 0.8f));
    for (int i = 0; i < COUNT(formats); i++) cell(first_cell + i), texture(1, formats[i]), square();
}

static void blue_blend(void) { glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, FLOATS(0, 0, 1, 1)); }

static void blend_mode(void) { with_each_format(GL_BLEND, 0), through_stack_and_lists(GL_TEXTURE_BIT, blue_blend, square); }

static void add_and_replace_modes(void) { with_each_format(GL_ADD, 0), with_each_format(GL_REPLACE, 8); }

static void subtracting(void) { env(GL_COMBINE_RGB, GL_SUBTRACT), env(GL_RGB_SCALE, 4); }

static void combiner_functions(void) {
    static const GLint functions[] = {GL_REPLACE, GL_MODULATE, GL_ADD, GL_ADD_SIGNED, GL_INTERPOLATE, GL_SUBTRACT, GL_DOT3_RGB, GL_DOT3_RGBA};
    show_alpha(), texture(1, GL_RGBA), env(GL_TEXTURE_ENV_MODE, GL_COMBINE);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, FLOATS(1, 0.6f, 0.1f, 0.3f));
    for (int i = 0; i < 11; i++) {
        env(GL_COMBINE_RGB, functions[i % 8]), env(GL_COMBINE_ALPHA, functions[(i + 2) % 6]);
        if (i == 8) env(GL_RGB_SCALE, 2), env(GL_ALPHA_SCALE, 2);
        cell(i), square();
    }
    through_stack_and_lists(GL_TEXTURE_BIT, subtracting, square);
}

static void combiner_arguments(void) {
    static const GLint sources[] = {GL_TEXTURE, GL_CONSTANT, GL_PRIMARY_COLOR, GL_PREVIOUS, GL_TEXTURE0};
    show_alpha(), texture(1, GL_RGBA);
    glActiveTexture(GL_TEXTURE1), env(GL_TEXTURE_ENV_MODE, GL_COMBINE);
    env(GL_COMBINE_RGB, GL_INTERPOLATE), env(GL_COMBINE_ALPHA, GL_INTERPOLATE);
    glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, FLOATS(1, 0.6f, 0.1f, 0.7f));
    for (int i = 0; i < 16; i++) {
        texture(2, i < 10 ? GL_RGBA : i < 13 ? GL_ALPHA : GL_LUMINANCE);
        for (int n = 0; n < 3; n++) {
            env(GL_SRC0_RGB + n, sources[(i + n) % 5]), env(GL_OPERAND0_RGB + n, GL_SRC_COLOR + (i / 2 + n) % 4);
            env(GL_SRC0_ALPHA + n, sources[(i + 2 * n) % 5]), env(GL_OPERAND0_ALPHA + n, GL_SRC_ALPHA + (i + n) % 2);
        }
        cell(i), square_for_units();
    }
}

static void level(int number, int side) { glTexImage2D(GL_TEXTURE_2D, number, GL_RGB, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, texels(1)); }

static void incomplete_textures(void) {
    glEnable(GL_TEXTURE_1D);
    cell(0), square();
    glDisable(GL_TEXTURE_1D), glEnable(GL_TEXTURE_2D);
    cell(1), square();
    cell(2), glBindTexture(GL_TEXTURE_2D, 1), square();
    cell(3), level(0, 4), square();
    cell(4), level(1, 2), square();
    cell(5), glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 1), square();
    cell(6), glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 9), level(2, 2), square();
    cell(7), level(2, 1), square();
    cell(8), level(0, 8), square();
    cell(9), linear(GL_TEXTURE_2D), square();
    /* Only the unit whose texture is incomplete is off. */
    glActiveTexture(GL_TEXTURE1), glEnable(GL_TEXTURE_2D), env(GL_TEXTURE_ENV_MODE, GL_REPLACE);
    cell(10), square();
}

static void borders(void) {
    glEnable(GL_TEXTURE_2D), linear(GL_TEXTURE_2D);
    cell(0), glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 6, 10, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels(0)), square();
    cell(1), glTexImage2D(GL_TEXTURE_2D, 0, 1, 6, 6, 1, GL_RGB, GL_UNSIGNED_BYTE, texels(0)), square();
    cell(2), glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 18, 18, 10, 10, 1), square();
    glDisable(GL_TEXTURE_2D), glEnable(GL_TEXTURE_1D), linear(GL_TEXTURE_1D);
    cell(3), glTexImage1D(GL_TEXTURE_1D, 0, GL_RGB, 6, 1, GL_RGB, GL_UNSIGNED_BYTE, texels(0)), square();
}

static void rescaled_mipmaps(void) {
    static const int sizes[][4] = {{5, 6, 4, 8}, {11, 3, 8, 4}, {23, 24, 16, 32}, {8, 2, 8, 2}};
    glEnable(GL_TEXTURE_2D), glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (int i = 0; i < COUNT(sizes); i++) {
        GLint width = 0, height = 0;
        REQUIRE(!gluBuild2DMipmaps(GL_TEXTURE_2D, GL_RGBA, sizes[i][0], sizes[i][1], GL_RGBA, GL_UNSIGNED_BYTE, texels(i)));
        glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
        glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
        REQUIRE(width == sizes[i][2] && height == sizes[i][3]);
        cell(i), square();
        cell(4 + i), glScalef(0.3f, 0.3f, 1), square();
    }
    /* GLU itself asks this way whether an image fits. */
    for (int i = 0; i < 2; i++) {
        GLint side = i ? 1 << 20 : 64, width = -1;
        glTexImage2D(GL_PROXY_TEXTURE_2D, 1, 3, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
        glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D, 1, GL_TEXTURE_WIDTH, &width);
        REQUIRE(width == (side == 64 ? side : 0));
    }
}

static void cube_map(void) {
    glEnable(GL_TEXTURE_CUBE_MAP), glEnable(GL_DEPTH_TEST);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    generate(GL_REFLECTION_MAP), glTexGeni(GL_R, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP), glEnable(GL_TEXTURE_GEN_R);
    for (int face = 0; face < 6; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels(face));
        if (face > 3) cell(face), ball();
    }
}

static void slice(float x, float y) { glTexCoord3f(x, y, x * y); }

static void three_dimensions(void) {
    glEnable(GL_TEXTURE_3D), glBindTexture(GL_TEXTURE_3D, 1);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA, 4, 2, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels(0));
    cell(0), square_with(slice);
    cell(1), linear(GL_TEXTURE_3D), square_with(slice);
    glPushAttrib(GL_TEXTURE_BIT), glBindTexture(GL_TEXTURE_3D, 2), glPopAttrib();
    cell(2), square_with(slice);
}

static const Scene SCENES[] = {
    SCENE(generated_coordinates), SCENE(one_dimension), SCENE(four_units), SCENE(blend_mode),
    SCENE(add_and_replace_modes), SCENE(combiner_functions), SCENE(combiner_arguments),
    SCENE(incomplete_textures), SCENE(borders), SCENE(rescaled_mipmaps), SCENE(cube_map),
    SCENE(three_dimensions),
};

int main(int argc, char **argv) { return draw_scenes(argc, argv, SCENES, COUNT(SCENES)); }
