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

static void free_copy(source_copy *copy) {
    text_free(&copy->text);
    text_free(&copy->main_class);
    grid_buffer_free(&copy->files.room);
}

/* The copy, with each work file as its use: R reads, N may read, W writes, O and E are streams.
 * A ? follows if the call may open stdin or stdout at the judge. */
static void assert_redirected(const source_language *language, const char *text,
                              const char *expected) {
    static const char *const uses[] = {[TRY_READS] = "R",
                                       [TRY_MAY_READ] = "N",
                                       [TRY_WRITES] = "W",
                                       [TRY_REPLACES_STDOUT] = "O",
                                       [TRY_REPLACES_STDERR] = "E"};
    source_copy copy = copy_of(language, text);
    for (size_t i = 0; i < copy.files.count; i++) {
        const try_work_file *const file = &copy.files.items[i];
        const char use[] = {*uses[file->use], file->may_be_a_stream ? '?' : '\0', '\0'};
        text_replace(&copy.text, file->name, use);
    }
    text_replace(&copy.text, "\"", "'");
    text_buffer wanted = {0};
    text_print(&wanted, "%s", expected ? expected : text);
    text_replace(&wanted, "\"", "'");
    assert_string_equal(text_string(&copy.text), text_string(&wanted));
    text_free(&wanted);
    free_copy(&copy);
}

static void each_call_that_opens_a_file_gets_a_work_file(void **state) {
    static const struct {
        const source_language *language;
        const char *text, *copy; /* NULL if it stays as it is */
    } rows[] = {
        {C, "freopen(\"a\", \"r\", stdin); freopen(b, \"w\", stdout); freopen(c, \"a\", stderr);",
         "freopen('R', 'r', stdin); freopen('O', 'w', stdout); freopen('E', 'a', stderr);"},
        {C, "f = std::fopen(join(a,\nb), \"wb\");", "f = std::fopen('W'\n, 'wb');"},
        {C, "fopen(\"/dev/shm/a\", \"w\"); fopen(stdin_path, \"r\")",
         "fopen('W', 'w'); fopen('R', 'r')"},
        {C, "freopen_s(&f, \"a\", \"r\", stdin);", "freopen_s(&f, 'R', 'r', stdin);"},
        {C, "open(a, O_WRONLY | O_CREAT, 0644);", "open('W', O_WRONLY | O_CREAT, 0644);"},
        {C, "ifstream a(p); ofstream b{p}, c(q);", "ifstream a('R'); ofstream b{'W'}, c('W');"},
        {C, "fstream a(p, ios::out); auto b = ofstream(p);",
         "fstream a('W', ios::out); auto b = ofstream('W');"},
        {C, "ifstream a, b; b.open(p); c->open(p);", "ifstream a, b; b.open('R'); c->open('W');"},
        {C, "ifstream in(p); if (in(r, c)) {}", "ifstream in('R'); if (in(r, c)) {}"},
        {C, "freopen(NULL, \"wb\", stdout); fopen(\"/dev/stdin\", \"r\");", NULL},
        {C, "// fopen(a, b)\nputs(\"fopen(a, b) a.txt\");", NULL},
        {C, "int open(char a, int b) { return 1; } open('N', 1); pipe.open('S', 2);", NULL},
        {C, "int fopen(int a) { return a; } fopen(b); ifstream make(int a) {}", NULL},
        {C, "fopen(", NULL},
        {C, "struct Log : std::ofstream { int a, b; }; auto f() -> ifstream { return g(); }", NULL},
        {C, "auto a = ofstream{p};", "auto a = ofstream{'W'};"},
        {C, "FILE *fopen(const char *, const char *); fopen(a, b);",
         "FILE *fopen(const char *, const char *); fopen('R', b);"},
        {JAVA, "String out; void g(OutputStreamWriter out) { new PrintWriter(out, true); }", NULL},
        {C, "ofstream out(*paths);", "ofstream out('W');"},
        {C, "ofstream out(dir + *name); ifstream f(std::vector<char> &a);",
         "ofstream out('W'); ifstream f(std::vector<char> &a);"},
        {C, "struct G { bool open(int r) noexcept {} } g; g.open(r);", NULL},
        {C, "struct G { auto open(int r) -> bool {} } g; g.open(r);", NULL},
        {JAVA,
         "import static java.lang.Math.abs; class P { int abs() {} } class Q { int a = abs(1); }",
         NULL},
        {C, "FILE *out = stdout, *log = fopen(a, \"w\");",
         "FILE *out = stdout, *log = fopen('W', 'w');"},
        {C, "ifstream make(const string &name); ofstream out(dir + name);",
         "ifstream make(const string &name); ofstream out('W');"},
        {C, "freopen(a, \"w\", stdout), freopen(b, \"w\", stderr), fopen(c, \"w\");",
         "freopen('O', 'w', stdout), freopen('E', 'w', stderr), fopen('W', 'w');"},
        {JAVA, "String OUT; String name() {} new PrintWriter(A.OUT); new PrintStream(name());",
         "String OUT; String name() {} new PrintWriter('W'); new PrintStream('W');"},

        {JAVA, "System.setIn(new FileInputStream(new File(a, b)));",
         "System.setIn(new FileInputStream('R'));"},
        {JAVA, "System.setOut(new PrintStream(\"a\", \"UTF-8\"));",
         "System.setOut(new PrintStream('O', 'UTF-8'));"},
        {JAVA, "System.setErr(new PrintStream(new FileOutputStream(a)));",
         "System.setErr(new PrintStream(new FileOutputStream('E')));"},
        {JAVA, "new PrintWriter(new BufferedWriter(new FileWriter(a, true)))",
         "new PrintWriter(new BufferedWriter(new FileWriter('W', true)))"},
        {JAVA, "String a = x(), b = y(); new PrintWriter(b);",
         "String a = x(), b = y(); new PrintWriter('W');"},
        {JAVA, "void f(String out) {} void g(OutputStream out) { new PrintWriter(out); }", NULL},
        {JAVA, "String next() {} OutputStream a, b; new PrintWriter(b);", NULL},
        {JAVA, "import java.awt.Point; class A { Point a; } class B { class Point {} }", NULL},
        {JAVA, "String[] args; new PrintWriter(args[0]);", "String[] args; new PrintWriter('W');"},
        {JAVA, "File f = new File(a, b); new Scanner(f);",
         "File f = new File('N'); new Scanner(new java.io.File('R'));"},
        {JAVA, "import java.nio.file.*; Files.write(Paths.get(a), b); Path.of(c, d);",
         "import java.nio.file.*; Files.write(java.nio.file.Paths.get('W'), b); Path.of('N');"},
        {JAVA, "List<A> Path, Paths; Path.get(a); Paths.get(b);", NULL},
        {JAVA, "String out; new PrintWriter(System.out); new Scanner(out); new Scanner(System.in);",
         NULL},
        {JAVA, "new FileOutputStream(FileDescriptor.out); list.get(a);", NULL},
        {JAVA, "import java.nio.file.*; class File {} class Path {} new File(a); Path.of(b);",
         NULL},

        {PYTHON, "sys.stdin = open(a, encoding='latin')",
         "sys.stdin = open('R', encoding='latin')"},
        {PYTHON, "sys.stdout = open(r'a', 'w')\nio.open(b, encoding=c, mode='a')",
         "sys.stdout = open('O', 'w')\nio.open('W', encoding=c, mode='a')"},
        {PYTHON, "import pathlib; (a / 'b').open('w'); c.read_text()",
         "import pathlib; (a / 'b').__class__('W').open('w'); c.__class__('R').read_text()"},
        {JAVA, "new FileHandler(a); new Formatter(\"b\"); new Formatter(c);",
         "new FileHandler('W'); new Formatter('W'); new Formatter(c);"},
        {PYTHON, "logging.basicConfig(level=1, filename=a); logging.FileHandler(b)",
         "logging.basicConfig(level=1, filename='W'); logging.FileHandler('W')"},
        {PYTHON, "open(a)\ndef open(b): pass\nopen(c)", "open('R')\ndef open(b): pass\nopen(c)"},
        {PYTHON, "class A:\n  def open(self, b): open(b, 'w')\nA().open(c)",
         "class A:\n  def open(self, b): open('W', 'w')\nA().open(c)"},
        {PYTHON, "def f():\n  open(a)\ndef open(b): pass", NULL},
        {PYTHON, "import pathlib; pathlib.Path('/dev/stdin').read_text()",
         "import pathlib; pathlib.Path('/dev/stdin').__class__('R?').read_text()"},
        {PYTHON, "a = '/dev/stdin'; open(a); open('b'); open(c, 'w')",
         "a = '/dev/stdin'; open('R?'); open('R'); open('W', 'w')"},
        {PYTHON, "a = '/dev/stdout'; open(a, 'w'); open(b)",
         "a = '/dev/stdout'; open('W?', 'w'); open('R')"},
        {PYTHON, "import pathlib; f('/dev/null').write_text(a)",
         "import pathlib; f('/dev/null').__class__('W').write_text(a)"},
        {PYTHON, "open(mode='w', file=a); open(a == b); logging.FileHandler(mode=c, filename=d)",
         "open(mode='w', file='W'); open('R'); logging.FileHandler(mode=c, filename='W')"},
        {PYTHON, "open(file=0); logging.basicConfig(level=1)", NULL},
        {PYTHON, "open('/dev/null' if a else b, 'w'); open(1 if a else b, 'w')",
         "open('W?', 'w'); open('W?', 'w')"},
        {PYTHON, "open(sys.stdout.fileno() if a else b, 'w'); open(c or '/dev/null', 'w')",
         "open('O?', 'w'); open('W?', 'w')"},
        {C, "#define OUT(a) freopen(a, \"w\", stdout)\nconst int N = 1;",
         "#define OUT(a) freopen('O', 'w', stdout)\nconst int N = 1;"},
        {C, "#define LOG \\\n fopen(a, \"w\")\n{ LOG; }",
         "#define LOG \\\n fopen('W', 'w')\n{ LOG; }"},
        {C, "#define N 1\nint fopen(int a)\n{ return a; } fopen(b);", NULL},
        {C, "typedef ofstream F; F a(\"/home/a.txt\"); remove(\"../b.log\");",
         "typedef ofstream F; F a('N'); remove('N');"},
        {JAVA, "var a = \"C:\\\\b\\\\c.txt\";", "var a = 'N';"},
        {PYTHON, "os.remove(r'd:/a.txt'); f('~/a.txt')", "os.remove(r'N'); f('N')"},
        {C,
         "#include \"../a.h\"\nputs(\"/\"); puts(\"/a.b/c\"); puts(\"// a.b\"); f('/', \"a.b\");",
         NULL},
        {PYTHON, "print('..', '/ 2.0', 'a: 1.0', '/a/%d.txt' % 1)", NULL},
        {PYTHON, "f('../..')", "f('./')"},
        {C, "a = \"/home/me\"; b = \"../\"; c = \"C:\\\\me\\\\\"; d = \"..\\\\me\"; e = \"d:/\";",
         "a = './'; b = './'; c = './'; d = './'; e = './';"},
        {PYTHON, "f('~/', r'C:\\temp', '/tmp/a%d.txt' % 1, f'/home/me/{a}')",
         "f('./', r'./', './%d.txt' % 1, f'./{a}')"},
        {C, "a = \"/home/\\\nme\"; b = 1;", "a = './\\\nme'; b = 1;"},
        {C, "f(\"q:\\n\", \"..\\n\", \"/n/n\", \"/NESW\", \"/F/L/R\", \"/dev/fd/0\");", NULL},
        {C, "#include \"../bits/all\"\nputs(\"", NULL},
        {C, "freopen(a, \"rw\", stdin);", "freopen('R', 'rw', stdin);"},
        {PYTHON, "import pathlib; gzip.open(a, 'wt')", "import pathlib; gzip.open('W', 'wt')"},
        {JAVA, "new RandomAccessFile(a, \"r\"); new RandomAccessFile(b, \"rw\");",
         "new RandomAccessFile('R', 'r'); new RandomAccessFile('N', 'rw');"},
        {C, "fopen(0 ? a : b, \"w\");", "fopen('W?', 'w');"},
        {PYTHON, "open('/dev/stdin' if a else b); open(b if a else '/dev/stdin')",
         "open('R?'); open('R?')"},
        {JAVA, "new Scanner(new File(\"/dev/stdin\")); new PrintWriter(new File(\"/dev/stdout\"));",
         NULL},
        {PYTHON, "open(['/dev/null', a][b], 'w')", "open('W?', 'w')"},
        {PYTHON, "open(0); open(sys.stdin.fileno()); Path([], 'start')", NULL},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++)
        assert_redirected(rows[i].language, rows[i].text, rows[i].copy);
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
        {PYTHON, "class A:\n def eval(self): pass\neval('1')", 3, "\"eval\""},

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
        {JAVA, "import day3.Other.Node;", 1, "no such class"},
        {JAVA, "import org.junit.Test;", 1, "no such class"},
        {JAVA, "import com.sun.org.apache.A;", 0, ""},
        {JAVA, "import org.omg.CORBA.INTERNAL;", 0, ""},
    };
    (void)state;
    for (size_t i = 0; i < COUNT(rows); i++) {
        source_copy copy = copy_of(rows[i].language, rows[i].text);
        const try_reminder last = copy.reminders.count
                                      ? copy.reminders.items[copy.reminders.count - 1]
                                      : (try_reminder){0};
        if (last.line != rows[i].line || !strstr(last.words, rows[i].words))
            fail_msg("%s: line %d: %s", rows[i].text, last.line, last.words);
        free_copy(&copy);
    }
}

static void only_a_comment_loses_the_word_coding(void **state) {
    (void)state;
    assert_redirected(PYTHON, "# coding: cp949 \x80", "# : cp949 \xE4\xB8\x80");
    assert_redirected(C, "#define encoding 1 // \x80", "#define encoding 1 // \xE4\xB8\x80");
}

static void java_keeps_only_the_imports_that_it_may_use(void **state) {
    (void)state;
    assert_redirected(
        JAVA, "import a.B; import a.C; import a.D; import a.*; import java.io.*; class D { C c; }",
        " import a.C;   import java.io.*; class D { C c; }");
    /* The judge would refuse a misspelt or a newer class, so javac must see those. */
    assert_redirected(JAVA, "import java.util.Scaner; import java.util.HexFormat;", NULL);
    assert_redirected(JAVA, "import java.security.acl.Group; import java.security.acl.*;", " ");
    for (int uses_sun = 0; uses_sun <= 1; uses_sun++) {
        source_copy copy =
            copy_of(JAVA, uses_sun ? "import sun.misc.Unsafe; class A { Unsafe a; }"
                                   : "import sun.misc.Unsafe; class A { int a = sun.length(); }");
        assert_int_equal(copy.defeats_version_check, uses_sun);
        free_copy(&copy);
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
        cmocka_unit_test(each_call_that_opens_a_file_gets_a_work_file),
        cmocka_unit_test(what_the_judge_would_refuse_is_noted),
        cmocka_unit_test(only_a_comment_loses_the_word_coding),
        cmocka_unit_test(java_keeps_only_the_imports_that_it_may_use),
        cmocka_unit_test(a_trace_gives_its_line),
        cmocka_unit_test(only_a_message_says_that_memory_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
