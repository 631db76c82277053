# shellcheck shell=bash
# Bash completion for cpu0 and the cpu0-* commands. The words come from the
# commands' own --help and lists, so they cannot go stale.

shopt -s extglob

# Prints the first word of each line that `cpu0 KIND list` prints.
_cpu0_list() { cpu0 "$1" list | awk '{ print $1 }'; }

# Prints the options in a command's help.
_cpu0_options() {
  "$@" --help | grep -oE '(^|[ [])--?[A-Za-z][-A-Za-z0-9_]*' | tr -d ' ['
}

# Takes the words before the cursor, and prints what the last can become.
_cpu0_choices() {
  local tool=${1##*/} word=${!#} before=" ${*:2:$#-2}"
  [[ "$before " != *' -- '* ]] || return 0
  local kind=word
  [[ $word != -* ]] || kind=option
  case $kind:$tool$before in
  word:*' --chapter' | 'word:cpu0 chapter '@(show|diff|export))
    _cpu0_list chapter
    ;;
  'word:cpu0 exercise '@(start|solution|verify) | 'word:cpu0 grade')
    _cpu0_list exercise
    ;;
  word:*' '@(-mcpu|--mcpu|--cpu)) echo cpu032I cpu032II ;;
  'word:cpu0 ') cpu0 --help | sed -nE 's/^  ([a-z]+)  .*/\1/p' ;;
  'word:cpu0 '+([a-z]))
    cpu0 "$2" --help | sed -nE "/^\$/q; s/.* cpu0 $2 ([a-z][-a-z|]*).*/\1/p" |
      tr '|' ' '
    ;;
  'option:cpu0 ') ;;
  'option:cpu0 '@(run|debug)*)
    _cpu0_options cpu0-clang
    _cpu0_options cpu0-sim
    ;;
  'option:cpu0 '*) _cpu0_options cpu0 "$2" ;;
  option:*) _cpu0_options "$tool" ;;
  esac
  [[ $kind != option ]] || echo --help --version
}

_cpu0() {
  local word words=()
  # Bash splits --chapter=4.1 into three words.
  for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
    [[ $word == = ]] || words+=("$word")
  done
  word=${COMP_WORDS[COMP_CWORD]#=}
  mapfile -t COMPREPLY < <(compgen -W \
    "$(_cpu0_choices "${words[@]}" "$word" 2>/dev/null </dev/null)" -- "$word")
}

# With no choice, Bash completes the names of files.
complete -o default -F _cpu0 cpu0 cpu0-{as,clang,clang++,elf2hex,ld,llc} \
  cpu0-{objdump,opt,sim}
