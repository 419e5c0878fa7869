# Makes the one script mazesolve-judge, by putting each part in place of the line of main.sh that
# reads it.
set(judge ${PROJECT_BINARY_DIR}/mazesolve-judge)

function(join_judge)
    file(READ src/judge/main.sh script)
    file(GLOB parts src/judge/*.sh)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parts})
    foreach(part ${parts})
        get_filename_component(name ${part} NAME)
        file(READ ${part} text)
        string(REPLACE ". ./${name}\n" "${text}\n" script "${script}")
    endforeach()

    # Before CMake 3.20 only file(COPY) can set permissions. It skips a file whose time is within a
    # second of the old copy's, so that copy goes first.
    set(joined ${PROJECT_BINARY_DIR}/CMakeFiles/mazesolve-judge)
    file(WRITE ${joined} "${script}")
    file(REMOVE ${judge})
    file(COPY ${joined} DESTINATION ${PROJECT_BINARY_DIR} FILE_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()

join_judge()
