_labgate() {
    mapfile -t COMPREPLY < <(labgate complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _labgate labgate
