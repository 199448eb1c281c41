/* What --try reads in a source file and in a trace, as tables that need no compiler. */
#include "try/source/copy.h"
#include "unit.h"

#include <string.h>

#define C (&source_cpp)
#define JAVA (&source_java)
#define PYTHON (&source_python)

static void tokens_leave_out_comments(void **state) {
    static const struct {
        const source_language *language;
        const char *text, *tokens; /* each with its line */
    } rows[] = {
        {C, "a.b_1(2)", "1a 1. 1b_1 1( 12 1) "},
        {C, "a // b\nc /* d\n */ e", "1a 2c 3e "},
        {C, "// a \\\nb\nc", "3c "},
        {JAVA, "// a \\\nb\nc", "2b 3c "},
        {C, "\"a // \\\" b\" c", "1\"a // \\\" b\" 1c "},
        {C, "'\"' a 1'000 b", "1'\"' 1a 11'000 1b "},
        {C, "\"never closed\na", "1\"never closed 2a "},
        {C, "a /* never closed", "1a "},
        {PYTHON, "a // b # c\nd", "1a 1/ 1/ 1b 2d "},
        {PYTHON, "'''a\n'b' #''' c '' d", "1'''a\n'b' #''' 2c 2'' 2d "},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        source_code code = source_scan(rows[i].text, &rows[i].language->syntax);
        text_buffer found = {0};
        for (const source_token *token = code.tokens.first; token < code.tokens.end; token++)
            text_print(&found, "%d%.*s ", token->line, (int)text_length(token->text),
                       token->text.start);
        assert_string_equal(text_string(&found), rows[i].tokens);
        text_free(&found);
        source_free_code(&code);
    }
}

static void neighbours_are_matched_as_whole_tokens(void **state) {
    (void)state;
    source_code code = source_scan("System /* a */ . in = [", &source_java.syntax);
    const source_token *const in = code.tokens.first + 2;
    assert_true(source_comes_after(in, ".") && source_comes_after(in, "System."));
    assert_false(source_comes_after(in, "tem.") || source_comes_after(in, "Sistem."));
    assert_false(source_comes_after(in, ".System.") || source_comes_after(in, "System"));
    assert_true(source_comes_before(in, "=") && source_comes_before(in, "=["));
    assert_false(source_comes_before(in, "=(") || source_comes_before(in, "=[]"));
    assert_false(source_comes_before(in - 1, "i"));
    source_free_code(&code);
}

static source_copy copy_of(const source_language *language, const char *text) {
    source_file file = {.language = language};
    text_print(&file.text, "%s", text);
    const source_copy copy = source_make_copy(&file, source_judge_of("fugitive"));
    text_free(&file.text);
    return copy;
}

/* `expected` is NULL if the text stays as it is. */
static void assert_copy(const source_language *language, const char *text, const char *expected) {
    source_copy copy = copy_of(language, text);
    assert_string_equal(text_string(&copy.text), expected ? expected : text);
    source_free_copy(&copy);
}

#define MAIN " { public static void main(String[] a) {} }"

static void what_the_judge_would_refuse_is_noted(void **state) {
    static const struct {
        const source_language *language;
        const char *text;
        int line; /* of the last reminder; 0 if there is none */
        const char *words;
    } rows[] = {
        {C, "int a;\nsystem(\"pause\");", 2, "\"system\""},
        {C, "if (a) b(); else system(c);", 1, "\"system\""},
        {C, "int f() { return system(a); }", 1, "\"system\""},
        {C, "do system(a); while (b);", 1, "\"system\""},
        {C, "int system(int a) { return a; } system(1);", 0, ""},
        {C, "auto system = [](int a) {}; system(1);", 0, ""},
        {C, "a.system(1); int system; // system(1)", 0, ""},
        {PYTHON, "import collections, \\\n sys", 2, "\"sys\""},
        {PYTHON, "from os.path import join", 1, "\"os\""},
        {PYTHON, "import re; os = 1; re.open(); yield from sys", 0, ""},
        {PYTHON, "def eval(a): pass\neval(1)", 0, ""},
        {PYTHON, "a.eval('1')\neval('1')", 2, "\"eval\""},

        {JAVA, "class A" MAIN "\npublic class Solution" MAIN, 0, ""},
        {JAVA, "\npublic class A" MAIN, 2, "must be named Solution"},
        {JAVA, "public enum B {}\nclass Solution" MAIN, 1, "\"public\""},
        {JAVA, "class Solution {\nstatic void main(String[] a) {} }", 2, "public static void"},
        {JAVA, "class Solution {\npublic static void main() {} }", 2, "public static void"},
        {JAVA, "package a.b;\nimport a.b.C;", 2, "from that package"},
        {JAVA, "package a;\nimport a.own.C; class own { C c; }", 2, "from that package"},
        {JAVA, "package a;\nimport a.b.C; class D { C c; }", 1, "package line"},
        {JAVA, "import java.awt.Point; class Point {}", 1, "a class of yours"},
        {JAVA, "import java.awt.Point; class A { class Point {} }", 0, ""},
        {JAVA, "import day3.Other.Node;", 1, "unused import"},
        {JAVA, "import javafx.util.Pair;", 1, "unused import"},
        {JAVA, "import javax.swing.JFrame; class A { JFrame a; }", 0, ""},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        source_copy copy = copy_of(rows[i].language, rows[i].text);
        const try_reminder last = copy.reminders.count
                                      ? copy.reminders.items[copy.reminders.count - 1]
                                      : (try_reminder){0};
        if (last.line != rows[i].line || !strstr(last.words, rows[i].words))
            fail_msg("%s: line %d: %s", rows[i].text, last.line, last.words);
        source_free_copy(&copy);
    }
}

static void only_a_comment_loses_the_word_coding(void **state) {
    (void)state;
    assert_copy(PYTHON, "# coding: cp949 \x80", "# : cp949 \xE4\xB8\x80");
    assert_copy(C, "#define encoding 1 // \x80", "#define encoding 1 // \xE4\xB8\x80");
}

static void c_loses_only_what_would_change_its_line_numbers(void **state) {
    (void)state;
    assert_copy(C, "#line 7 \"a.h\"\n  # 1 \"b.h\" 2\nint a;", "\n  \nint a;");
    assert_copy(C, "#define TEXT(line) #line\n#define TWO(line) \\\n #line\n#\nline", NULL);
}

static void java_keeps_only_the_imports_that_it_may_use(void **state) {
    (void)state;
    assert_copy(
        JAVA, "import a.B; import a.C; import a.D; import a.*; import java.io.*; class D { C c; }",
        " import a.C;   import java.io.*; class D { C c; }");
    /* The judge would refuse a misspelt or a newer class, so javac must see those. */
    assert_copy(JAVA, "import java.util.Scaner; import java.util.HexFormat;", NULL);
    assert_copy(JAVA, "import java.security.acl.Group; import java.security.acl.*;", " ");
    for (int uses_sun = 0; uses_sun <= 1; uses_sun++) {
        source_copy copy =
            copy_of(JAVA, uses_sun ? "import sun.misc.Unsafe; class A { Unsafe a; }"
                                   : "import sun.misc.Unsafe; class A { int a = sun.length(); }");
        assert_int_equal(copy.defeats_version_check, uses_sun);
        source_free_copy(&copy);
    }
}

#define PYTHON_FRAME(line) "  File \"/tmp/s\", line " #line ", in f\n    the line\n    ^^^\n"

static void a_trace_gives_its_line(void **state) {
    static const struct {
        const char *messages; /* about a copy named /s */
        bool is_fault;
        try_finding_kind kind;
        int line;
    } rows[] = {
        {"/s:4:9: warning: 'a' is used uninitialized [-Wuninitialized]\n", true,
         TRY_FOUND_UNSET_VARIABLE, 4},
        {"/s:4:9: warning: 'a' may be used [-Wmaybe-uninitialized]\n", true,
         TRY_FOUND_UNSET_VARIABLE, 0},
        {"/s:5:1: runtime error: a\n/s:6:1: runtime error: b\n", true, TRY_FOUND_UNDEFINED, 5},
        {"==1==ERROR: AddressSanitizer: global-buffer-overflow\n    #0 scanf a.inc:3\n    #1 main "
         "/s:7\n",
         true, TRY_FOUND_BAD_INDEX, 7},
        {"==1==ERROR: AddressSanitizer: heap-use-after-free\n    #0 main /s:8\n", true,
         TRY_FOUND_BAD_MEMORY, 8},
        {"Error: attempt to subscript\n\nERROR: AddressSanitizer: ABRT on unknown address\n    #5 "
         "/s:9\n",
         true, TRY_FOUND_NO_SUCH_ITEM, 9},
        {"ERROR: AddressSanitizer: stack-overflow\n    #0 /s:1\n    #1 /s:2\n    #2 /s:3\n    #3 "
         "/s:3\n",
         false, TRY_FOUND_FULL_STACK, 3},
        {"Exception in thread \"main\" java.lang.Error\n\tat A.f(A.java:1)\n\tat B.g(/s:12)\n\tat "
         "B.h(/s:13)\n",
         false, TRY_FOUND_CRASH, 12},
        {"Traceback (most recent call last):\n" PYTHON_FRAME(20) PYTHON_FRAME(4) "KeyError: 1\n",
         false, TRY_FOUND_CRASH, 4},
        {"Traceback (most recent call last):\n" PYTHON_FRAME(20) PYTHON_FRAME(5) PYTHON_FRAME(5)
             PYTHON_FRAME(2) "RecursionError: deep\n",
         false, TRY_FOUND_FULL_STACK, 5},
        {"Fatal Python error: Segmentation fault\n\nThread (most recent call "
         "first):\n" PYTHON_FRAME(6) PYTHON_FRAME(6),
         false, TRY_FOUND_FULL_STACK, 6},
        {"Thread (most recent call first):\n  File \"queue.py\", line 171\n" PYTHON_FRAME(8), false,
         TRY_FOUND_STOPPED, 8},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        const try_trace trace = try_read_trace(text_span_of(rows[i].messages), "/s");
        const try_finding found = rows[i].is_fault ? trace.fault : trace.end;
        if (found.line != rows[i].line || found.kind != rows[i].kind)
            fail_msg("%s: line %d, kind %d", rows[i].messages, found.line, found.kind);
    }
}

static void only_a_message_says_that_memory_ran_out(void **state) {
    (void)state;
    assert_true(try_read_trace(text_span_of("MemoryError\n"), "/s").is_out_of_memory);
    assert_false(
        try_read_trace(text_span_of("    raise A(MemoryError)\nA\n"), "/s").is_out_of_memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_leave_out_comments),
        cmocka_unit_test(neighbours_are_matched_as_whole_tokens),
        cmocka_unit_test(what_the_judge_would_refuse_is_noted),
        cmocka_unit_test(only_a_comment_loses_the_word_coding),
        cmocka_unit_test(c_loses_only_what_would_change_its_line_numbers),
        cmocka_unit_test(java_keeps_only_the_imports_that_it_may_use),
        cmocka_unit_test(a_trace_gives_its_line),
        cmocka_unit_test(only_a_message_says_that_memory_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
