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
    expect 0 "$answer$answer$answer" '' $program clean - clean <clean
    echo 1 2 3 >bad
    expect_line 1 "$answer" "$program: bad:*" $program clean bad clean
    expect_line 1 "$answer" "$program: absent: cannot open: *" $program clean absent clean
    cat clean clean | expect 0 "$answer" '' $program
    expect_line 1 '' "$program: absent: cannot open: *" $program absent
    expect_line 1 '' "$program: two\\\\x0Alines: cannot open: *" $program "$(printf 'two\nlines')"
    expect_line 1 '' "$program: .: cannot *" $program .

    for words in --nope -x '--extract 1 a b' '--draw --generate' '--draw a b' '--judge swea' --judge \
        '--cases 5' '--generate x' '--generate -1' '--generate 18446744073709551616' \
        '--generate 1 2' '--generate --cases' '--generate --cases 0' '--generate --cases=2147483648' \
        --extract '--extract 0' '--extract 2-1' '--extract 1-' '--extract clean' '--extract 1x' \
        '--seconds 1'; do
        expect_line 2 '' "$program: *; try --help" $program $words
    done
    for words in --check '--check clean' '--check - -' '--check a b c d e' '--nope --check a b' \
        --try --try= '--try a --draw' '--try a --seconds 0' '--try a --seconds 1.5'; do
        expect_line 3 '' "$program: *; try --help" $program $words
    done
done
expect_line 2 '' 'fugitive: unknown option "--judge=uva"*' fugitive --judge=uva
dmaze --help | grep -q -e '--check and --try take either' || fail 'the help on --judge'
