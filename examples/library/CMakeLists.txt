cmake_minimum_required(VERSION 3.16)
project(solve LANGUAGES C)

find_package(mazesolve 0.2 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE mazesolve::mazesolve)

add_executable(play play.c)
target_link_libraries(play PRIVATE mazesolve::mazesolve)
