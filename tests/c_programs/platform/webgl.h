/* A context of WebGL2, which counts as "es", on the page's canvas. */
#include <emscripten/html5.h>

#define LOADER ((GlpickLoader)emscripten_webgl_get_proc_address)
#define swap_buffers() ((void)0)

static inline void open_driver(const char *kind, int width, int height) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.antialias = 0;
    emscripten_set_canvas_element_size("canvas", width, height);
    REQUIRE(!strcmp(kind, "es"));
    REQUIRE(!emscripten_webgl_make_context_current(emscripten_webgl_create_context("canvas", &attributes)));
}
