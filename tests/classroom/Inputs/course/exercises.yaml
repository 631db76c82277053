# An answer here is a shell script, so that a test can try in one line what a
# learner's native code could.
format: 1
exercises:
- name: script
  title: Print the number
  chapter: "2"
  kind: assembly
  time: 1 minute
  editable: [src/Answer.sh]
  starter: [{from: cat "$IN/number", with: echo 0}]
  wrong: [{from: cat "$IN/number", with: echo 42}]
  prepare: cp "$FILE" "$IN/number"
  steps: [{yours: sh src/Answer.sh}]
  reference: cat "$FILE"
  explore: sh -x src/Answer.sh
  tests:
    - {name: visible, file: visible.txt}
    - {name: "=further, too", file: further.txt, further: true, points: 3}
