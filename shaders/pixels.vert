// A rectangle in window coordinates for each instance, as a strip of two triangles.

// From window coordinates to normalized device coordinates: a scale in xy, and an offset in zw.
uniform vec4 to_device;

// The left, bottom, right and top edges.
layout(location = 0) in vec4 area;
layout(location = 1) in vec4 colour;
layout(location = 2) in float depth;
layout(location = 3) in uvec4 lower_bits;
layout(location = 4) in uvec4 upper_bits;

flat out vec2 corner;
flat out vec4 raster_colour;
flat out float raster_depth;
flat out uvec4 lower_rows;
flat out uvec4 upper_rows;

void main() {
    corner = area.xy;
    raster_colour = colour;
    raster_depth = depth;
    lower_rows = lower_bits;
    upper_rows = upper_bits;
    vec2 window = vec2((gl_VertexID & 1) == 0 ? area.x : area.z, gl_VertexID < 2 ? area.y : area.w);
    gl_Position = vec4(window * to_device.xy + to_device.zw, 0.0, 1.0);
}
