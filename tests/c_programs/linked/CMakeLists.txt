cmake_minimum_required(VERSION 3.16)
project(around C)

find_package(glpick 0.1 REQUIRED)
add_executable(around around.c)
target_include_directories(around PRIVATE ..)
target_link_libraries(around PRIVATE EGL GL glpick::gl)
