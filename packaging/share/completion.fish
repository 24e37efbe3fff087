complete -c labgate -a '(labgate complete -- (commandline -opc)[2..] (commandline -ct | string collect --allow-empty))'
