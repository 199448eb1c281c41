# shellcheck shell=sh
# A suggested command can be pasted into a shell, whatever the file is called.
. "$(dirname "$0")/common"

use fugitive
mkdir "it's \$here"
ln -s "$build/fugitive" "it's \$here/fugitive"

# shellcheck disable=SC2016 # the names hold what looks like shell code
for format in 'a b' "it's" 'a\\$(touch MARK)' '`touch MARK`' 'a\\";touch MARK;#' 'a\\b' 'wow!x' \
    -x '-x y' '~' 'a=b' '*' '{a,b}' '%%s' 'a\tb' '\033[2J!x' '\353\257\270' '\271\314' 'a\nb' '-\n\n'; do
    name=$(bytes "$format." ) && name=${name%.}
    cp clean "./$name"
    echo '#1 9' | "./it's \$here/fugitive" --check -- "$name" - 2>verdict
    ! tr -d '\n' <verdict | grep -q '[[:cntrl:]]' || fail "$format: a control byte is printed"
    for shell in sh bash; do
        command -v $shell >/dev/null || continue
        # History expansion is what makes ! special at a prompt.
        { [ $shell = sh ] || echo 'set -H -o history'; } >pasted
        sed -n 's/^see it: //p' verdict >>pasted
        HISTFILE=/dev/null $shell <pasted 2>&1 | grep -q '^#1 3$' || fail "$shell: $(cat pasted)"
    done
    [ ! -e MARK ] || fail "$format ran as a command"
    rm -f "./$name" MARK
done
