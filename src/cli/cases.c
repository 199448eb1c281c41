#include "cli/cases.h"

#include "cli/message.h"
#include "judge/quote.h"

#include <inttypes.h>
#include <string.h>

void cli_cases_start(cli_cases *cases, problem_case *current, input_source *source) {
    cases->current = current;
    cases->source = source;
    cases->count = 0;
    cases->status = JUDGE_CASE;
    input_decoder_start(&cases->decoder, source);
}

/* Copies with one space between words, none around a line, and no blank lines. */
static void copy_tidily(void *context, const unsigned char *bytes, size_t length) {
    judge_text *copy = context;
    for (size_t i = 0; i < length; i++) {
        const int last = copy->length > 0 ? judge_string(copy)[copy->length - 1] : '\n';
        const unsigned char byte = judge_is_blank(bytes[i]) ? ' ' : bytes[i];
        if (byte == '\n' && last == ' ')
            copy->length--;
        if (byte == '\n' ? last != '\n' : byte != ' ' || !judge_ends_word(last))
            judge_append(copy, &byte, 1);
    }
}

static judge_status read_and_copy(cli_cases *cases, judge_text *copy) {
    if (*problem_name(cases->current)) /* in a name, the spacing counts */
        judge_print(copy, "%s\n", problem_name(cases->current));
    input_listen(&cases->decoder, copy_tidily, copy);
    const judge_status status = problem_read(cases->current, &cases->decoder.reader);
    input_listen(&cases->decoder, NULL, NULL);
    copy_tidily(copy, (const unsigned char *)"\n", 1);
    return copy->failed ? JUDGE_NO_MEMORY : status;
}

bool cli_cases_read_next(cli_cases *cases, judge_text *copy) {
    judge_reader *reader = &cases->decoder.reader;
    if (cases->status != JUDGE_CASE || ferror(stdout))
        return false;
    cases->status = problem_next(cases->current, reader);
    if (cases->status == JUDGE_CASE)
        cases->status = copy ? read_and_copy(cases, copy) : problem_read(cases->current, reader);
    if (cases->status != JUDGE_CASE || cases->decoder.error)
        return false;
    cases->count++;
    return true;
}

bool cli_cases_solve_next(cli_cases *cases) {
    if (!cli_cases_read_next(cases, NULL))
        return false;
    if (!problem_solve(cases->current))
        cli_cases_no_memory(cases);
    return cases->status == JUDGE_CASE;
}

void cli_cases_no_memory(cli_cases *cases) {
    cases->count--;
    cases->status = JUDGE_NO_MEMORY;
}

bool cli_cases_ran_out(const cli_cases *cases) {
    return cases->status == JUDGE_DONE || cases->status == JUDGE_NO_END;
}

static const char *quote_string(char quote[JUDGE_QUOTE_SIZE], const char *text) {
    return judge_quote(quote, text, strlen(text), JUDGE_WORD_MAX - 8);
}

/* Describes the word at which the reader stopped, taking the rest of it first. */
static const char *describe_found(judge_reader *reader, char quote[JUDGE_QUOTE_SIZE]) {
    int byte = judge_peek(reader);
    while (reader->length < JUDGE_WORD_MAX && !judge_ends_word(byte))
        byte = judge_take(reader);
    if (reader->length == 0)
        return byte == JUDGE_EOF ? "end of input" : "end of line";
    return judge_quote(quote, reader->word, reader->length, JUDGE_WORD_MAX - 8);
}

static void complain_of_case(cli_cases *cases) {
    judge_reader *reader = &cases->decoder.reader;
    const char *name = problem_name(cases->current);
    const uint64_t line = reader->lines + 1;
    char quote[JUDGE_QUOTE_SIZE] = "";
    char fault[400] = "out of memory";
    if (cases->status == JUDGE_BAD_INPUT) {
        char *end = judge_put(fault, "expected ");
        end += sprintf(end, reader->expected, reader->limit);
        end += sprintf(end, ", found %s", describe_found(reader, quote));
        if (memchr(reader->word, '\0', reader->length))
            judge_put(end, "; is this UTF-16 with no byte order mark?");
        else if (reader->title_line > 0 && cases->count == 0) /* perhaps it was none */
            (void)sprintf(end, ", after taking %s for a title", quote_string(quote, reader->title));
    }
    cli_complain("%s:%" PRIu64 ": %s %" PRIu64 "%s%s: %s", cases->source->name, line, problem.noun,
                 cases->count + 1, *name ? " " : "", *name ? quote_string(quote, name) : "", fault);
}

bool cli_cases_finish(cli_cases *cases) {
    judge_reader *reader = &cases->decoder.reader;
    const char *file = cases->source->name;
    char quote[JUDGE_QUOTE_SIZE];
    if (!cli_flush())
        return false;
    const bool has_trailing_text = cases->status == JUDGE_DONE && cases->source->seekable &&
                                   judge_skip_lines(reader) != JUDGE_EOF;
    if (!cli_was_read(&cases->decoder, cases->source))
        return false;
    if (cases->status == JUDGE_BAD_INPUT || cases->status == JUDGE_NO_MEMORY) {
        complain_of_case(cases);
        return false;
    }
    const uint64_t line = reader->lines + 1;
    if (reader->title_line > 0)
        cli_complain("%s:%" PRIu64 ": warning: ignoring the title %s", file, reader->title_line,
                     quote_string(quote, reader->title));
    if (has_trailing_text)
        cli_complain("%s:%" PRIu64 ": warning: ignoring the text after the last %s, from %s on",
                     file, line, problem.noun, describe_found(reader, quote));
    if (cases->status == JUDGE_NO_END)
        cli_complain("%s:%" PRIu64 ": warning: the input stops without END", file, line);
    return true;
}

bool cli_was_read(const input_decoder *decoder, const input_source *source) {
    if (decoder->error)
        cli_complain("%s: cannot read: %s", source->name, strerror(decoder->error));
    return !decoder->error;
}
