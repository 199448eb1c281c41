/* Java. A file that comes from an IDE is tied to its project: by a package line, by imports, and by
 * "public", which demands a file of the class's name. Our copy is untied, so that it builds
 * anywhere, and each tie that the judge would refuse gets a reminder. */
#include "try/source/language.h"

#include <ctype.h>

/* The tokens from `first` up to and including the next semicolon. */
static source_range statement_at(const source_token *first) {
    const source_token *const end = source_next(first, ";");
    return (source_range){first, end->kind == SOURCE_NOTHING ? end : end + 1};
}

/* The main class */

/* The word "main" in the class's own main method, or NULL. */
static const source_token *main_method_of(const source_token *class_name) {
    const source_token *const body = source_next(class_name, "{");
    const source_token *const end = source_closing(body);
    for (const source_token *at = body + 1; at < end; at = source_step_over(at))
        if (source_is(at, "main") && source_comes_after(at, "void"))
            return at;
    return NULL;
}

/* The name of the class to start, or NULL if none has a main method. If several have one, it is the
 * class that the judge would start, or else the first. */
static const source_token *find_main_class(const source_code *code, const char *judge_class) {
    const source_token *found = NULL;
    for (const source_token *at = code->tokens.first; at < code->tokens.end;
         at = source_step_over(at)) {
        const bool has_main =
            at->kind == SOURCE_WORD && source_is_class_name(at) && main_method_of(at);
        if (has_main && (!found || source_is(at, judge_class)))
            found = at;
    }
    return found;
}

/* Java 25 starts almost any main. The judge's Java starts only the classic one. */
static bool is_classic_main(const source_token *name) {
    source_range modifiers = {name, name};
    while (modifiers.first[-1].kind == SOURCE_WORD) /* back over "public static void" */
        modifiers.first--;
    const bool has_arguments = !source_comes_before(name, "()");
    return has_arguments && source_has_any(modifiers, "public") &&
           source_has_any(modifiers, "static");
}

static void remind_of_main_class(const source_token *name, const char *judge_class,
                                 try_reminders *reminders) {
    const source_token *const method = main_method_of(name);
    if (!source_is(name, judge_class))
        try_add_reminder(reminders, name->line, "the class with main must be named %s",
                         judge_class);
    if (method && !is_classic_main(method))
        try_add_reminder(reminders, method->line, "write public static void main(String[] args)");
}

/* Imports */

static bool defines_class(const source_code *code, const source_token *name) {
    text_buffer classes = source_class_names(code);
    const bool is_defined = source_is_any(name, text_string(&classes));
    text_free(&classes);
    return is_defined;
}

/* For "import java.util.List;" these are the tokens "java" and "List". */
static const source_token *first_word_of(source_range import) {
    return source_comes_before(import.first, "static") ? import.first + 2 : import.first + 1;
}

static const source_token *last_word_of(source_range import) {
    return import.end - 2;
}

/* Whether it imports from the file's own package. After "package a;", "import a.B;" does, but
 * "import a.b.C;" is from another package. */
static bool is_from_package(const source_code *code, source_range import, source_range package) {
    if (package.first == package.end)
        return false;
    const source_range package_name = {package.first + 1, package.end - 1};
    const source_token *at = first_word_of(import);
    for (const source_token *part = package_name.first; part < package_name.end; part++, at++)
        if (!source_is_same(part, at))
            return false;
    if (!source_is(at, "."))
        return false;
    /* What comes next must be no package. By custom, only a package's name starts in lower case. */
    const source_token *const next = at + 1;
    return !islower((unsigned char)*next->text.start) || defines_class(code, next);
}

/* javac refuses an import that has the name of one of the file's top-level classes. */
static bool clashes_with_own_class(const source_code *code, const source_token *name) {
    for (const source_token *at = code->tokens.first; at < code->tokens.end;
         at = source_step_over(at))
        if (source_is_class_name(at) && source_is_same(at, name))
            return true;
    return false;
}

/* Whether the import is from java.*, and not of the few things there that later JDKs have lost. */
static bool builds_with_any_jdk(source_range import) {
    return source_is(first_word_of(import), "java") &&
           !source_has_any(import, "acl activation Pack200");
}

static bool is_named_later(const source_code *code, source_range import) {
    for (const source_token *token = import.end; token < code->tokens.end; token++)
        if (source_is_same(token, last_word_of(import)))
            return true;
    return false;
}

/* Whether the code seems to use what the import brings in. */
static bool is_used(const source_code *code, source_range import) {
    const source_token *const name = last_word_of(import);
    if (source_is(name, "*")) /* we cannot tell, so guess that it is used only if from javax */
        return source_is(first_word_of(import), "javax");
    const bool is_hidden_by_own_class = defines_class(code, name);
    return is_named_later(code, import) && !is_hidden_by_own_class;
}

/* Returns whether our copy should drop the import. Adds a reminder if the judge would refuse it. */
static bool untie_import(const source_code *code, source_range import, source_range package,
                         try_reminders *reminders) {
    const int line = import.first->line;
    if (is_from_package(code, import, package)) {
        try_add_reminder(reminders, line, "take out any import from that package");
        return true;
    }
    if (clashes_with_own_class(code, last_word_of(import))) {
        try_add_reminder(reminders, line,
                         "take out this import, which has the name of a class of yours");
        return true;
    }
    /* Keep these, so that javac refuses one that is misspelt, as it would at the judge. */
    if (builds_with_any_jdk(import) || is_used(code, import))
        return false;

    /* Editors add imports by themselves. One of a class that only Java 8 has would stop our copy
     * from building, so we drop any other that is unused. Then nothing has checked it. */
    try_add_reminder(reminders, line, "take out this unused import; the judge may lack that class");
    return true;
}

/* The copy */

/* Only the class that the judge starts may be public. `word` is a "public" outside any class. */
static void remind_of_stray_public(const source_token *word, const source_token *main_class,
                                   const char *judge_class, try_reminders *reminders) {
    const source_token *name = word;
    while (name->kind != SOURCE_NOTHING && !source_is_class_name(name))
        name++;
    /* Skip the main class. Once it has the right name, its "public" is right too. */
    if (name->kind == SOURCE_WORD && name != main_class && !source_is(name, judge_class))
        try_add_reminder(reminders, word->line, "take out \"public\", which is only for %s",
                         judge_class);
}

static text_buffer without_ties(const source_code *code, const source_token *main_class,
                                const char *judge_class, try_reminders *reminders) {
    source_editor editor = {.copied = code->text.start};
    source_range package = {code->tokens.first, code->tokens.first}; /* none so far */
    const source_token *at = code->tokens.first;
    while (at < code->tokens.end) {
        if (source_is(at, "package")) {
            package = statement_at(at);
            try_add_reminder(reminders, at->line, "take out the package line");
            source_replace(&editor, source_text_of(package), "");
            at = package.end;
        } else if (source_is(at, "import")) {
            const source_range import = statement_at(at);
            if (untie_import(code, import, package, reminders))
                source_replace(&editor, source_text_of(import), "");
            at = import.end;
        } else if (source_is(at, "public")) {
            remind_of_stray_public(at, main_class, judge_class, reminders);
            source_replace(&editor, at->text, "");
            at++;
        } else {
            at = source_step_over(at);
        }
    }
    return source_finish_edits(&editor);
}

/* javac names a file after each class, and some systems allow only ASCII in such a name. So each
 * other byte is spelt in hex, as in xEA. */
static text_buffer in_ascii(text_span name, try_respellings *respellings) {
    text_buffer spelt = {0};
    while (name.start < name.end) {
        unsigned long code = 0;
        const text_span letter = {name.start, name.start + text_decode(name, &code)};
        if (code < 0x80) {
            text_append(&spelt, letter);
        } else {
            const size_t start = spelt.length;
            for (const char *at = letter.start; at < letter.end; at++)
                text_print(&spelt, "x%02X", (unsigned char)*at);
            try_add_respelling(respellings, text_string(&spelt) + start, letter);
        }
        name.start = letter.end;
    }
    return spelt;
}

static text_buffer with_ascii_classes(const char *text, try_respellings *respellings) {
    source_code code = source_scan(text, &source_java.syntax);
    text_buffer classes = source_class_names(&code);
    source_editor editor = {.copied = text};
    for (const source_token *token = code.tokens.first; token < code.tokens.end; token++) {
        if (text_is_ascii(token->text) || !source_is_any(token, text_string(&classes)))
            continue;
        text_buffer name = in_ascii(token->text, respellings);
        source_replace(&editor, token->text, text_string(&name));
        text_free(&name);
    }
    text_free(&classes);
    source_free_code(&code);
    return source_finish_edits(&editor);
}

static source_untied untie(const source_code *code, const char *judge_class,
                           try_reminders *reminders, try_respellings *respellings) {
    const source_token *const main_class = find_main_class(code, judge_class);
    if (main_class) /* first, as the list of reminders may fill up */
        remind_of_main_class(main_class, judge_class, reminders);
    text_buffer loose = without_ties(code, main_class, judge_class, reminders);
    const source_untied untied = {
        .text = with_ascii_classes(text_string(&loose), respellings),
        .main_class =
            in_ascii(main_class ? main_class->text : text_span_of(judge_class), respellings)};
    text_free(&loose);
    return untied;
}

/* Looks for a name such as sun.misc.Unsafe. Java 8 has those, but our check with "--release 8"
 * hides them. A variable named sun, as in sun.length(), has only one dot after it. */
static bool uses_sun_packages(const source_code *code) {
    for (const source_token *token = code->tokens.first; token < code->tokens.end; token++) {
        if (!source_is(token, "sun") || source_comes_after(token, "."))
            continue;
        if (source_is(token + 1, ".") && source_is(token + 3, "."))
            return true;
    }
    return false;
}

/* The options after -J make javac speak English, and start sooner. */
#define JAVAC                                                                                      \
    "{tool} solution.java {flags} -encoding UTF-8 -nowarn -cp . -J-Duser.language=en"              \
    " -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1"
/* Java chooses some paths by itself, as for a temporary file. The -D options keep those here. */
#define JAVA                                                                                       \
    "java -Xmx{memory}m -Xss{stack}m -XX:+UseSerialGC -XX:-UsePerfData -cp ."                      \
    " -Djava.io.tmpdir=. -Duser.home=."

const source_language source_java = {
    .suffixes = ".java",
    .copy_name = "solution.java",
    .tiny_name = "Tiny.java",
    .tool = "javac",
    .launcher = "java",
    .install = "a JDK: default-jdk on Ubuntu",
    /* stringConcat=inline makes each run start sooner. ignore.symbol.file lets TryWatch use
       sun.misc. */
    .build = JAVAC " TryWatch.java -XDstringConcat=inline -XDignore.symbol.file",
    .run = JAVA " {class}",
    .watch = JAVA " TryWatch {clock} {class}",
    .check_version = JAVAC,
    .must_flush = true,
    .limits_itself = true,
    .syntax = {.line_comment = "//", .has_block_comments = true},
    .untie = untie,
    .wrap_paths = source_wrap_java_paths,
    .defeats_version_check = uses_sun_packages,
};
