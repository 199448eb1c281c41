# Both programs against solvers that use other algorithms, on seeded random cases.
. "$(dirname "$0")/common"

# compare PROGRAM SEED COUNT LEAST MOST
compare() {
    random_cases "$@" >in.txt && "naive_$1$large" <in.txt >expected || fail "no cases for $*"
    "$1" in.txt | cmp - expected || fail "$*: from a file"
    cat in.txt | "$1" | cmp - expected || fail "$*: through a pipe"
    sed 's/$/ /' in.txt | "$1" | cmp - expected || fail "$*: with trailing spaces"
    tr ' ' '\t' <in.txt | "$1" | cmp - expected || fail "$*: with tabs, which no fast path takes"
}

# Mazes past the judge's size.
large=_40
compare dmaze 3 150 17 40

large=
compare fugitive 1 5000 1 7
compare fugitive 2 1500 5 50
compare dmaze 2 2000 4 9
compare dmaze 1 5000 1 4

# That last batch must really hold loops and ties.
grep -Eq '^  (\([0-9],[0-9]\)) .* \1$' expected || fail 'no loop among the mazes'
wrong_dmaze tie_follows_sign_order <in.txt | cmp -s - expected && fail 'no tie among the mazes'
exit 0
