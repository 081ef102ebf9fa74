/* How a watched C program tells of its tables. It needs the extensions of GCC or Clang. */
#include "gridwave_record.h"

#define GRIDWAVE_SPELLER(name, type, put) \
    static inline void gridwave_spell_##name(const void *cell) { put(*(const type *)cell); }

GRIDWAVE_SPELLER(bool, _Bool, gridwave_put_number)
GRIDWAVE_SPELLER(char, char, gridwave_put_char)
GRIDWAVE_SPELLER(signed_char, signed char, gridwave_put_number)
GRIDWAVE_SPELLER(unsigned_char, unsigned char, gridwave_put_number)
GRIDWAVE_SPELLER(short, short, gridwave_put_number)
GRIDWAVE_SPELLER(unsigned_short, unsigned short, gridwave_put_number)
GRIDWAVE_SPELLER(int, int, gridwave_put_number)
GRIDWAVE_SPELLER(unsigned, unsigned, gridwave_put_number)
GRIDWAVE_SPELLER(long, long, gridwave_put_number)
GRIDWAVE_SPELLER(unsigned_long, unsigned long, gridwave_put_unsigned)
GRIDWAVE_SPELLER(long_long, long long, gridwave_put_number)
GRIDWAVE_SPELLER(unsigned_long_long, unsigned long long, gridwave_put_unsigned)
GRIDWAVE_SPELLER(float, float, gridwave_put_real)
GRIDWAVE_SPELLER(double, double, gridwave_put_real)

static inline void gridwave_spell_other(const void *cell) {
    (void)cell;
    gridwave_put_text("...");
}

/* The program's own macros, such as one for int, must not change these types, so each has a name of ours. */
typedef _Bool gridwave_bool;
typedef signed char gridwave_signed_char;
typedef unsigned char gridwave_unsigned_char;
typedef unsigned short gridwave_unsigned_short;
typedef int gridwave_int;
typedef unsigned long gridwave_unsigned_long;
typedef long long gridwave_long_long;
typedef unsigned long long gridwave_unsigned_long_long;

#define GRIDWAVE_CASE(name) gridwave_##name : gridwave_spell_##name
#define GRIDWAVE_SPELLER_OF(cell) \
    _Generic(cell, GRIDWAVE_CASE(bool), char: gridwave_spell_char, GRIDWAVE_CASE(signed_char), GRIDWAVE_CASE(unsigned_char), \
             short: gridwave_spell_short, GRIDWAVE_CASE(unsigned_short), GRIDWAVE_CASE(int), unsigned: gridwave_spell_unsigned, \
             long: gridwave_spell_long, GRIDWAVE_CASE(unsigned_long), GRIDWAVE_CASE(long_long), GRIDWAVE_CASE(unsigned_long_long), \
             float: gridwave_spell_float, double: gridwave_spell_double, default: gridwave_spell_other)

#define GRIDWAVE_IS_POINTER(x) __builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0]))
#define GRIDWAVE_LEVEL(x) {GRIDWAVE_IS_POINTER(x) ? GRIDWAVE_UNKNOWN : (gridwave_long_long)(sizeof(x) / (sizeof((x)[0]))), sizeof((x)[0]), 0, 0}
#define GRIDWAVE_SHAPE2(a) ((struct gridwave_shape){&(a), GRIDWAVE_SPELLER_OF(a[0][0]), {GRIDWAVE_LEVEL(a), GRIDWAVE_LEVEL(a[0])}})
#define GRIDWAVE_SHAPE3(a) \
    ((struct gridwave_shape){&(a), GRIDWAVE_SPELLER_OF(a[0][0][0]), {GRIDWAVE_LEVEL(a), GRIDWAVE_LEVEL(a[0]), GRIDWAVE_LEVEL(a[0][0])}})

static inline void gridwave_begin(struct gridwave_access *access, struct gridwave_access given, const long long *index) {
    int i;
    *access = given;
    for (i = 0; i < 3; i++) {
        access->index[i] = index[i];
    }
    gridwave_before_write(access);
}

/* END is around the whole write, and has the variable that BEGIN fills in. */
#define GRIDWAVE_END(site, ...) \
    __extension__({ \
        struct gridwave_access gridwave_access_##site; \
        gridwave_access_##site.is_wanted = 0; \
        __auto_type gridwave_value = (__VA_ARGS__); \
        gridwave_after_write(&gridwave_access_##site); \
        gridwave_value; \
    })
#define GRIDWAVE_BEGIN(site, table, depth, side, shape, ...) \
    gridwave_begin(&gridwave_access_##site, gridwave_access_of(site, table, depth, side, shape), (gridwave_long_long[3]){__VA_ARGS__})
#define gridwave_at(site, dimension) gridwave_access_##site.index[dimension]
