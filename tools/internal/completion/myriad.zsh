#compdef myriad myriad-headless
# Completion of myriad for zsh. It asks the program at each Tab.

_myriad() {
	local program=${(Q)words[1]/#\~\//$HOME/} line failed=1
	local -a answer described
	answer=("${(@f)$($program complete -- "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)}")
	for line in "${(@)answer[2,-1]}"; do
		described+=("${line/$'\t'/:}")
	done

	compset -P 1 '--*='
	_describe myriad described && failed=0
	case $answer[1] in
	paths:files) _files && failed=0 ;;
	paths:folders) _files -/ && failed=0 ;;
	esac
	return failed
}

# From a folder of fpath, this file is the function's first call. Sourced, it has to register it.
if [[ $funcstack[1] == _myriad ]]; then
	_myriad "$@"
else
	compdef _myriad myriad myriad-headless
fi
