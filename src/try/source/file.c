/* Reads a source file as people save it. Its suffix tells its language. */
#include "try/source/file.h"

#include "input/input.h"

#include <ctype.h>
#include <string.h>

enum { SOURCE_MAX = 1 << 22 };

static const source_language *const languages[] = {&source_c, &source_cpp, &source_java,
                                                   &source_python};

const source_language *source_language_of(const char *path) {
    const char *const dot = strrchr(path, '.');
    char lower[8] = "";
    if (!dot || strlen(dot) >= sizeof lower)
        return NULL;
    for (size_t i = 0; dot[i]; i++)
        lower[i] = (char)tolower((unsigned char)dot[i]);
    for (size_t i = 0; i < sizeof languages / sizeof(const source_language *); i++)
        if (source_is_listed(text_span_of(lower), languages[i]->suffixes))
            return languages[i];
    return NULL;
}

static text_buffer read_all(input_source *bytes) {
    input_unicode unicode = {.source = bytes};
    text_buffer text = {0};
    char block[BUFSIZ];
    for (size_t count = 1; count > 0 && text.length < SOURCE_MAX;) {
        count = input_unicode_read(&unicode, (unsigned char *)block, sizeof block);
        text_append(&text, (text_span){block, block + count});
    }
    return text;
}

source_file source_open(const char *path) {
    source_file file = {.path = path, .language = source_language_of(path)};
    input_source bytes;
    if (!file.language || !input_open(&bytes, path))
        return (source_file){0}; /* it may be a command, such as "python3 a.py" */
    file.text = read_all(&bytes);
    input_close(&bytes);

    const text_span text = text_whole(&file.text);
    if (bytes.error)
        text_quit("%s: cannot read: %s", path, strerror(bytes.error));
    if (text_is_all_space(text))
        text_quit("%s: the file is empty; has it been saved?", path);
    if (strlen(text.start) < text_length(text))
        text_quit("%s: found a NUL byte; is this UTF-16 with no byte order mark?", path);
    if (text_length(text) >= SOURCE_MAX)
        text_quit("%s: a source file must be under %d MB", path, SOURCE_MAX >> 20);
    text_replace(&file.text, "\r\n", "\n");
    text_replace(&file.text, "\r", "\n");
    return file;
}

static bool is_utf8(text_span text) {
    while (text.start < text.end) {
        unsigned long code = 0;
        const size_t size = text_decode(text, &code);
        if (size == 0)
            return false;
        text.start += size;
    }
    return true;
}

/* A file that is not UTF-8 is most often in CP949 (Korean) or GBK (Chinese), which compilers may
 * refuse or misread. ISO C cannot convert those, but we do not need the real letters: only valid
 * ones, so that different names stay different. So each letter gets a stand-in.
 *
 * In both encodings a letter is two bytes. The first is 0x80 or more, and the second is '@' or
 * more. */
enum { LOWEST_FIRST = 0x80, LOWEST_SECOND = '@' };

/* Numbers the letters from 0, row by row. Each first byte has a row. Its first column is for a byte
 * that has no second byte, and then `second` is 0. */
static unsigned number_of_letter(unsigned first, unsigned second) {
    const unsigned columns = 1 + (256 - LOWEST_SECOND);
    const unsigned column = second == 0 ? 0 : 1 + (second - LOWEST_SECOND);
    return (first - LOWEST_FIRST) * columns + column;
}

/* The stand-ins are Unicode's Chinese letters, and when those run out, its Korean ones. Every
 * language allows both in names. */
static void spell_stand_in(unsigned number, char letter[4]) {
    const unsigned chinese = 0x4E00, chinese_count = 20902, korean = 0xAC00;
    const unsigned code =
        number < chinese_count ? chinese + number : korean + (number - chinese_count);
    /* UTF-8 spells such a code as 1110xxxx 10xxxxxx 10xxxxxx. */
    letter[0] = (char)(0xE0 | (code >> 12));
    letter[1] = (char)(0x80 | ((code >> 6) & 0x3F));
    letter[2] = (char)(0x80 | (code & 0x3F));
    letter[3] = '\0';
}

static text_buffer with_stand_ins(const char *at, try_respellings *respellings) {
    text_buffer text = {0};
    while (*at) {
        const unsigned first = (unsigned char)at[0], second = (unsigned char)at[1];
        const bool has_two_bytes = first >= LOWEST_FIRST && second >= LOWEST_SECOND;
        const text_span theirs = {at, at + (has_two_bytes ? 2 : 1)};
        char letter[4] = {*at};
        if (first >= LOWEST_FIRST) {
            spell_stand_in(number_of_letter(first, has_two_bytes ? second : 0), letter);
            try_add_respelling(respellings, letter, theirs);
        }
        text_append(&text, text_span_of(letter));
        at = theirs.end;
    }
    return text;
}

/* Python obeys a comment such as "# coding: cp949" in the first two lines. Our copy is UTF-8 now,
 * so we take the word "coding" out of it. */
static text_buffer without_coding_comment(text_span text, const char *line_comment) {
    source_editor editor = {.copied = text.start};
    for (int i = 0; i < 2; i++) {
        const text_span line = text_trim(text_take_line(&text));
        const bool is_comment = text_starts_with(line, line_comment);
        const char *const word = text_find(line, "coding");
        if (is_comment && word)
            source_replace(&editor, (text_span){word, word + strlen("coding")}, "");
    }
    return source_finish_edits(&editor);
}

text_buffer source_as_utf8(const source_file *file, try_respellings *respellings) {
    text_buffer text = {0};
    if (is_utf8(text_whole(&file->text))) {
        text_append(&text, text_whole(&file->text));
        return text;
    }
    text_buffer letters = with_stand_ins(text_string(&file->text), respellings);
    text = without_coding_comment(text_whole(&letters), file->language->syntax.line_comment);
    text_free(&letters);
    return text;
}
