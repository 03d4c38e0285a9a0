#!/bin/sh
# Starts and stops a Slurm of one node, to test with. It keeps all that it has in one folder, runs as
# whoever starts it, and needs neither systemd nor cgroups. Its two GPUs are stand-ins.
#
#   sh tools/local-slurm.sh start DIR [SETTING...]   each SETTING is a line of slurm.conf
#   export SLURM_CONF=DIR/slurm.conf
#   sh tools/local-slurm.sh stop DIR
set -eu

PATH=$PATH:/usr/sbin:/sbin

fail() {
	echo "$*" >&2
	exit 1
}

# await SECONDS COMMAND... repeats the command until it succeeds.
await() {
	tries=$(($1 * 10))
	shift
	until "$@"; do
		tries=$((tries - 1))
		[ "$tries" -gt 0 ] || return 1
		sleep 0.1
	done
}

# It lies below the ports that Linux gives to outgoing connections.
free_port() {
	while :; do
		port=$((10000 + $(od -An -N2 -tu2 /dev/urandom) % 20000))
		grep -qs ":$(printf %04X "$port") " /proc/net/tcp /proc/net/tcp6 || [ "$port" = "${1:-}" ] || break
	done
	echo "$port"
}

configure() {
	controller_port=$(free_port)
	cat >"$dir/slurm.conf" <<-END
		ClusterName=myriad
		SlurmctldHost=localhost(127.0.0.1)
		SlurmctldPort=$controller_port
		SlurmdPort=$(free_port "$controller_port")
		CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
		SlurmUser=$(id -un)
		SlurmdUser=$(id -un)
		AuthType=auth/munge
		CredType=cred/munge
		AuthInfo=socket=$dir/munge.socket
		StateSaveLocation=$dir/state
		SlurmdSpoolDir=$dir/spool
		SlurmctldPidFile=$dir/slurmctld.pid
		SlurmdPidFile=$dir/slurmd.pid
		PlugStackConfig=$dir/plugstack.conf
		MailProg=/bin/true
		MpiDefault=none
		ProctrackType=proctrack/linuxproc
		TaskPlugin=task/none
		JobAcctGatherType=jobacct_gather/none
		SelectType=select/cons_tres
		SelectTypeParameters=CR_CPU
		SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
		SlurmdParameters=config_overrides
		ReturnToService=2
		KillWait=2
		GresTypes=gpu
		NodeName=stand-in NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=4 Gres=gpu:2
		PartitionName=main Nodes=stand-in Default=YES State=UP
	END
	[ $# -eq 0 ] || printf '%s\n' "$@" >>"$dir/slurm.conf"
	# Slurm counts a GPU only if it has a device's file.
	printf 'Name=gpu File=%s\n' /dev/null /dev/zero >"$dir/gres.conf"
}

# launch NAME ARGS... starts a daemon, which stays in the foreground of a session of its own.
launch() {
	setsid "$@" </dev/null >"$dir/$1.log" 2>&1 &
	echo $! >"$dir/$1.started"
}

node_is_idle() { [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ]; }

queue_is_empty() { [ -z "$(squeue --noheader 2>/dev/null)" ]; }

# A process that has ended, or another with its number, does not have this folder in its environment.
has_ended() { ! grep -qszxF "SLURM_CONF=$SLURM_CONF" "/proc/$1/environ"; }

start() {
	for program in munged slurmctld slurmd sbatch; do
		command -v $program >/dev/null || fail "$program is missing. On Debian: apt install munge slurmctld slurmd slurm-client"
	done
	[ -z "$(ls -A "$dir")" ] || fail "$dir is not empty"
	trap 'stop; tail -n 20 "$dir"/*.log >&2' EXIT
	mkdir "$dir/state" "$dir/spool"
	configure "$@"
	(umask 077 && head -c 128 /dev/urandom >"$dir/munge.key")
	# Without --force, it refuses a folder that other users cannot enter.
	launch munged --foreground --force --socket="$dir/munge.socket" --key-file="$dir/munge.key" \
		--pid-file="$dir/munged.pid" --seed-file="$dir/munged.seed" --origin=127.0.0.1
	await 30 test -S "$dir/munge.socket" || fail "munged did not start"
	launch slurmctld -D
	await 30 grep -q 'Running as primary' "$dir/slurmctld.log" || fail "slurmctld did not start"
	launch slurmd -D -N stand-in
	await 30 node_is_idle || fail "slurmd did not start"
	trap - EXIT
}

stop() {
	if [ -f "$dir/slurmd.started" ] && ! has_ended "$(cat "$dir/slurmctld.started")"; then
		scancel --user="$(id -un)" || true
		await 10 queue_is_empty || true
	fi
	for daemon in slurmd slurmctld munged; do
		[ -f "$dir/$daemon.started" ] || continue
		pid=$(cat "$dir/$daemon.started")
		has_ended "$pid" || kill "$pid" || true
		await 10 has_ended "$pid" || kill -s KILL "$pid"
		rm "$dir/$daemon.started"
	done
}

case "${1:-}:${2:+given}" in
start:given) mkdir -p -- "$2" ;;
stop:given) ;;
*) fail "usage: $0 start DIR [SETTING...] | stop DIR" ;;
esac
action=$1
dir=$(realpath -e -- "$2")
shift 2
case $dir in
*[!A-Za-z0-9/._-]*) fail "$dir: Slurm's settings need a path of letters, digits, and / . _ -" ;;
esac
export SLURM_CONF="$dir/slurm.conf"
"$action" "$@"
