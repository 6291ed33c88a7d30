/* A program with no OpenGL, which uses dlsym and starts a child. Built with WRAPPER, it is a
 * library that wraps a function of the C library. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>

#include "context.h"

#ifdef WRAPPER
pid_t getppid(void) {
    pid_t (*next)(void) = dlsym(RTLD_NEXT, "getppid");
    /* A search that started from the preloaded library would come back here. */
    Dl_info found;
    REQUIRE(dladdr(next, &found) && strstr(found.dli_fname, "libc.so"));
    return -1;
}
#else
int main(void) {
    REQUIRE(getppid() == -1);
    REQUIRE(dlsym(RTLD_DEFAULT, "glob") && !dlerror());
    REQUIRE(!dlsym(RTLD_DEFAULT, "glBegin") && dlerror());
    REQUIRE(!dlsym(dlopen(NULL, RTLD_NOW), "glXGetProcAddress") && dlerror());
    REQUIRE(!dlopen("libGL.so.1", RTLD_NOW | RTLD_NOLOAD));
    return system("echo child");
}
#endif
