# Read by ctest, in the build folder: makes a test of each case that the executable lists.
execute_process(COMMAND ./rforest_tests --list_content
  ERROR_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL " *[A-Za-z0-9_]+" lines "${listing}")
foreach(line IN LISTS lines)
  string(STRIP ${line} name)
  if(name STREQUAL line)
    set(suite ${name})
  else()
    add_test(${suite}/${name} ./rforest_tests --run_test=${suite}/${name})
  endif()
endforeach()
