#include "try/report.h"

#include <string.h>

/* More evidence, which needs no further run. */
enum {
    SLOW = TRY_EVIDENCE_END,   /* and it was not seen to be idle */
    SMALL = SLOW << 1,         /* too small an input for any search to be slow */
    OVERSIZE = SLOW << 2,      /* a FILE past the judge's limits */
    AT_END = SLOW << 3,        /* it crashes or hangs, perhaps only on reaching the closing word */
    SPEAKS = SLOW << 4,        /* it has stderr, prints without end, or waits */
    SILENT = SLOW << 5,        /* it printed nothing */
    EARLIER_FAILS = SLOW << 6, /* it runs to its end, and the fault is not in the last case */
    STOPS = SLOW << 7,         /* it exits with 0, but its output stops early */
    COMMAND = SLOW << 8,       /* it was given as one, not as a source file */
    ALWAYS = SLOW << 9,        /* it fails even the easiest input */
    HEAVY = SLOW << 10,        /* it is SLOW, or runs out of memory */
    ANSWERS = SLOW << 11,      /* all of its results are right */
    EXPLAINED = TRY_FLAKY | TRY_SLOW_START | TRY_NEEDS_NAME | TRY_NEEDS_SPACING | TRY_STACK,
    NO_GUESS = EXPLAINED | TRY_NEEDS_EARLIER | TRY_HAS_LINE,
    SMALL_BYTES = 400
};

/* A row applies if all that it `needs` was seen, and nothing in `unless` was. */
static const struct {
    unsigned needs, unless;
    const char *words;
    const char *const *detail; /* for a %s in the words */
} table[] = {
    {TRY_NEEDS_SPACING, 0,
     "It passes once this file has tidy spacing, so the spacing is the cause: look at\n"
     "trailing spaces, blank lines and line ends. A judge's files may have them too.\n",
     NULL},
    {TRY_FLAKY, 0, "The failure did not repeat when the same input ran again.\n", NULL},
    {TRY_FLAKY, SLOW | TRY_HAS_LINE,
     "Look for memory that is never set, or an index past the end of an array.\n", NULL},
    {TRY_STACK, 0,
     "Make a large local array static or global, or turn deep recursion into a loop.\n", NULL},
    {TRY_NEEDS_NAME, 0,
     "The name matters: it passes when named \"%s\". Look at how names are read.\n",
     &problem.plain_name},
    {TRY_SLOW_START, 0,
     "Even the smallest input takes much of the limit, so the time goes to starting.\n", NULL},
    {TRY_SLOW_START | COMMAND, 0,
     "A command such as \"java A.java\" compiles on each run. Give --try the source\n"
     "file alone, and it compiles once.\n",
     NULL},
    {SLOW | OVERSIZE, EXPLAINED | TRY_NEEDS_EARLIER,
     "This input is past the judge's limits, so a right solution may need longer.\n"
     "Allow it more time with --seconds.\n",
     NULL},

    {TRY_NEEDS_EARLIER | EARLIER_FAILS, EXPLAINED, "It takes more than one %s to show this.\n",
     &problem.noun},
    {TRY_NEEDS_EARLIER, EXPLAINED | EARLIER_FAILS,
     "The last one passes alone, so state or unread input is left over between %ss.\n",
     &problem.noun},
    {TRY_NEEDS_EARLIER | STOPS, EXPLAINED | EARLIER_FAILS,
     "Or a return or break ends the program too early.\n", NULL},

    /* No one line shows a search that does too much, so these two come with a line as well. */
    {HEAVY, EXPLAINED | TRY_NEEDS_EARLIER | SMALL | OVERSIZE | AT_END | ALWAYS,
     "Look for repeated work: marking on leaving the queue and not on entering it,\n"
     "trying every path, or searching a list for what has been visited.\n"
     "The judge's data may be gentler.\n",
     NULL},
    {TRY_MEMORY | SMALL, EXPLAINED | TRY_NEEDS_EARLIER | ALWAYS, "Look for %s.\n",
     &problem.endless_list},
    {TRY_MEMORY | ALWAYS, NO_GUESS,
     "Look for a list that keeps growing, endless recursion, or far too large an array.\n", NULL},
    {AT_END, NO_GUESS, "If nothing above explains it, look at how it stops at END.\n", NULL},
    {SLOW | SMALL, NO_GUESS | OVERSIZE,
     "On so small an input, look for a loop or a recursion that never ends.\n", NULL},
    {SLOW | SMALL, NO_GUESS | OVERSIZE | AT_END | TRY_FAILS_ALL, "One cause is %s.\n",
     &problem.endless_loop},
    {SLOW | ALWAYS | SILENT | COMMAND, NO_GUESS,
     "Or the time goes to starting. \"java A.java\" compiles on each run, so give --try\n"
     "the source file alone.\n",
     NULL},

    {ALWAYS, NO_GUESS | SPEAKS | ANSWERS | TRY_MEMORY,
     "Even the easiest input fails, so look at how it reads, and what its variables start as.\n",
     NULL},
    {ALWAYS | SILENT | COMMAND, NO_GUESS | SPEAKS,
     "It may be using files such as input.txt, and not stdin and stdout.\n", NULL},
    {TRY_SAME_OUTPUT | COMMAND, NO_GUESS | SPEAKS | SILENT,
     "It printed the same each time. Does it read a file such as input.txt, and not\n"
     "standard input?\n",
     NULL},
    {ALWAYS | SILENT | STOPS, NO_GUESS | SPEAKS | TRY_MEMORY,
     "Output that is still buffered is lost, unless it calls flush() or close().\n", NULL},
    {ALWAYS | SILENT, NO_GUESS | SPEAKS | TRY_MEMORY | STOPS,
     "A crash or a time-out loses the output that was still buffered.\n", NULL},
};

static unsigned size_of(const cases_batch *batch, bool is_from_file) {
    bool is_oversize = batch->count > PROBLEM_ROUND;
    size_t bytes = 0;
    for (size_t i = 0; i < batch->count && !is_oversize; i++) {
        problem_case *current = cases_solve(NULL, batch->items[i].text);
        is_oversize = problem_is_oversize(current);
        problem_free(current);
        bytes += strlen(batch->items[i].text);
    }
    return is_oversize ? (is_from_file ? OVERSIZE : 0U) : bytes <= SMALL_BYTES ? SMALL : 0U;
}

static unsigned evidence_of(const try_runner *runner, const try_failure *failure) {
    const try_outcome *outcome = &failure->outcome;
    const check_verdict *verdict = &outcome->verdict;
    const bool ran_to_its_end = outcome->kind <= TRY_WRONG;
    const bool is_always = failure->evidence & (TRY_FAILS_ALL | TRY_FAILS_SMALLEST);
    const bool has_answered = verdict->passed == verdict->count || outcome->kind < TRY_WRONG;
    const bool speaks =
        outcome->errors[0] || outcome->kind == TRY_FLOOD || outcome->ending.was_idle;
    return failure->evidence |
           (outcome->kind == TRY_SLOW && !outcome->ending.was_idle ? SLOW | HEAVY : 0U) |
           (failure->evidence & TRY_MEMORY ? HEAVY : 0U) | (is_always ? ALWAYS : 0U) |
           (*problem.closing && !ran_to_its_end && (is_always || has_answered) ? AT_END : 0U) |
           (speaks ? SPEAKS : 0U) | (has_answered ? ANSWERS : 0U) |
           (outcome->output[0] ? 0U : SILENT) |
           (ran_to_its_end && verdict->failure.number != verdict->count ? EARLIER_FAILS : 0U) |
           (ran_to_its_end && verdict->grade == JUDGE_STOPPED ? STOPS : 0U) |
           (runner->copy ? 0U : COMMAND);
}

void try_advise(const try_runner *runner, const try_failure *failure, bool is_from_file,
                text_buffer *text) {
    const unsigned seen = evidence_of(runner, failure) | size_of(&failure->batch, is_from_file);
    for (size_t i = 0; i < sizeof table / sizeof *table; i++)
        if ((seen & table[i].needs) == table[i].needs && !(seen & table[i].unless))
            text_print(text, table[i].words, table[i].detail ? *table[i].detail : "");
}
