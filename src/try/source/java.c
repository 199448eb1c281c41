/* Java. A file that comes from an IDE is tied to its project: by a package line, by imports, and by
 * "public", which demands a file of the class's name. Our copy is untied, so that it builds
 * anywhere, and each tie that the judge would refuse gets a note. */
#include "try/source/language.h"

#include <ctype.h>

#define CLASS_WORDS "class enum interface record"

/* The first words of the packages that come with Java 8. */
#define LIBRARY_ROOTS "java javax javafx jdk sun com org netscape"

/* From `first` to its semicolon, and with it. */
static source_range statement_at(const source_token *first) {
    const source_token *end = first;
    while (end->kind != SOURCE_NOTHING && !source_is(end, ";"))
        end++;
    return (source_range){first, end->kind == SOURCE_NOTHING ? end : end + 1};
}

/* The main class */

/* The word "main" in the class's own main method, or NULL. */
static const source_token *main_method_of(const source_token *class_name) {
    const source_token *body = class_name;
    while (body->kind != SOURCE_NOTHING && !source_is(body, "{"))
        body++;
    const source_token *const end = source_closing(body);
    for (const source_token *at = body + 1; at < end; at = source_step_over(at))
        if (source_is(at, "main") && source_is(at - 1, "void"))
            return at;
    return NULL;
}

/* Of the classes with a main method, the one that the judge starts, or else the first; or NULL. */
static const source_token *find_main_class(const source_code *code, const char *judge_class) {
    const source_token *found = NULL;
    for (const source_token *at = code->tokens.first; at < code->tokens.end;
         at = source_step_over(at)) {
        const bool has_main = source_is_any(at - 1, CLASS_WORDS) && main_method_of(at);
        if (has_main && (!found || source_is(at, judge_class)))
            found = at;
    }
    return found;
}

/* Java 25 starts almost any main. The judge's Java starts only the classic one. */
static bool is_classic_main(const source_token *name) {
    source_range modifiers = {name, name};
    while (modifiers.first[-1].kind == SOURCE_WORD)
        modifiers.first--;
    const bool has_arguments = !source_is(name + 2, ")");
    return has_arguments && source_has_any(modifiers, "public") &&
           source_has_any(modifiers, "static");
}

static void note_main_class(const source_token *name, const char *judge_class, try_notes *notes) {
    const source_token *const method = main_method_of(name);
    if (!source_is(name, judge_class))
        try_add_note(notes, name->line, "the class with main must be named %s", judge_class);
    if (!is_classic_main(method))
        try_add_note(notes, method->line, "write public static void main(String[] args)");
}

/* Imports */

static const source_token *path_of(source_range import) {
    return source_is(import.first + 1, "static") ? import.first + 2 : import.first + 1;
}

/* Whether it imports a class of the `package` itself, and not of one that only starts the same. */
static bool is_from_package(const source_code *code, source_range import, source_range package) {
    const source_token *path = path_of(import);
    if (package.first == package.end)
        return false;
    for (const source_token *part = package.first + 1; part < package.end - 1; part++, path++)
        if (!source_is_same(part, path))
            return false;
    const source_token *const next = path + 1;
    /* By custom, only the names of packages start in lower case. */
    return source_is(path, ".") &&
           (!islower((unsigned char)*next->text.start) || source_defines_class(code, next));
}

/* Editors add imports by themselves, often of classes that only Java 8 has. */
static bool is_unused(const source_code *code, source_range import) {
    const source_token *const name = import.end - 2;
    if (source_is(name, "*")) /* what that brings in cannot be told, so go by where it is from */
        return !source_is_any(path_of(import), "java javax");
    if (source_defines_class(code, name))
        return true;
    for (const source_token *token = import.end; token < code->tokens.end; token++)
        if (source_is_same(token, name))
            return false;
    return true;
}

static bool is_outer_class(const source_code *code, const source_token *name) {
    for (const source_token *at = code->tokens.first; at < code->tokens.end;
         at = source_step_over(at))
        if (source_is_any(at - 1, CLASS_WORDS) && source_is_same(at, name))
            return true;
    return false;
}

/* Returns whether our copy should go without the import. */
static bool untie_import(const source_code *code, source_range import, source_range package,
                         try_notes *notes) {
    const int line = import.first->line;
    if (is_from_package(code, import, package)) {
        try_add_note(notes, line, "take out any import from that package");
        return true;
    }
    if (!is_unused(code, import))
        return false;
    if (is_outer_class(code, import.end - 2))
        try_add_note(notes, line, "take out this import, which has the name of a class of yours");
    else if (!source_is_any(path_of(import), LIBRARY_ROOTS))
        try_add_note(notes, line, "take out this import; the judge has no such class");
    return true;
}

/* The copy */

static void note_stray_public(const source_token *word, const source_token *main_class,
                              const char *judge_class, try_notes *notes) {
    const source_token *name = word;
    while (name->kind != SOURCE_NOTHING && !source_is_any(name - 1, CLASS_WORDS))
        name++;
    /* To rename the main class mends its "public" too. */
    if (name->kind == SOURCE_WORD && name != main_class && !source_is(name, judge_class))
        try_add_note(notes, word->line, "take out \"public\", which is only for %s", judge_class);
}

static text_buffer without_ties(const source_code *code, const source_token *main_class,
                                const char *judge_class, try_notes *notes) {
    source_editor editor = {.copied = code->text.start};
    source_range package = {0};
    const source_token *at = code->tokens.first;
    while (at < code->tokens.end) {
        if (source_is(at, "package")) {
            package = statement_at(at);
            try_add_note(notes, at->line, "take out the package line");
            source_replace(&editor, source_text_of(package), "");
            at = package.end;
        } else if (source_is(at, "import")) {
            const source_range import = statement_at(at);
            if (untie_import(code, import, package, notes))
                source_replace(&editor, source_text_of(import), "");
            at = import.end;
        } else if (source_is(at, "public")) {
            note_stray_public(at, main_class, judge_class, notes);
            source_replace(&editor, at->text, "");
            at++;
        } else {
            at = source_step_over(at);
        }
    }
    return source_finish_edits(&editor);
}

/* A class's name becomes a file's, and only ASCII can be that everywhere. */
static text_buffer in_ascii(text_span name) {
    text_buffer spelt = {0};
    for (const char *at = name.start; at < name.end; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte < 0x80)
            text_print(&spelt, "%c", byte);
        else
            text_print(&spelt, "x%02X", byte);
    }
    return spelt;
}

static text_buffer with_ascii_classes(const char *text) {
    source_code code = source_scan(text, &source_java.syntax);
    source_editor editor = {.copied = text};
    for (const source_token *token = code.tokens.first; token < code.tokens.end; token++) {
        if (text_is_ascii(token->text) || !source_defines_class(&code, token))
            continue;
        text_buffer name = in_ascii(token->text);
        source_replace(&editor, token->text, text_string(&name));
        text_free(&name);
    }
    source_free_code(&code);
    return source_finish_edits(&editor);
}

static source_untied untie(const source_code *code, const char *judge_class, try_notes *notes) {
    const source_token *const main_class = find_main_class(code, judge_class);
    if (main_class) /* first, as the list of notes may fill up */
        note_main_class(main_class, judge_class, notes);
    text_buffer loose = without_ties(code, main_class, judge_class, notes);
    const source_untied untied = {
        .text = with_ascii_classes(text_string(&loose)),
        .main_class = in_ascii(main_class ? main_class->text : text_span_of(judge_class))};
    text_free(&loose);
    return untied;
}

/* Java 8 has the sun.* packages, but "--release 8" hides them. */
static bool uses_sun_packages(const source_code *code) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        const bool starts_path = source_is(token + 1, ".") && source_is(token + 3, ".");
        if (source_is(token, "sun") && starts_path && !source_is(token - 1, "."))
            return true;
    }
    return false;
}

/* The options after -J make javac speak English, and start sooner. */
#define JAVAC                                                                                      \
    "{tool} solution.java {flags} -encoding UTF-8 -nowarn -cp . -J-Duser.language=en"              \
    " -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1"
#define JAVA "java -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -cp ."

const source_language source_java = {
    .suffixes = ".java",
    .copy_name = "solution.java",
    .tiny_name = "Tiny.java",
    .tool = "javac",
    .launcher = "java",
    .install = "a JDK: default-jdk on Ubuntu",
    /* To join strings the old way makes each run start sooner. */
    .build = JAVAC " TryWatch.java -XDstringConcat=inline -XDignore.symbol.file",
    .run = JAVA " {class}",
    .watch = JAVA " TryWatch {clock} {class}",
    .check_version = JAVAC,
    .built_name = "solution.java",
    .must_flush = true,
    .limits_itself = true,
    .syntax = {.line_comment = "//", .has_block_comments = true},
    .call_at = source_java_call_at,
    .defines = source_c_like_defines,
    .untie = untie,
    .defeats_version_check = uses_sun_packages,
};
