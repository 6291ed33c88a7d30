# The page, in site/ of the build folder: `make web`.
cmake_minimum_required(VERSION 3.16)
project(glpick_web C)

get_filename_component(top "${CMAKE_CURRENT_SOURCE_DIR}/.." ABSOLUTE)
add_subdirectory("${top}" glpick)
add_compile_options(-Wall -Wextra -Werror)
add_compile_definitions(GLPICK)

# The examples are compiled as they are, with a few of their calls led through page.c.
add_executable(page page.c)
foreach(name three_cubes robot_arm)
  target_sources(page PRIVATE "${top}/examples/c/${name}.c")
  set_source_files_properties("${top}/examples/c/${name}.c" PROPERTIES COMPILE_DEFINITIONS
    "main=${name}_main;glpick_glRenderMode=page_render_mode;glpick_gluPickMatrix=page_pick_matrix;glutKeyboardFunc=page_keyboard_func")
endforeach()
target_link_libraries(page PRIVATE glpick::glpick)
target_link_options(page PRIVATE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sINVOKE_RUN=0
  -sEXPORTED_RUNTIME_METHODS=callMain)
set_target_properties(page PROPERTIES OUTPUT_NAME programs RUNTIME_OUTPUT_DIRECTORY site)
foreach(file index.html page.css page.js)
  configure_file(${file} site/${file} COPYONLY)
endforeach()
# The page shows each port's diff, which it makes of the source.
foreach(name three_cubes robot_arm)
  configure_file("${top}/examples/c/${name}.c" site/${name}.c COPYONLY)
endforeach()

add_subdirectory("${top}/tests/web" tests EXCLUDE_FROM_ALL)
