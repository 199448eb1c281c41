/* The words for each verdict, finding and cause, and for how a run ended. */
#include "try/sentences.h"

static const char one_file[] =
    "It needs a header or module that is not in the language's own library.\n"
    "The judge takes one file: paste that code in, or take the line out.\n";

const char *try_verdict_words(try_verdict verdict) {
    static const char *const words[] = {
        [TRY_IS_RIGHT] = "right",
        [TRY_IS_RIGHT_BUT_FOR_SPACING] = "right but for white space",
        [TRY_IS_WRONG] = "wrong answer",
        [TRY_IS_CRASHING] = "crash",
        [TRY_IS_TOO_SLOW] = "too slow",
    };
    return words[verdict];
}

const char *try_finding_words(try_finding_kind kind) {
    static const char *const words[] = {
        [TRY_FOUND_UNSET_VARIABLE] = "it uses a variable that is never set before this use",
        [TRY_FOUND_UNDEFINED] = "undefined behaviour: ",
        [TRY_FOUND_NO_SUCH_ITEM] = "the container has no such item",
        [TRY_FOUND_BAD_INDEX] = "it reads or writes outside an array",
        [TRY_FOUND_BAD_MEMORY] = "it uses memory that is not, or is no longer, its own",
        [TRY_FOUND_ASSIGNMENT] = "the compiler warns of = in a condition; should it be ==?",
        [TRY_FOUND_AND_IN_OR] = "the compiler warns of && inside ||; does the || need brackets?",
        [TRY_FOUND_FULL_STACK] = "the stack runs out, by deep recursion or a large local array",
        [TRY_FOUND_HUGE_ALLOCATION] = "it asks for too much memory",
        [TRY_FOUND_CRASH] = "it crashes here",
        [TRY_FOUND_STOPPED] = "it was here when it was stopped",
    };
    return words[kind];
}

/* The checker may have several things to say about an output. We want only the one for this
 * failure's kind, so we copy that into `only`, and have the checker write it. The others go under
 * "also". */
void try_write_mismatch(const try_diagnosis *diagnosis, text_buffer *text) {
    const try_failure *const failure = &diagnosis->failure;
    const check_verdict *const all = &failure->outcome.check;
    check_verdict only = {0};
    if (failure->kind == TRY_WRONG && all->unreadable) {
        if (failure->outcome.output.lines > 0) /* an empty output has a sentence of its own */
            only.unreadable = all->unreadable;
    } else if (failure->kind == TRY_WRONG) {
        if (!diagnosis->explanation.mistake.replaces_fault) /* a known mistake may say it better */
            only.failure = all->failure;
    } else if (failure->kind == TRY_EXTRA_LINES) {
        only.extra = all->extra;
    } else if (failure->kind == TRY_FORM) {
        only.form = all->form;
    } else if (failure->kind == TRY_SPACING) {
        only.spacing = all->spacing;
        only.grade = JUDGE_SPACING; /* the checker writes about spacing only with this grade */
    }
    check_write_faults(&only, all->count > 1, text);
}

static void write_crash(const try_outcome *outcome, bool has_line, text_buffer *text) {
    const try_death *const death = outcome->exit.death;
    if (!death) {
        const bool has_answered = outcome->check.passed == outcome->check.count;
        text_print(text, "It ended with exit status %ld%s. A judge takes only 0.\n",
                   outcome->exit.status, has_answered ? " after the right answers" : "");
        return;
    }
    text_print(text, "It crashed: %s, exit status %ld.\n", death->name, outcome->exit.status);
    if (!has_line && *death->advice)
        text_print(text, "%s\n", death->advice);
}

static void write_time_out(const try_exit *ended, int seconds, text_buffer *text) {
    const char *const unit = seconds == 1 ? "second" : "seconds";
    if (ended->was_idle)
        text_print(text, "It ran out of time on the clock, with next to no CPU time. Is it waiting "
                         "for something?\n");
    else if (ended->stalled)
        text_print(
            text, "It used up the time on the clock that goes with a limit of %d %s of CPU time.\n",
            seconds, unit);
    else
        text_print(text, "It used up the limit of %d %s of CPU time.\n", seconds, unit);
}

void try_write_end(const try_diagnosis *diagnosis, try_limits limits, text_buffer *text) {
    const try_failure *const failure = &diagnosis->failure;
    const try_shortage shortage = diagnosis->explanation.shortage;
    const bool has_line = try_has_line(&diagnosis->explanation.lines);
    if (shortage == TRY_SHORT_OF_STACK)
        text_print(text, "It ran into our limit of %d MB of stack, which stands for the judge's.\n",
                   limits.stack_megabytes);
    else if (shortage == TRY_SHORT_OF_MEMORY)
        text_print(
            text,
            "It asked for more than our limit of %d MB of memory, which stands for the judge's.\n",
            limits.memory_megabytes);
    else if (failure->kind == TRY_CRASH)
        write_crash(&failure->outcome, has_line, text);
    else if (failure->kind == TRY_SLOW)
        write_time_out(&failure->outcome.exit, limits.cpu_seconds, text);
    else if (failure->kind == TRY_FLOOD)
        text_print(text, "It printed megabytes.%s\n",
                   has_line ? "" : " Look for debug output, or a loop that never ends.");
}

#define NEVER_ENDS "On so small an input, look for a loop or a recursion that never ends.\n"
#define STARTS_SLOWLY                                                                              \
    "Even the smallest input takes much of the limit, so the time goes to starting.\n"
#define GIVE_THE_SOURCE                                                                            \
    "A command such as \"java A.java\" compiles on each run. Give --try the source\n"              \
    "file alone, and it compiles once.\n"
#define NAME_MATTERS "The name matters: it passes when named \"%s\". Look at how names are read.\n"
#define LEFT_OVER "The last one passes alone, so state or unread input is left over between %ss.\n"
#define SAME_OUTPUT "It printed the same for every input that was tried.\n"

void try_write_cause(const try_explanation *explanation, text_buffer *text) {
    switch (explanation->cause) {
    case TRY_NO_CAUSE:
        break;
    case TRY_CAUSE_FLAKY:
        text_print(text, "The failure did not repeat when the same input ran again.\n");
        break;
    case TRY_CAUSE_FILE_SPACING:
        text_print(
            text,
            "It passes once this file has tidy spacing, so the spacing is the cause: look at\n"
            "trailing spaces, blank lines and line ends. A judge's files may have them too.\n");
        break;
    case TRY_CAUSE_OWN_MODULE:
        text_print(text, "%s", one_file);
        break;
    case TRY_CAUSE_SMALL_STACK:
        text_print(
            text,
            "Make a large local array static or global, or turn deep recursion into a loop.\n");
        break;
    case TRY_CAUSE_LARGE_ARRAY:
        text_print(text,
                   "Look for far too large an array, or a list that keeps growing. Here memory "
                   "counts\nwhen it is asked for; the judge may count only what is used.\n");
        break;
    case TRY_CAUSE_KNOWN_MISTAKE:
        text_print(text, "%s", explanation->mistake.text);
        break;
    case TRY_CAUSE_SLOW_START:
        text_print(text, STARTS_SLOWLY);
        break;
    case TRY_CAUSE_COMPILING:
        text_print(text, STARTS_SLOWLY GIVE_THE_SOURCE);
        break;
    case TRY_CAUSE_OVERSIZE_FILE:
        text_print(text, "This input is past the judge's limits, so a right solution may need "
                         "longer.\nAllow it more time with --seconds.\n");
        break;
    case TRY_CAUSE_NAME:
        text_print(text, NAME_MATTERS, problem.plain_name);
        break;
    case TRY_CAUSE_NUMBER_AS_NAME:
        text_print(text,
                   NAME_MATTERS "It starts with a digit, so look also at the 0 that closes the %s "
                                "before it:\nread that 0 alone, and no second number with it.\n",
                   problem.plain_name, problem.noun);
        break;
    case TRY_CAUSE_SEVERAL_CASES:
        text_print(text, "It takes more than one %s to show this.\n", problem.noun);
        break;
    case TRY_CAUSE_LEFT_OVER:
        text_print(text, LEFT_OVER, problem.noun);
        break;
    case TRY_CAUSE_LEFT_OVER_OR_RETURN:
        text_print(text, LEFT_OVER "Or a return or break ends the program too early.\n",
                   problem.noun);
        break;
    case TRY_CAUSE_CLOSING_WORD:
        text_print(text, "If nothing above explains it, look at how it stops at END.\n");
        break;
    case TRY_CAUSE_REPEATED_WORK:
        text_print(
            text,
            "Look for repeated work: marking on leaving the queue and not on entering it,\n"
            "%s, trying every path,\n"
            "or searching a list for what has been visited. The judge's data may be gentler.\n",
            problem.repeated_work);
        break;
    case TRY_CAUSE_ENDLESS:
        text_print(text, NEVER_ENDS);
        break;
    case TRY_CAUSE_TYPICAL_LOOP:
        text_print(text, NEVER_ENDS "One cause is %s.\n", problem.endless_loop);
        break;
    case TRY_CAUSE_ENDLESS_GROWTH:
        text_print(text,
                   NEVER_ENDS "One cause is a search that never marks what it has visited.\n");
        break;
    case TRY_CAUSE_ENDLESS_OR_COMPILING:
        text_print(text, NEVER_ENDS "Or the time goes to starting.\n" GIVE_THE_SOURCE);
        break;
    case TRY_CAUSE_NOT_FLUSHED:
        text_print(text,
                   "Output that is still buffered is lost, unless it calls flush() or close().\n");
        break;
    case TRY_CAUSE_USES_FILES:
        text_print(text, "It may be using files such as input.txt, and not stdin and stdout.\n");
        break;
    case TRY_CAUSE_SAME_OUTPUT:
        text_print(text, SAME_OUTPUT);
        break;
    case TRY_CAUSE_SAME_OUTPUT_FROM_FILE:
        text_print(text, SAME_OUTPUT "Does it read a file such as input.txt, and not stdin?\n");
        break;
    }
}

void try_write_trouble(source_trouble trouble, text_buffer *text) {
    switch (trouble) {
    case SOURCE_PLAIN_ERRORS:
        break;
    case SOURCE_OWN_HEADER:
        text_print(text, "%s", one_file);
        break;
    case SOURCE_NO_ALL_IN_ONE_HEADER:
        text_print(text,
                   "This compiler lacks bits/stdc++.h, which the judge has. Include each header\n"
                   "that you use, such as <cstdio> and <queue>.\n");
        break;
    case SOURCE_CPP_AS_C:
        text_print(text, "This is not C, but looks like C++. If it is, save it with a name that "
                         "ends in .cpp.\n");
        break;
    }
}

const char *try_title_remark(try_kind kind) {
    if (kind == TRY_EXTRA_LINES)
        return "; the fault is debug or stray output";
    if (kind == TRY_FORM)
        return "; only the form is wrong";
    return kind == TRY_FLOOD ? "; it prints far too much" : "";
}

static void write_first_line(const check_remark *remark, text_buffer *text) {
    text_span words = text_span_of(remark->text);
    text_append(text, text_take_line(&words));
}

static void write_other_crash(const try_outcome *outcome, const char *copy_name,
                              text_buffer *text) {
    if (outcome->exit.death)
        text_print(text, "%s", outcome->exit.death->name);
    else
        text_print(text, "exit status %ld", outcome->exit.status);
    if (outcome->trace.end.line > 0)
        text_print(text, " at %s:%d", copy_name, outcome->trace.end.line);
    if (outcome->last_message[0])
        text_print(text, "; stderr says: %s", outcome->last_message);
}

void try_write_other_failure(const try_failure *failure, const char *run, const char *copy_name,
                             text_buffer *text) {
    const try_outcome *const outcome = &failure->outcome;
    switch (failure->kind) {
    case TRY_WRONG:
        text_print(text, "wrong answer: in %s, a result was wrong or missing", run);
        break;
    case TRY_CRASH:
        text_print(text, "crash: in %s, ", run);
        write_other_crash(outcome, copy_name, text);
        break;
    case TRY_FLOOD:
        text_print(text, "too much output: in %s, it printed megabytes", run);
        break;
    case TRY_SLOW:
        text_print(text, "too slow: in %s, it used up its %s", run,
                   outcome->exit.stalled ? "time on the clock" : "CPU time");
        break;
    case TRY_EXTRA_LINES:
        text_print(text, "debug or stray output: in %s, ", run);
        write_first_line(&outcome->check.extra, text);
        break;
    case TRY_FORM:
        /* The checker would say "the count is right", though the run shown may have it wrong. */
        text_print(text, "form: in %s, an answer was not written as the judge wants it", run);
        break;
    case TRY_SPACING:
        text_print(text, "white space: in %s, ", run);
        write_first_line(&outcome->check.spacing, text);
        break;
    case TRY_NO_FAILURE:
        break;
    }
    text_print(text, "\n");
}
