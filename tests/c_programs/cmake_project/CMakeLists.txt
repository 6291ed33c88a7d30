cmake_minimum_required(VERSION 3.16)
project(viewer CXX)

add_executable(viewer viewer.cpp)
# The lines in docs/porting.md.
include(${SNIPPET})

add_executable(static viewer.cpp)
target_link_libraries(static PRIVATE glpick::static)
