/* Writes the robot arm's picture, as RGBA rows, with no window: arm_picture KIND FILE [LIGHT].
 * LIGHT is the number of one to leave off. */
#define main windowed_main
#include "../../examples/c/robot_arm.c"
#undef main

#include "context.h"

enum { SIDE = 400 };

int main(int argc, char **argv) {
    static GLubyte pixels[SIDE][SIDE][4];
    REQUIRE(argc >= 3);
    open_context(argv[1], SIDE, SIDE);
    init();
    if (argc > 3) glDisable(GL_LIGHT0 + atoi(argv[3]));
    draw();
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    REQUIRE(glGetError() == GL_NO_ERROR);
#ifdef GLPICK
    REQUIRE(!glpickGetUnhandledCall(0));
#endif
    FILE *file = fopen(argv[2], "wb");
    REQUIRE(file && fwrite(pixels, sizeof pixels, 1, file) && !fclose(file));
    return 0;
}
