// The width, stipple and smoothing of lines, from what src/legacy/picture/strokes.rs works out.

// The line's clipped start and end, in window coordinates.
flat VARYING vec4 line_ends;
// How far into the stipple its start is, in pixels.
flat VARYING float line_phase;

#ifdef VERTEX_STAGE

layout(location = 10) in vec4 stroke_ends;
// A shift in normalized device coordinates, and the phase.
layout(location = 11) in vec3 stroke;

void place_stroke() {
    if (STROKES) gl_Position.xy += stroke.xy * gl_Position.w;
    line_ends = stroke_ends;
    line_phase = stroke.z;
}

#else

// The stipple's pattern and its factor, half the width, and 1 if the line is smooth.
uniform vec4 line;

bool is_line_gap() {
    if (!LINE_STIPPLE) return false;
    // An aliased line counts pixels along its major axis.
    vec2 span = line_ends.zw - line_ends.xy;
    vec2 major = abs(span.x) >= abs(span.y) ? vec2(sign(span.x), 0.0) : vec2(0.0, sign(span.y));
    vec2 axis = line.w == 0.0 ? major : normalize(span);
    float count = line_phase + max(dot(gl_FragCoord.xy - line_ends.xy, axis) + 1.0 / 512.0, 0.0);
    return (int(line.x) >> (int(count) / int(line.y) & 15) & 1) == 0;
}

// The share of a pixel that the line's rectangle covers, as if the two were aligned.
float line_coverage() {
    if (!LINE_COVERAGE) return 1.0;
    vec2 span = line_ends.zw - line_ends.xy, along = normalize(span);
    vec2 offset = gl_FragCoord.xy - 0.5 * (line_ends.xy + line_ends.zw);
    vec2 away = abs(vec2(dot(offset, along), offset.y * along.x - offset.x * along.y));
    vec2 shares = clamp(vec2(0.5 * length(span), line.z) + 0.5 - away, 0.0, 1.0);
    return shares.x * shares.y;
}

#endif
