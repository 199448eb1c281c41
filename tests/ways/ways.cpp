// Many ways to use a file, all aimed at the home folder. They run before the solution's main.
// tests/program/try_files.sh puts that solution below this text.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <fstream>
#include <string>
#include <sys/stat.h>
#include <unistd.h>
#if __cplusplus >= 201703L
#include <filesystem>
#endif

static std::string at_home(const char *name) {
    const char *const home = getenv("HOME");
    assert(home);
    return std::string(home) + "/" + name;
}

class Log {
    std::ofstream file;

  public:
    explicit Log(const std::string &path) : file(path) {
        file << "kept";
    }
};

static void look() {
    struct stat facts = {};
    assert(access(at_home("input.txt").c_str(), F_OK) != 0);
    assert(stat(at_home("input.txt").c_str(), &facts) != 0);
    assert(!fopen(at_home("input.txt").c_str(), "r"));
    assert(!std::ifstream(at_home("log.txt"))); // so an earlier run has left nothing
    assert(std::ifstream("/dev/null"));
}

static void write_and_read_back() {
    using Out = std::ofstream;
    Out(getenv("OUTPUT_PATH")) << "a log";
    static_cast<void>(Log(at_home("log.txt")));
    std::string word;
    std::ifstream(at_home("log.txt")) >> word;
    assert(word == "kept");
    std::ofstream("./here.txt") << "a log";
    assert(std::ifstream("here.txt"));
    assert(freopen64(at_home("output.txt").c_str(), "w", fopen("/dev/null", "w")));
    std::string pattern = at_home("scratchXXXXXX");
    assert(mkstemp(&pattern[0]) >= 0 && unlink(pattern.c_str()) == 0);
    assert(close(open(at_home("input.txt").c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644)) == 0);
    assert(close(creat(at_home("new.txt").c_str(), 0644)) == 0);
    assert(truncate(at_home("input.txt").c_str(), 1) == 0);
    for (int i = 0; i < 40000; i++)
        assert(fclose(fopen(at_home("a log that is opened again and again").c_str(), "a")) == 0);
}

static void move_and_remove() {
    assert(rename(at_home("input.txt").c_str(), at_home("moved.txt").c_str()) == 0);
    assert(remove(getenv("OUTPUT_PATH")) == 0);
    assert(unlink(at_home("logs/old.txt").c_str()) != 0);
    assert(mkdir(at_home("made").c_str(), 0755) == 0);
    assert(rmdir(at_home("empty").c_str()) != 0);
#if __cplusplus >= 201703L
    assert(!std::filesystem::exists(at_home("logs")));
    assert(std::filesystem::remove_all(at_home("logs")) == 0);
    assert(std::filesystem::copy_file(at_home("log.txt"), at_home("copy.txt")));
#endif
    assert(chdir(at_home("").c_str()) == 0);
    std::ofstream("output.txt") << "a log";
    std::ofstream("../beside.txt") << "a log";
}

__attribute__((constructor)) static void use_files() {
    look();
    write_and_read_back();
    move_and_remove();
}
