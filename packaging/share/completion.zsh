#compdef labgate
compadd -- ${(f)"$(labgate complete -- "${(@)words[2,CURRENT]}" 2>/dev/null)"} || _files
