# Completion of myriad for fish. It asks the program at each Tab.

function __myriad_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    set -l answer ($program complete -- $words[2..] "$typed" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]*=' "$typed")

    string join \n -- "$flag"$answer[2..]
    # Fish lists files, after any --flag=, for a command that it does not know.
    switch "$answer[1]"
        case paths:files
            complete -C "__myriad_paths $typed"
        case paths:folders
            complete -C "__myriad_paths $typed" | string match -- '*/'
    end
end

complete -c myriad -f -a '(__myriad_complete)'
complete -c myriad-headless -f -a '(__myriad_complete)'
