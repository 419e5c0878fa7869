cmake_minimum_required(VERSION 3.16)
project(solve LANGUAGES C)

find_package(mazesolve 0.1 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE mazesolve::mazesolve)
