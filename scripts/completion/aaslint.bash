# shellcheck shell=bash
# Completion for aaslint. It asks the program for its commands, options and rules, so it is never out of date.

_aaslint() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} commands help choices=
  commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  [[ $COMP_CWORD -gt 1 && $'\n'$commands$'\n' == *$'\n'"$command"$'\n'* ]] || command=check
  help=$("$program" "$command" --help)

  if [[ $previous =~ ^--[a-z-]+$ && $help == *"$previous WORD"* ]]; then
    choices=$(sed -n "s/^  $previous WORD.*: //p" <<<"$help" | tr '|' ' ')
  elif [[ $word == -* ]]; then
    choices=$(grep -oP '^  (-\w,)?\K--[a-z-]+' <<<"$help")
  elif [[ $previous == --ignore || $previous == --accept || $previous == rules ]]; then
    choices=$("$program" rules | grep -o '^[a-z][a-z-]*')
  elif [[ $COMP_CWORD -eq 1 ]]; then
    choices=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _aaslint aaslint
