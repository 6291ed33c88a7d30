/* The three cubes in a window of Win32: click, and the names under the cursor are printed.
 *
 * What is under `#ifdef GLPICK` is the whole port, and with it `--core` asks for a context that has
 * none of the old calls.
 */
#include <windows.h>

#include <GL/gl.h>
#include <GL/glu.h>
#include <stdio.h>
#include <string.h>
#ifdef GLPICK
#include <glpick/compat.h>
#endif

static void draw_cube(GLuint name, float x, float z, float red, float green, float blue) {
    static const GLubyte sides[24] = {0, 2, 3, 1, 4, 5, 7, 6, 0, 1, 5, 4, 2, 6, 7, 3, 0, 4, 6, 2, 1, 3, 7, 5};
    glLoadName(name);
    glColor3f(red, green, blue);
    glPushMatrix();
    glTranslatef(x, 0, z);
    glBegin(GL_QUADS);
    for (int i = 0; i < 24; i++) glVertex3f(sides[i] % 2 - 0.5f, sides[i] / 2 % 2 - 0.5f, sides[i] / 4 - 0.5f);
    glEnd();
    glPopMatrix();
}

/* Draws under a pick matrix if there is a cursor. */
static void draw(const POINTS *cursor) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    if (cursor) gluPickMatrix(cursor->x, viewport[3] - cursor->y, 1, 1, viewport);
    gluPerspective(60, (double)viewport[2] / viewport[3], 0.0001, 1000);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glTranslatef(0, 0, -5);
    draw_cube(7, -0.3f, -2, 1, 0, 0);
    draw_cube(14, 0, -4, 0, 1, 0);
    draw_cube(21, 0.3f, -6, 0, 0, 1);
}

static void pick(POINTS cursor) {
    GLuint buffer[64];
    glSelectBuffer(64, buffer);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(0);
    draw(&cursor);
    GLint hits = glRenderMode(GL_RENDER);

    printf("names at %d,%d:", cursor.x, cursor.y);
    for (GLint hit = 0; hit < hits; hit++) printf(" %u", buffer[4 * hit + 3]);
    printf("\n");
    fflush(stdout);
}

static LRESULT CALLBACK handle(HWND window, UINT message, WPARAM word, LPARAM place) {
    switch (message) {
    case WM_SIZE:
        if (wglGetCurrentContext()) glViewport(0, 0, LOWORD(place), HIWORD(place));
        return 0;
    case WM_PAINT:
        draw(NULL);
        SwapBuffers(wglGetCurrentDC());
        return !ValidateRect(window, NULL);
    case WM_LBUTTONDOWN: pick(MAKEPOINTS(place)); return 0;
    case WM_DESTROY: PostQuitMessage(0); return 0;
    default: return DefWindowProcA(window, message, word, place);
    }
}

int main(int argc, char **argv) {
    const WNDCLASSA kind = {.style = CS_OWNDC | CS_HREDRAW | CS_VREDRAW, .lpfnWndProc = handle,
                            .hCursor = LoadCursor(NULL, IDC_ARROW), .lpszClassName = "cubes"};
    const PIXELFORMATDESCRIPTOR format = {
        .nSize = sizeof format, .nVersion = 1, .cColorBits = 24, .cDepthBits = 24,
        .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER};
    RECT frame = {0, 0, 400, 400};
    AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
    RegisterClassA(&kind);
    HWND window = CreateWindowA("cubes", "three cubes", WS_OVERLAPPEDWINDOW, 0, 0, frame.right - frame.left,
                                frame.bottom - frame.top, NULL, NULL, NULL, NULL);
    HDC dc = GetDC(window);
    SetPixelFormat(dc, ChoosePixelFormat(dc, &format), &format);
    wglMakeCurrent(dc, wglCreateContext(dc));
    (void)argc, (void)argv;
#ifdef GLPICK
    if (argc > 1 && !strcmp(argv[1], "--core")) {
        const int version_3_3[] = {0x2091, 3, 0x2092, 3, 0};
        HGLRC(WINAPI * create)(HDC, HGLRC, const int *) = (void *)wglGetProcAddress("wglCreateContextAttribsARB");
        wglMakeCurrent(dc, create(dc, NULL, version_3_3));
    }
    glpickMakeCurrent(glpickCreateContext(wglGetProcAddress));
#endif
    printf("OpenGL %s\n", (const char *)glGetString(GL_VERSION));
    glEnable(GL_DEPTH_TEST);
    ShowWindow(window, SW_SHOW);

    MSG message;
    while (GetMessageA(&message, NULL, 0, 0) > 0) DispatchMessageA(&message);
    return 0;
}
