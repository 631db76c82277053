---
format:          1
name:            script
title:           Print the number
chapter:         '2'
editable:
  - 'src/Answer.sh'
tests:
  - name:            visible
    file:            visible.txt
    prepare:         'cp "$FILE" "$IN/number"'
    steps:
      - yours:           'sh src/Answer.sh'
    reference:       'cat "$FILE"'
    explore:         'sh -x src/Answer.sh'
hints:
  - Read it.
  - 'Use `cat`.'
...
