/* A scene that nearly all state shows in: a cell for each kind of primitive and each stage. */

enum { CELL = 16, SIDE = 4 * CELL, NOTICEABLE = 24 };

typedef GLubyte Picture[SIDE * SIDE][4];

/* How many pixels are off by more than 8 in 255. */
static int difference(Picture one, Picture other) {
    int count = 0;
    for (int at = 0; at < SIDE * SIDE; at++)
        count += abs(one[at][0] - other[at][0]) > 8 || abs(one[at][1] - other[at][1]) > 8 || abs(one[at][2] - other[at][2]) > 8;
    return count;
}

static GLubyte texels[1024];

static void prepare_scene(void) {
    for (size_t i = 0; i < sizeof texels; i++) texels[i] = 60 + i * 83 % 190;
    glDeleteTextures(1, (GLuint[]){1}), glBindTexture(GL_TEXTURE_2D, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glClearColor(0.2f, 0.1f, 0.3f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glColor4f(0.8f, 0.6f, 0.9f, 0.6f);
    glEnable(GL_LIGHT0);
}

/* Its last corners have attributes of their own; the first has the current ones. */
static void shape(GLenum mode, int cell) {
    GLfloat x = cell % 4 * 0.5f - 0.953f, y = cell / 4 * 0.5f - 0.947f;
    glPushAttrib(GL_CURRENT_BIT);
    glBegin(mode);
    glVertex3f(x, y, -0.6f), glVertex3f(x + 0.4f, y, -0.3f);
    glColor4f(0.2f, 0.9f, 0.4f, 0.9f), glTexCoord4f(1.43f, 1.21f, 0, 1), glNormal3f(0.6f, 0, 0.8f);
    glVertex3f(x + 0.4f, y + 0.4f, 0.2f);
    glTexCoord4f(-0.31f, 0.93f, 0, 1), glVertex3f(x, y + 0.4f, -0.1f);
    glEnd();
    glPopAttrib();
}

static void shape_with(GLenum first, GLenum second, GLenum mode, int cell) {
    GLboolean were_on[] = {glIsEnabled(first), glIsEnabled(second)};
    glEnable(first), glEnable(second);
    shape(mode, cell);
    if (!were_on[0]) glDisable(first);
    if (!were_on[1]) glDisable(second);
}

static void draw_scene(void) {
    shape(GL_POINTS, 0), shape(GL_LINE_LOOP, 1), shape(GL_TRIANGLE_FAN, 2);
    shape_with(GL_LINE_STIPPLE, GL_LINE_STIPPLE, GL_LINE_LOOP, 3);
    glRasterPos2f(0.05f, 0.55f), glBitmap(12, 12, 0, 0, CELL, 0, texels);
    glDrawPixels(12, 12, GL_RGB, GL_UNSIGNED_BYTE, texels);
    /* Colour material comes last, since Mesa 22.3 leaves the wrong material after it. */
    const GLenum stages[][2] = {
        {GL_LIGHTING, GL_LIGHTING},         {GL_TEXTURE_2D, GL_TEXTURE_2D},
        {GL_TEXTURE_2D, GL_TEXTURE_GEN_S},  {GL_FOG, GL_FOG},
        {GL_COLOR_SUM, GL_COLOR_SUM},       {GL_ALPHA_TEST, GL_BLEND},
        {GL_POLYGON_STIPPLE, GL_CULL_FACE}, {GL_DEPTH_TEST, GL_CLIP_PLANE0},
        {GL_COLOR_LOGIC_OP, GL_SCISSOR_TEST}, {GL_LIGHTING, GL_COLOR_MATERIAL},
    };
    for (size_t i = 0; i < COUNT(stages); i++) shape_with(stages[i][0], stages[i][1], GL_TRIANGLE_FAN, 4 + i);
}

/* Reads with none of a trial's state in the way. */
static void read_picture(Picture picture) {
    for (GLenum mode = GL_PACK_ROW_LENGTH; mode <= GL_PACK_SKIP_PIXELS; mode++) glPixelStorei(mode, 0);
    glPixelTransferi(GL_MAP_COLOR, 0);
    const GLenum scales[] = {GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE};
    for (size_t i = 0; i < COUNT(scales); i++) glPixelTransferf(scales[i], 1), glPixelTransferf(scales[i] + 1, 0);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, picture);
}

static void close_gl(void) {
    glpickDestroyContext(glpickGetCurrentContext());
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext context = eglGetCurrentContext();
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
    REQUIRE(eglDestroySurface(display, surface) && eglDestroyContext(display, context));
    unsetenv("MESA_GL_VERSION_OVERRIDE");
}
