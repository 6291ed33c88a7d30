// The fixed-function fragment stage, in the order of OpenGL 2.1, chapters 3 and 4.

// The value of LOGIC_OP for which blending needs a white fragment.
const int INVERT = 0x150A;

layout(location = 0) out vec4 colour;

void main() {
    colour = fogged(with_secondary(textured(primary())));
    colour.a *= line_coverage();
    if (is_cut() || is_beside_point() || is_line_gap() || is_polygon_gap()) discard;
    if (fails_alpha_test(colour.a)) discard;
    if (LOGIC_OP == INVERT) colour = vec4(1.0);
}
