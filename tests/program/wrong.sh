# Proof that the generator works: one generated file exposes every fault in tests/wrong, whatever
# the seed. And each sample catches the mistake that it is named for.
. "$(dirname "$0")/common"

# solves FAULT...    a second of CPU time is plenty, except for a solver that tries every path
solves() { (ulimit -t 1 && exec "wrong_$program" "$@"); }

# exposes FAULT...    --check must refuse the output; for a tie it only leaves a note
exposes() {
    solves "$@" <in.txt 2>/dev/null | $program --check in.txt - 2>verdict
    case $?:$1 in
    [12]:*) ;;
    0:tie_*) grep -q 'not ours' verdict || fail "$program --generate $seed has no tie" ;;
    *) fail "$program --generate $seed misses $*" ;;
    esac
}

for program in fugitive dmaze; do
    for seed in 1 2 3 4 5; do
        whole || [ $seed = 1 ] || continue
        $program --generate $seed >in.txt
        "wrong_$program" <in.txt | expect 0 '' 'right: 50 of 50 * passed*' $program --check in.txt -
        # These need the hardest cases, which only --try adds.
        for fault in $(faults_of $program | grep -Ev 'slow_on_ties|wide_queue|ring_of_100|route_of_2'); do exposes "$fault"; done
    done

    caught=0
    for fault in $(faults_of $program); do
        sample=$top/samples/$program/$fault
        [ -e "$sample.in" ] || continue
        caught=$((caught + 1))
        "wrong_$program" <"$sample.in" | cmp -s - "$sample.out" || fail "$fault: with no fault"
        solves "$fault" <"$sample.in" 2>/dev/null | cmp -s - "$sample.out" && fail "$fault: not caught"
    done
    [ $caught -ge 10 ] || fail "$program: only $caught samples have a fault of their name"
done

# Each entry of a table of joins, flipped. Shape 0 has no row there, since nobody stands on it.
program=fugitive
for seed in 1 2 3; do
    whole || [ $seed = 1 ] || continue
    fugitive --generate $seed >in.txt
    for from in 1 2 3 4 5 6 7; do
        for side in 0 1 2 3; do
            for to in 0 1 2 3 4 5 6 7; do exposes join $from $side $to; done
        done
    done
done
