# Looked for afresh each time, since it may have been removed.
unset(CMOCKA_INCLUDE_DIR CACHE)
unset(CMOCKA_LIBRARY CACHE)
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    message(FATAL_ERROR "cmocka is missing; tests/run installs it")
endif()

# The portable build is the same code with no intrinsics or builtins, with thresholds so small that small
# puzzles reach every branch, and with allocations, reads and writes that a test can make fail.
add_library(faults STATIC support/faults.c)
add_library(portable STATIC ${library_sources} ${program_sources})
target_include_directories(portable PRIVATE ../include ../src)
target_compile_options(portable PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/support/faulty_calls.h)
target_compile_definitions(portable PRIVATE MAZESOLVE_PORTABLE MAZESOLVE_SMALL_THRESHOLDS)
target_link_libraries(portable PUBLIC faults)

add_library(test_support STATIC support/compare.c support/literal.c support/program.c
    support/samples.c)
target_include_directories(test_support PUBLIC . ../include ../src ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY})

function(add_cmocka_test name)
    foreach(library ${ARGN})
        string(REPLACE "_mazesolve_internal" "" test ${name}_${library})
        add_executable(${test}_test ${name}_test.c)
        target_link_libraries(${test}_test PRIVATE test_support ${library})
        add_test(NAME ${test} COMMAND ${test}_test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    endforeach()
endfunction()

foreach(name cases cli framing generate library play reader repair show solve tables test_set verify)
    add_cmocka_test(${name} mazesolve_internal portable)
endforeach()
add_cmocka_test(faults portable)

# A sanitizer reserves terabytes of address space, so it cannot run under a cap.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    set(memory_cap unlimited)
else()
    set(memory_cap 400000)
endif()

function(add_script_test name script)
    add_test(NAME ${name}
        COMMAND sh tests/${script}_test.sh $<TARGET_FILE:mazesolve_program> ${judge} ${ARGN}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_script_test(process process ${memory_cap})

# The game sees only the public headers.
add_executable(play ../examples/library/play.c)
target_link_libraries(play PRIVATE mazesolve)
add_script_test(expected expected $<TARGET_FILE:play> tests/expected)

# These test the judge and the docs, so a sanitizer would find nothing new in them.
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    message(STATUS "With a sanitizer, the tests of the judge and the docs are left out")
else()
    add_script_test(choice choice)
    add_script_test(class class)
    add_script_test(docs docs)
    add_script_test(judge judge)
    add_script_test(judge_expected expected $<TARGET_FILE:play> tests/expected/judge)
    add_script_test(judge_parts judge_parts)
    add_script_test(projects projects)
    add_script_test(zip_names zip_names)
    add_script_test(zips expected $<TARGET_FILE:play> tests/expected/zips zip bsdtar python3)
    # The slowest start first, so that no processor waits at the end.
    set_tests_properties(choice class judge judge_expected projects zips PROPERTIES COST 100)
endif()

# A release that added no function has no C program.
foreach(release 0.1.0 0.2.0 0.3.0 0.4.0 0.5.0 0.6.0 0.7.0 0.8.0 0.9.0)
    set(c_program "")
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/released/${release}/program.c)
        add_executable(program_${release} released/${release}/program.c)
        target_link_libraries(program_${release} PRIVATE mazesolve)
        set(c_program $<TARGET_FILE:program_${release}>)
    endif()
    add_script_test(released_${release} released tests/released/${release} ${c_program})
endforeach()
