# The command line.
. "$(dirname "$0")/common"

for program in fugitive dmaze; do
    use $program
    expect 0 "$answer" '' $program - <clean
    cp clean ./--odd && expect 0 "$answer" '' $program -- --odd
    expect 0 "$program $VERSION\n" '' $program --version
    for option in --help -h; do
        expect 0 '*' '' $program clean $option
        grep -q "^usage: $program" out && grep -q -e --generate out || fail "$program $option"
    done
    expect_line 1 '' "$program: absent: cannot open: *" $program absent
    expect_line 1 '' "$program: two\?lines: cannot open: *" $program "$(printf 'two\nlines')"
    expect_line 1 '' "$program: .: cannot *" $program .

    for words in --nope -x 'clean clean' '--draw --generate' '--draw a b' '--judge swea' --judge \
        '--cases 5' '--generate x' '--generate -1' '--generate 18446744073709551616' \
        '--generate 1 2' '--generate --cases' '--generate --cases 0' '--generate --cases=2147483648' \
        --extract '--extract 0' '--extract 2-1' '--extract 1-' '--extract clean' '--extract 1x' \
        '--seconds 1'; do
        expect_line 2 '' "$program: *; try --help" $program $words
    done
    for words in --check '--check clean' '--check - -' '--check a b c d e' '--nope --check a b' \
        --try --try= '--try a b c' '--try a --draw' '--try a --seconds 0' '--try a --seconds 1.5'; do
        expect_line 3 '' "$program: *; try --help" $program $words
    done
done
expect_line 2 '' 'fugitive: unknown option "--judge=uva"*' fugitive --judge=uva
