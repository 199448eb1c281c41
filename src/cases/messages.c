/* All that is said of an input: that it cannot be opened or read, what is wrong with a case, and
 * which text was ignored. An input gets one error, or else its warnings. */
#include "cases/cases.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Under WSL, people type a Windows path such as C:\in.txt. */
static void suggest_wsl_path(const char *path, text_buffer *hint) {
#ifdef _WIN32
    const bool is_foreign = false;
#else
    const bool is_foreign = isalpha((unsigned char)path[0]) && path[1] == ':';
#endif
    if (!is_foreign)
        return;
    text_print(hint, "; under WSL, write \"/mnt/%c", tolower((unsigned char)path[0]));
    if (path[2] == '\\' || path[2] == '/')
        text_print(hint, "%s\"", path + 2);
    else /* it had no quotes, so the shell has eaten the backslashes */
        text_print(hint, "/\" and then each folder with a / after it");
    text_replace(hint, "\\", "/");
}

void cases_open(input_source *source, const char *path) {
    if (input_open(source, path))
        return;
    text_buffer hint = {0};
    suggest_wsl_path(path, &hint);
    text_quit("%s: cannot open: %s%s", source->name, strerror(source->error), text_string(&hint));
}

bool cases_was_read(const input_decoder *decoder, const input_source *source) {
    if (decoder->error)
        text_complain("%s: cannot read: %s", source->name, strerror(decoder->error));
    return !decoder->error;
}

/* The reader keeps only the start of a word, so a quote must be cut shorter than that. */
enum { QUOTE_ROOM = TEXT_WORD_MAX - 4 };

/* The parts of a message are built in arrays, because the news may be that memory has run out. */
enum { PART_SIZE = 200 };

static const char *quote_string(char quote[TEXT_QUOTE_SIZE], const char *text) {
    return text_quote_within(quote, QUOTE_ROOM, text_span_of(text));
}

/* Describes the word at which the reader stopped, taking the rest of it first. */
static const char *describe_found(char quote[TEXT_QUOTE_SIZE], text_reader *reader) {
    int byte = text_peek(reader);
    while (reader->length < TEXT_WORD_MAX && !text_ends_word(byte))
        byte = text_take(reader);
    if (reader->length == 0)
        return byte == TEXT_EOF ? "end of input" : "end of line";
    const text_span word = {reader->word, reader->word + reader->length};
    return text_quote_within(quote, QUOTE_ROOM, word);
}

/* The case that failed, as in: maze 3 "Roundabout" */
static const char *describe_case(char part[PART_SIZE], const cases_loop *cases) {
    const char *name = problem_name(cases->current);
    char quote[TEXT_QUOTE_SIZE];
    const int length = sprintf(part, "%s %" PRIu64, problem.noun, cases->count + 1);
    if (name[0] != '\0')
        (void)sprintf(part + length, " %s", quote_string(quote, name));
    return part;
}

/* What may lie behind the word that was found, or "". */
static const char *describe_doubt(char part[PART_SIZE], const cases_loop *cases) {
    const text_reader *reader = &cases->decoder.reader;
    char quote[TEXT_QUOTE_SIZE];
    if (memchr(reader->word, '\0', reader->length))
        return "; is this UTF-16 with no byte order mark?";
    if (reader->title_line > 0 && cases->count == 0) {
        (void)sprintf(part, ", after taking %s for a title", quote_string(quote, reader->title));
        return part;
    }
    return "";
}

static void complain_of_word(cases_loop *cases) {
    text_reader *reader = &cases->decoder.reader;
    char which[PART_SIZE], expected[PART_SIZE], doubt[PART_SIZE], quote[TEXT_QUOTE_SIZE];
    (void)sprintf(expected, reader->expected, reader->limit);
    const char *found = describe_found(quote, reader);
    text_complain("%s:%" PRIu64 ": %s: expected %s, found %s%s%s", cases->source->name,
                  reader->lines + 1, describe_case(which, cases), expected, found,
                  describe_doubt(doubt, cases), cases->hint);
}

static void complain_of_suspect(const cases_loop *cases) {
    const text_suspect *suspect = &cases->decoder.reader.suspect;
    char quote[TEXT_QUOTE_SIZE];
    text_complain("%s:%" PRIu64 ": %s 1: expected %s, found %s; %s", cases->source->name,
                  suspect->line, problem.noun, suspect->mix_up->expected,
                  quote_string(quote, suspect->start), suspect->mix_up->advice);
}

/* After a mix-up, the word at which reading stopped is only a symptom. */
static void complain_of_input(cases_loop *cases) {
    if (cases->count == 0 && cases->decoder.reader.suspect.mix_up)
        complain_of_suspect(cases);
    else
        complain_of_word(cases);
}

static void complain_of_memory(const cases_loop *cases) {
    char which[PART_SIZE];
    text_complain("%s:%" PRIu64 ": %s: out of memory%s", cases->source->name,
                  cases->decoder.reader.lines + 1, describe_case(which, cases), cases->hint);
}

/* Skips to any text after the last case. Only in a file, as a terminal would keep us waiting. */
static bool find_trailing_text(cases_loop *cases) {
    if (cases->status != JUDGE_DONE || !cases->source->seekable)
        return false;
    return text_skip_lines(&cases->decoder.reader) != TEXT_EOF;
}

static cases_ending warn(cases_loop *cases, bool has_trailing_text) {
    text_reader *reader = &cases->decoder.reader;
    const char *file = cases->source->name;
    const uint64_t line = reader->lines + 1;
    char quote[TEXT_QUOTE_SIZE];
    cases_ending ending = CASES_CLEAN;
    if (reader->title_line > 0) {
        text_complain("%s:%" PRIu64 ": warning: ignoring the title %s", file, reader->title_line,
                      quote_string(quote, reader->title));
        ending = CASES_WARNED;
    }
    if (has_trailing_text) {
        text_complain("%s:%" PRIu64 ": warning: ignoring the text after the last %s, from %s on",
                      file, line, problem.noun, describe_found(quote, reader));
        ending = CASES_WARNED;
    }
    if (cases->status == JUDGE_NO_END) {
        text_complain("%s:%" PRIu64 ": warning: the input stops without END", file, line);
        ending = CASES_WARNED;
    }
    return ending;
}

static cases_ending report_ending(cases_loop *cases) {
    if (!text_flush())
        return CASES_FAILED;
    /* This is the last read. It may fail too, so it comes before the test for that. */
    const bool has_trailing_text = find_trailing_text(cases);
    if (!cases_was_read(&cases->decoder, cases->source))
        return CASES_FAILED;
    if (cases->status == JUDGE_NO_MEMORY) {
        complain_of_memory(cases);
        return CASES_FAILED;
    }
    if (cases->status == JUDGE_BAD_INPUT) {
        complain_of_input(cases);
        return CASES_FAILED;
    }
    return warn(cases, has_trailing_text);
}

cases_ending cases_finish(cases_loop *cases) {
    const cases_ending ending = report_ending(cases);
    problem_free(cases->current);
    return ending;
}
