/* Valid as C89 and as C++. The command line puts the headers in front. */
void draw(void) {
    void (*begin)(GLenum) = glBegin;
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    gluSphere(gluNewQuadric(), 1, 8, 8);
    glutSolidCube(1);
    begin(GL_POINTS);
}
