/* A GLUT window with a shape of GLUT's on the left and one of GLU's on the right. It prints the
 * name under each click. */
#include <GL/glut.h>
#include <stdio.h>

static GLuint ball;

static void scene(void) {
    glOrtho(-2, 2, -1, 1, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    glTranslatef(-1, 0, 0);
    glLoadName(1);
    glColor3f(1, 0, 0);
    glutSolidCube(1);
    glTranslatef(2, 0, 0);
    glLoadName(2);
    glColor3f(0, 1, 0);
    glCallList(ball);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT);
    scene();
    glutSwapBuffers();
}

static void mouse(int button, int state, int x, int y) {
    GLuint records[16];
    GLint viewport[4];
    if (button != GLUT_LEFT_BUTTON || state != GLUT_DOWN) return;
    glGetIntegerv(GL_VIEWPORT, viewport);
    glSelectBuffer(16, records);
    glRenderMode(GL_SELECT);
    glPushName(0);
    gluPickMatrix(x, viewport[3] - y, 3, 3, viewport);
    scene();
    printf("picked %u\n", glRenderMode(GL_RENDER) == 1 ? records[3] : 0);
    fflush(stdout);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE);
    glutInitWindowSize(400, 200);
    glutCreateWindow("two shapes");
    glNewList(ball = glGenLists(1), GL_COMPILE);
    gluSphere(gluNewQuadric(), 0.5, 16, 16);
    glEndList();
    glMatrixMode(GL_PROJECTION);
    glutDisplayFunc(display);
    glutMouseFunc(mouse);
    glutMainLoop();
    return 0;
}
