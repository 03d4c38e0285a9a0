# Completion of myriad for bash. It asks the program at each Tab.

_myriad() {
	local program=${1/#\~\//$HOME/} typed=$2 words=() word last= paths

	# Bash breaks words at = and :, so join them again.
	for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
		if [[ ${#words[@]} -gt 0 && ($word == [=:] || $last == [=:] && $COMP_LINE == *"$last$word"* && ($word || ${COMP_LINE:COMP_POINT-1:1} != ' ')) ]]; then
			words[${#words[@]} - 1]+=$word
		else
			words+=("$word")
		fi
		last=$word
	done

	COMPREPLY=()
	{
		read -r paths
		while IFS=$'\t' read -r word _; do
			COMPREPLY+=("$word")
		done
	} < <("$program" complete -- "${words[@]}" 2>/dev/null)

	case $paths in
	paths:files) paths=-f ;;
	paths:folders) paths=-d ;;
	*) return 0 ;;
	esac
	# A built-in name is no file, but it needs no quoting either.
	compopt -o filenames 2>/dev/null
	while IFS= read -r word; do
		COMPREPLY+=("$word")
	done < <(compgen "$paths" -- "$typed")
}

complete -F _myriad myriad myriad-headless
