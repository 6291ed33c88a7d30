# The programs that test_wine.py runs. It takes glpick as a user's project would.
cmake_minimum_required(VERSION 3.21)
project(glpick_windows_tests C CXX)

get_filename_component(top "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)
include(FetchContent)
FetchContent_Declare(glpick SOURCE_DIR "${top}")
FetchContent_MakeAvailable(glpick)

add_compile_options(-Wall -Wextra -Werror)
add_link_options(-static)
include_directories("${top}/tests/c_programs")

function(program name source library)
  add_executable(${name} "${top}/${source}")
  target_link_libraries(${name} PRIVATE opengl32 glu32 ${library})
  if(library)
    target_compile_definitions(${name} PRIVATE GLPICK)
  endif()
endfunction()

foreach(name records geometry drawing host pickers)
  program(${name} tests/c_programs/rules/${name}.c glpick::glpick)
endforeach()
program(fonts tests/windows/fonts.c glpick::glpick)
program(scenes tests/c_programs/scenes.c glpick::glpick)
program(scenes_driver tests/c_programs/scenes.c "")
program(cubes examples/c/three_cubes_win32.c glpick::static)
program(cubes_driver examples/c/three_cubes_win32.c "")
program(loaders tests/windows/loaders.cpp glpick::static)
add_custom_command(TARGET scenes POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_RUNTIME_DLLS:scenes> $<TARGET_FILE_DIR:scenes> COMMAND_EXPAND_LISTS)

add_library(bcryptprimitives SHARED bcryptprimitives.c)
set_target_properties(bcryptprimitives PROPERTIES PREFIX "")
