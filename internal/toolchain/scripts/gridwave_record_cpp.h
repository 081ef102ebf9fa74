// How a watched C++ program tells of its tables. It includes nothing of the library, so it knows types by what they can do.
#include "gridwave_record.h"

namespace gridwave {

// Overloads are tried from the highest rank down.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<5> Best;

template <class T> const T &some();

template <class T> void put(const T &value);

inline void put(const bool &value) { gridwave_put_text(value ? "true" : "false"); }
inline void put(const char &value) { gridwave_put_char(value); }
inline void put(const float &value) { gridwave_put_real(value); }
inline void put(const double &value) { gridwave_put_real(value); }
inline void put(const unsigned long long &value) { gridwave_put_unsigned(value); }
inline void put(const unsigned long &value) { gridwave_put_unsigned(value); }

template <class T> auto put(const T &value, Rank<4>) -> decltype(static_cast<long long>(value), void()) {
    gridwave_put_number(static_cast<long long>(value));
}

template <class T> auto put(const T &value, Rank<3>) -> decltype(gridwave_put_text(value.c_str())) { gridwave_put_text(value.c_str()); }

template <class T> auto put(const T &value, Rank<2>) -> decltype(void(value.first), void(value.second)) {
    gridwave_put('(');
    gridwave::put(value.first);
    gridwave_put_text(", ");
    gridwave::put(value.second);
    gridwave_put(')');
}

template <class T> auto put(const T &value, Rank<1>) -> decltype(void(value.begin() != value.end())) {
    const char *before = "";
    gridwave_put('[');
    for (const auto &part : value) {
        gridwave_put_text(before);
        gridwave::put(part);
        before = ", ";
    }
    gridwave_put(']');
}

template <class T> void put(const T &, Rank<0>) { gridwave_put_text("..."); }

template <class T> void put(const T &value) { gridwave::put(value, Best()); }

// A Cell is made from the type of a[i][j]. Where that is no reference it is a bit, as in vector<bool>.
template <class Bit> struct Cell {
    static void spell(const void *cell) { gridwave::put(*static_cast<const bool *>(cell)); }
    static const void *address_of(bool bit) {
        static const bool bits[] = {false, true};
        return &bits[bit];
    }
};

template <class T> struct Cell<T &> {
    static void spell(const void *cell) { gridwave::put(*static_cast<const T *>(cell)); }
    static const void *address_of(const T &cell) { return &cell; }
};

// The kinds of level.

struct Array {
    static gridwave_level level(size_t size, size_t stride) { return {static_cast<long long>(size / stride), stride, nullptr, nullptr}; }
};

struct Pointer {
    static gridwave_level level(size_t, size_t stride) { return {GRIDWAVE_UNKNOWN, stride, nullptr, nullptr}; }
};

template <class T> struct Sequence {
    static const T &of(const void *whole) { return *static_cast<const T *>(whole); }
    static long long length_of(const void *whole) { return static_cast<long long>(of(whole).size()); }
    static const void *part_of(const void *whole, long long i) { return Cell<decltype(some<T>()[0])>::address_of(of(whole)[i]); }
    static gridwave_level level(size_t, size_t) { return {0, 1, length_of, part_of}; }
};

struct Other {
    static gridwave_level level(size_t, size_t) { return {0, 0, nullptr, nullptr}; }
};

template <class T> struct IfPointer {};
template <class T> struct IfPointer<T *> { typedef Pointer Kind; };

// An array is known by elimination, since no template takes one of variable length.
template <class T> typename IfPointer<T>::Kind kind_of(const T &, Rank<3>);
template <class T> auto kind_of(const T &whole, Rank<2>) -> decltype(void(whole.size()), void(whole[0]), Sequence<T>());
template <class T> Other kind_of(const T &, Rank<1>, int T::* = nullptr);
Array kind_of(const void *, Rank<0>);

inline gridwave_shape shape_of(const void *root, void (*spell)(const void *), gridwave_level first, gridwave_level second, gridwave_level third) {
    bool is_table = first.stride != 0 && second.stride != 0 && third.stride != 0;
    return {root, is_table ? spell : nullptr, {first, second, third}};
}

// A Write is a temporary, which C++ destroys when the statement that has the cell in it is done.
struct Write {
    gridwave_access access;
    int indexes = 0; // how many are known
    Write *earlier;

    static Write *&latest() {
        static Write *write;
        return write;
    }

    Write(int site, int table, int depth, int side, gridwave_shape shape)
        : access(gridwave_access_of(site, table, depth, side, shape)), earlier(latest()) {
        latest() = this;
    }

    ~Write() {
        latest() = earlier;
        gridwave_after_write(&access);
    }
};

template <class T> auto number_of(const T &index, Rank<1>) -> decltype(static_cast<long long>(index)) { return static_cast<long long>(index); }
template <class T> long long number_of(const T &, Rank<0>) { return 0; } // it is the key of a map

template <class T> T at(int site, int dimension, T index) {
    Write *write = Write::latest();
    while (write->access.site != site) {
        write = write->earlier;
    }
    write->access.index[dimension] = gridwave::number_of(index, Best());
    if (++write->indexes == write->access.depth) {
        gridwave_before_write(&write->access);
    }
    return index;
}

} // namespace gridwave

#define GRIDWAVE_LEVEL(x) decltype(gridwave::kind_of(x, gridwave::Best()))::level(sizeof(x), sizeof(x[0]))
#define GRIDWAVE_SHAPE2(a) \
    gridwave::shape_of(&a, gridwave::Cell<decltype(a[0][0])>::spell, GRIDWAVE_LEVEL(a), GRIDWAVE_LEVEL(a[0]), gridwave::Array::level(1, 1))
#define GRIDWAVE_SHAPE3(a) \
    gridwave::shape_of(&a, gridwave::Cell<decltype(a[0][0][0])>::spell, GRIDWAVE_LEVEL(a), GRIDWAVE_LEVEL(a[0]), GRIDWAVE_LEVEL(a[0][0]))
#define GRIDWAVE_BEGIN(...) (void)gridwave::Write(__VA_ARGS__)
