cmake_minimum_required(VERSION 3.16)

file(STRINGS include/mazesolve/common.h version_line REGEX "define MAZESOLVE_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(mazesolve
    VERSION ${version}
    DESCRIPTION "Decides three grid puzzles: cursor, platform and frog"
    LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(MAZESOLVE_TESTS "Build the tests, which need cmocka" OFF)
option(MAZESOLVE_INSTALL "Add the rules for installing and packaging" ${top_level})

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
include(GNUInstallDirs)

include(src/sources.cmake)

# The program uses internal functions too, so it takes the library's objects directly.
add_library(mazesolve_objects OBJECT ${library_sources})
target_include_directories(mazesolve_objects PUBLIC include src)
set_target_properties(mazesolve_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(mazesolve $<TARGET_OBJECTS:mazesolve_objects>)
add_library(mazesolve::mazesolve ALIAS mazesolve)
target_include_directories(mazesolve PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(mazesolve PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})

add_library(mazesolve_internal STATIC ${program_sources} $<TARGET_OBJECTS:mazesolve_objects>)
target_include_directories(mazesolve_internal PUBLIC include src)

add_executable(mazesolve_program src/cli/main.c)
target_link_libraries(mazesolve_program PRIVATE mazesolve_internal)
set_target_properties(mazesolve_program PROPERTIES OUTPUT_NAME mazesolve)

if(MAZESOLVE_INSTALL)
    include(src/install/install.cmake)
endif()

if(MAZESOLVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
