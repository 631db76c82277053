# Writes the Ninja rules that all variants share. Runs in BUILD/runtime; the
# rules run in BUILD/runtime/VARIANT, where $compiler has the variant's options.

set(top "${CMAKE_CURRENT_BINARY_DIR}")

# Sets VARIABLE to the files that match the patterns, less those whose name
# matches the expression after EXCEPT.
function(find_sources variable)
  cmake_parse_arguments(ARG "" "" EXCEPT ${ARGN})
  file(GLOB files RELATIVE "${top}" ${ARG_UNPARSED_ARGUMENTS})
  if(ARG_EXCEPT)
    list(JOIN ARG_EXCEPT "|" names)
    list(FILTER files EXCLUDE REGEX "/(${names})\\.[a-zA-Z]+$")
  endif()
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

macro(begin_rules)
  find_sources(headers cpu0/*/*.h cpu0/include/*/*.h cpu0/include/c++/__*)
  list(TRANSFORM headers PREPEND ../)
  list(JOIN headers " " headers)
  set(rules [[
rule compile
  command = cd $folder && $compiler $flags -c $files
  description = Compiling $folder
rule archive
  command = rm -f $out.new && ../ar qcs $out.new $in && mv $out.new $out
  description = Archiving $out
rule copy
  command = cp $in $out.new && mv $out.new $out
  description = Copying $out
]])
endmacro()

# Compiles FILES with FLAGS into the folder NAME, and adds them to `objects`.
# Starting the compiler takes longer than most of these files do, so each
# process gets BATCH of them.
function(compile name)
  cmake_parse_arguments(ARG "" BATCH "FILES;FLAGS" ${ARGN})
  if(NOT ARG_BATCH)
    set(ARG_BATCH 50)
  endif()
  list(TRANSFORM ARG_FLAGS REPLACE "^-I" "-I../../")
  list(JOIN ARG_FLAGS " " flags)
  list(LENGTH ARG_FILES count)
  set(first 0)
  while(first LESS count)
    list(SUBLIST ARG_FILES ${first} ${ARG_BATCH} batch)
    math(EXPR first "${first} + ${ARG_BATCH}")
    list(TRANSFORM batch REPLACE "^.*/(.*)\\..*$" "${name}/\\1.o"
      OUTPUT_VARIABLE outputs)
    list(APPEND objects ${outputs})
    list(JOIN outputs " " outputs)
    list(JOIN batch " ../" inputs)
    list(JOIN batch " ../../" files)
    string(APPEND rules "build ${outputs}: compile ../${inputs} "
      "| ../../bin/cpu0-clang ${headers}\n"
      "  folder = ${name}\n  flags = ${flags}\n  files = ../../${files}\n")
  endwhile()
  return(PROPAGATE rules objects)
endfunction()

# Archives `objects`, and empties it.
macro(archive name)
  list(JOIN objects " " objects)
  string(APPEND rules "build ${name}: archive ${objects}\n")
  set(objects)
endmacro()

macro(copy from to)
  string(APPEND rules "build ${to}: copy ${from}\n")
endmacro()

macro(end_rules file)
  file(WRITE "${top}/${file}" "${rules}")
endmacro()
