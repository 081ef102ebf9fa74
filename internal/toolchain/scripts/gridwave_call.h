// Calls a function with the arguments on standard input, and prints its result. See toolchain/call.go.
// It includes little, since each header takes names that a program may want for itself.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>
#ifdef _WIN32
#include <io.h>
#endif

namespace gridwave {

#ifdef _WIN32
const char *const nowhere = "NUL";
#else
const char *const nowhere = "/dev/null";
extern "C" int dup(int);
extern "C" int dup2(int, int);
#endif

const std::size_t most_shown = 1000;  // bytes of an input on which prints are kept
const int misfit = 97;

struct Reader {
    std::string text;
    std::size_t at = 0;
    int argument = 0;

    void require(bool holds) const {
        if (!holds) {
            std::fprintf(stderr, "gridwave-misfit %d\n", argument);
            std::exit(misfit);
        }
    }

    bool take(const std::string &wanted) {
        while (at < text.size() && static_cast<unsigned char>(text[at]) <= ' ') at++;
        if (text.compare(at, wanted.size(), wanted) != 0) return false;
        at += wanted.size();
        return true;
    }

    template <class T>
    typename std::enable_if<std::is_arithmetic<T>::value>::type read(T &number) {
        const char *start = text.c_str() + at;
        char *end = nullptr;
        if (std::is_floating_point<T>::value) {
            number = static_cast<T>(std::strtod(start, &end));
        } else {
            long long whole = std::strtoll(start, &end, 10);
            number = static_cast<T>(whole);
            require(static_cast<long long>(number) == whole && *end != '.');
        }
        require(end != start);
        at += end - start;
    }

    void read(bool &flag) {
        flag = take("true");
        require(flag || take("false"));
    }

    void read(char &letter) {
        std::string whole;
        read(whole);
        require(whole.size() == 1);
        letter = whole[0];
    }

    void read(std::string &string) {
        require(take("\""));
        for (char next; (next = text.at(at++)) != '"';) {
            if (next == '\\') {
                read_escape(string);
            } else {
                string += next;
            }
        }
    }

    void read_escape(std::string &string) {
        char mark = text.at(at++);
        std::size_t known = std::string("bfnrt").find(mark);
        if (mark != 'u') {
            string += known == std::string::npos ? mark : "\b\f\n\r\t"[known];
            return;
        }
        long code = std::strtol(text.substr(at, 4).c_str(), nullptr, 16);
        at += 4;
        int more = (code >= 0x80) + (code >= 0x800);  // bytes after the first, in UTF-8
        const int first_marks[] = {0, 0xc0, 0xe0};
        string += static_cast<char>(first_marks[more] | code >> 6 * more);
        while (more-- > 0) string += static_cast<char>(0x80 | (code >> 6 * more & 0x3f));
    }

    template <class T>
    void read(std::vector<T> &items) {
        require(take("["));
        while (!take("]")) {
            T item = T();
            read(item);
            items.push_back(static_cast<T &&>(item));
            take(",");
        }
    }
};

struct Writer {
    std::FILE *file;

    template <class T>
    typename std::enable_if<std::is_arithmetic<T>::value>::type write(T number) {
        if (std::is_floating_point<T>::value) {
            std::fprintf(file, "%.15g", static_cast<double>(number));
        } else {
            std::fprintf(file, "%lld", static_cast<long long>(number));
        }
    }

    void write(bool flag) { std::fputs(flag ? "true" : "false", file); }

    void write(char letter) { write(std::string(1, letter)); }

    void write(const std::string &string) {
        std::fputc('"', file);
        for (unsigned char next : string) {
            if (next == '"' || next == '\\') std::fputc('\\', file);
            std::fprintf(file, next < ' ' ? "\\u%04x" : "%c", next);
        }
        std::fputc('"', file);
    }

    template <class T>
    void write(const std::vector<T> &items) {
        std::fputc('[', file);
        for (std::size_t i = 0; i < items.size(); i++) {
            if (i > 0) std::fputc(',', file);
            write(static_cast<const T &>(items[i]));
        }
        std::fputc(']', file);
    }
};

// A Caller reads a value for each of the parameters that are left, and then calls with all of them.
template <class Result, class... Left>
struct Caller {
    template <class Function, class... Values>
    static void go(Reader &, Writer &out, Function function, Values &...values) {
        out.write(function(values...));
    }
};

// The result of a function that returns nothing is its first argument.
template <>
struct Caller<void> {
    template <class Function, class First, class... Values>
    static void go(Reader &, Writer &out, Function function, First &first, Values &...values) {
        function(first, values...);
        out.write(first);
    }
};

template <class Result, class Next, class... Left>
struct Caller<Result, Next, Left...> {
    template <class Function, class... Values>
    static void go(Reader &in, Writer &out, Function function, Values &...values) {
        typename std::decay<Next>::type next{};
        in.argument = sizeof...(values);
        in.read(next);
        Caller<Result, Left...>::go(in, out, function, values..., next);
    }
};

template <class Result, class... Parameters, class Function>
int run(Function function) {
    Reader in;
    char buffer[1 << 13];
    while (std::size_t length = std::fread(buffer, 1, sizeof buffer, stdin)) in.text.append(buffer, length);
    Writer out = {fdopen(dup(1), "w")};
    if (in.text.size() <= most_shown) {
        dup2(2, 1);
        std::setvbuf(stdout, nullptr, _IONBF, 0);  // or a crash would lose them
    } else if (std::FILE *sink = std::fopen(nowhere, "w")) {
        dup2(fileno(sink), 1);
    }
    Caller<Result, Parameters...>::go(in, out, function);
    std::fputc('\n', out.file);
    return std::fclose(out.file);
}

template <class Result, class... Parameters>
int call(Result (*function)(Parameters...)) {
    return run<Result, Parameters...>(function);
}

template <class Class, class Result, class... Parameters>
int call(Result (Class::*method)(Parameters...)) {
    Class *object = new Class();  // it may have large arrays
    return run<Result, Parameters...>([=](Parameters... values) { return (object->*method)(values...); });
}

}  // namespace gridwave
