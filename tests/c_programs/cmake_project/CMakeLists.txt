cmake_minimum_required(VERSION 3.16)
project(viewer CXX)

find_package(glpick 0.1 REQUIRED)

add_executable(shared viewer.cpp)
target_link_libraries(shared PRIVATE glpick::glpick)

add_executable(static viewer.cpp)
target_link_libraries(static PRIVATE glpick::static)
