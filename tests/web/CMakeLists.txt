# The programs that test_programs.py runs in a browser.
add_custom_target(web_tests)
foreach(source scenes rules/records rules/geometry rules/drawing rules/pickers)
  get_filename_component(name ${source} NAME)
  add_executable(${name} "${top}/tests/c_programs/${source}.c")
  target_include_directories(${name} PRIVATE "${top}/tests/c_programs")
  target_link_libraries(${name} PRIVATE glpick::glpick)
  # Without the optimizer, a link takes seconds.
  target_link_options(${name} PRIVATE -O0 -sASSERTIONS=0 -sEXPORT_ES6 -sENVIRONMENT=web -sEXIT_RUNTIME
    -sEXPORTED_RUNTIME_METHODS=ENV)
  add_dependencies(web_tests ${name})
endforeach()
configure_file(blank.html blank.html COPYONLY)
