#include "cli/cases.h"

#include "cli/message.h"

#include <inttypes.h>

void cli_cases_start(cli_cases *cases, const cli_problem *problem, cli_source *source) {
    cases->problem = problem;
    cases->source = source;
    cases->count = 0;
    cli_decoder_start(&cases->decoder, source);
    const bool good =
        problem->named_cases || problem->read_count(problem->state, &cases->decoder.reader);
    cases->status = good ? JUDGE_CASE : JUDGE_BAD_INPUT;
}

bool cli_cases_read_next(cli_cases *cases) {
    if (cases->status != JUDGE_CASE || ferror(stdout))
        return false;
    cases->status = cases->problem->read(cases->problem->state, &cases->decoder.reader);
    if (cases->status != JUDGE_CASE || cases->decoder.error)
        return false;
    cases->count++;
    return true;
}

bool cli_cases_solve_next(cli_cases *cases) {
    if (!cli_cases_read_next(cases))
        return false;
    if (cases->problem->solve(cases->problem->state))
        return true;
    cli_cases_no_memory(cases);
    return false;
}

void cli_cases_no_memory(cli_cases *cases) {
    cases->count--;
    cases->status = JUDGE_NO_MEMORY;
}

bool cli_cases_ran_out(const cli_cases *cases) {
    return cases->status == JUDGE_DONE || cases->status == JUDGE_NO_END;
}

/* Describes the word at which the reader stopped, taking the rest of it first. */
static const char *describe_found(judge_reader *reader, char quote[CLI_QUOTE_SIZE]) {
    int byte = judge_peek(reader);
    while (reader->length < JUDGE_WORD_MAX && !judge_ends_word(byte))
        byte = judge_take(reader);
    if (reader->length == 0)
        return byte == JUDGE_EOF ? "end of input" : "end of line";
    return cli_quote(quote, reader->word, reader->length, JUDGE_WORD_MAX - 8);
}

bool cli_cases_finish(cli_cases *cases) {
    judge_reader *reader = &cases->decoder.reader;
    const char *name = cases->source->name;
    const char *noun = cases->problem->noun;
    char quote[CLI_QUOTE_SIZE];
    char fault[256] = "out of memory";
    if (!cli_flush())
        return false;
    const bool has_trailing_text = cases->status == JUDGE_DONE && cases->source->seekable &&
                                   judge_skip_lines(reader) != JUDGE_EOF;
    if (!cli_decoder_check(&cases->decoder))
        return false;
    const uint64_t line = reader->lines + 1;
    if (has_trailing_text)
        cli_complain("%s:%" PRIu64 ": warning: ignoring the text after the last %s, from %s on",
                     name, line, noun, describe_found(reader, quote));
    if (cases->status == JUDGE_NO_END)
        cli_complain("%s:%" PRIu64 ": warning: the input stops without END", name, line);
    if (cases->status != JUDGE_BAD_INPUT && cases->status != JUDGE_NO_MEMORY)
        return true;

    if (cases->status == JUDGE_BAD_INPUT) {
        char expected[64];
        (void)snprintf(expected, sizeof expected, reader->expected, reader->limit);
        (void)snprintf(fault, sizeof fault, "expected %s, found %s", expected,
                       describe_found(reader, quote));
    }
    cli_complain("%s:%" PRIu64 ": %s %" PRIu64 ": %s", name, line, noun, cases->count + 1, fault);
    return false;
}
