# Joins the page's sources into one HTML file, as a C++ string literal in OUTPUT.
# The modules, in the order of MODULES, become one by losing their imports: so no
# two may use one name at their top level.

set(folder "${CMAKE_CURRENT_LIST_DIR}/page")
file(READ "${folder}/index.html" page)
file(READ "${folder}/frame.css" frame)
file(READ "${folder}/views.css" views)
foreach(module IN LISTS MODULES)
  file(READ "${module}" text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(APPEND script "${text}")
endforeach()
string(REPLACE "/* %STYLE% */" "${frame}${views}" page "${page}")
string(REPLACE "/* %SCRIPT% */" "${script}" page "${page}")
file(WRITE "${OUTPUT}" "R\"page(${page})page\"\n")
