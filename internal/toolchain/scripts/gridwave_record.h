/* Writes to stderr what a watched program does to its tables. See toolchain/record.go.
 * This is what C and C++ share. It includes no other header than stdio.h, whose names might be the program's. */
#include <stdio.h>

enum {
    GRIDWAVE_MOST_EVENTS = 10000,
    GRIDWAVE_MOST_FAR = 300,
    GRIDWAVE_MOST_SPELT = 60000000,
    GRIDWAVE_MOST_SENT = 6000000,
    GRIDWAVE_MOST_SITES = 500,
    GRIDWAVE_MOST_TEXT = 1 << 20,
    GRIDWAVE_UNKNOWN = -1 /* the length behind a pointer */
};

/* One dimension of a table: an array, a pointer, or a container of C++, which has the two functions. */
struct gridwave_level {
    long long length;
    size_t stride;
    long long (*length_of)(const void *whole);
    const void *(*part_of)(const void *whole, long long i);
};

struct gridwave_shape {
    const void *root;
    void (*spell)(const void *cell); /* null for what is no table, such as a map */
    struct gridwave_level levels[3];
};

/* One site's visit to a table. */
struct gridwave_access {
    int site, table, depth, side;
    struct gridwave_shape shape;
    long long index[3];
    int is_wanted;
};

static struct {
    long long events, spelt, sent;
    int is_full, last_site;
    int far_writes[GRIDWAVE_MOST_SITES];
    unsigned long long hashes[GRIDWAVE_MOST_SITES]; /* by table */
    const void *looked[GRIDWAVE_MOST_SITES];        /* the tables that were read since the site last changed */

    char text[GRIDWAVE_MOST_TEXT];
    size_t length;
} gridwave_state;

static inline void gridwave_put(char c) {
    if (gridwave_state.length < GRIDWAVE_MOST_TEXT) {
        gridwave_state.text[gridwave_state.length++] = c;
    }
}

static inline void gridwave_put_text(const char *text) {
    for (; *text != '\0'; text++) {
        gridwave_put(*text);
    }
}

static inline void gridwave_put_unsigned(unsigned long long number) {
    if (number >= 10) {
        gridwave_put_unsigned(number / 10);
    }
    gridwave_put((char)('0' + number % 10));
}

static inline void gridwave_put_number(long long number) {
    if (number < 0) {
        gridwave_put('-');
    }
    gridwave_put_unsigned(number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number);
}

static inline void gridwave_put_real(double number) {
    char text[32];
    snprintf(text, sizeof text, "%g", number);
    gridwave_put_text(text);
}

/* A char may hold a letter or a small number. */
static inline void gridwave_put_char(char c) {
    if (c >= ' ' && c <= '~') {
        gridwave_put(c);
    } else {
        gridwave_put_number(c);
    }
}

static inline void gridwave_start_event(char kind, int site) {
    gridwave_state.length = 0;
    gridwave_put('\x02');
    gridwave_put(kind);
    gridwave_put_number(site);
}

static inline void gridwave_put_index(const long long *index, int depth) {
    int i;
    for (i = 0; i < depth; i++) {
        gridwave_put(i == 0 ? '\x1d' : ',');
        gridwave_put_number(index[i]);
    }
}

static inline void gridwave_send(void) {
    if (gridwave_state.is_full) {
        return;
    }
    gridwave_put('\x03');
    gridwave_state.events++;
    gridwave_state.sent += (long long)gridwave_state.length;
    gridwave_state.is_full = gridwave_state.events > GRIDWAVE_MOST_EVENTS || gridwave_state.sent > GRIDWAVE_MOST_SENT ||
                             gridwave_state.spelt > GRIDWAVE_MOST_SPELT || gridwave_state.length == GRIDWAVE_MOST_TEXT;
    if (gridwave_state.is_full) {
        fputs("\002F\003", stderr);
    } else {
        fwrite(gridwave_state.text, 1, gridwave_state.length, stderr);
    }
    fflush(stderr);
}

static inline long long gridwave_length_of(const struct gridwave_level *level, const void *whole) {
    return level->length_of ? level->length_of(whole) : level->length;
}

static inline const void *gridwave_part_of(const struct gridwave_level *level, const void *whole, long long i) {
    if (level->part_of) {
        return level->part_of(whole, i);
    }
    if (level->length == GRIDWAVE_UNKNOWN) {
        whole = *(const void *const *)whole;
    }
    return (const char *)whole + i * (long long)level->stride;
}

/* Nothing is spelt behind a pointer, since any cell there may be past the end. */
static inline void gridwave_put_rows(const struct gridwave_access *access, const void *whole, long long *index, int dimension) {
    const struct gridwave_level *level = &access->shape.levels[dimension];
    long long length = gridwave_length_of(level, whole);
    long long i;
    for (i = 0; i < length && i < access->side; i++) {
        const void *part = gridwave_part_of(level, whole, i);
        index[dimension] = i;
        if (dimension < access->depth - 1) {
            gridwave_put_rows(access, part, index, dimension + 1);
            continue;
        }
        if (i == 0) {
            gridwave_put_index(index, access->depth);
        }
        gridwave_put('\x1f');
        access->shape.spell(part);
    }
}

static inline void gridwave_look(const struct gridwave_access *access, int tells) {
    long long index[3];
    unsigned long long hash = 0;
    size_t i;
    gridwave_start_event('T', access->site);
    i = gridwave_state.length;
    gridwave_put_rows(access, access->shape.root, index, 0);
    gridwave_state.spelt += (long long)gridwave_state.length;
    for (; i < gridwave_state.length; i++) {
        hash = (hash ^ (unsigned char)gridwave_state.text[i]) * 1099511628211ULL;
    }
    if (tells && hash != gridwave_state.hashes[access->table]) {
        gridwave_send();
    }
    gridwave_state.hashes[access->table] = hash;
}

static inline struct gridwave_access gridwave_access_of(int site, int table, int depth, int side, struct gridwave_shape shape) {
    struct gridwave_access access = {site, table, depth, side, shape, {0, 0, 0}, 0};
    return access;
}

static inline void gridwave_read(int site, int table, int depth, int side, struct gridwave_shape shape) {
    int may_look = !gridwave_state.is_full && gridwave_state.spelt < GRIDWAVE_MOST_SPELT / 2;
    if (may_look && shape.spell && gridwave_state.looked[table] != shape.root) {
        struct gridwave_access access = gridwave_access_of(site, table, depth, side, shape);
        gridwave_state.looked[table] = shape.root;
        gridwave_look(&access, 1);
    }
}

/* Returns null for a cell outside the table. */
static inline const void *gridwave_cell_of(const struct gridwave_access *access) {
    const void *part = access->shape.root;
    int i;
    for (i = 0; i < access->depth; i++) {
        const struct gridwave_level *level = &access->shape.levels[i];
        long long length = gridwave_length_of(level, part);
        if (access->index[i] < 0 || (length != GRIDWAVE_UNKNOWN && access->index[i] >= length)) {
            return NULL;
        }
        part = gridwave_part_of(level, part, access->index[i]);
    }
    return part;
}

/* It is called once the index is known. A write outside is told at once, since it may be the program's last. */
static inline void gridwave_before_write(struct gridwave_access *access) {
    int is_near = access->index[0] < access->side && access->index[1] < access->side && access->index[2] < access->side;
    if (gridwave_state.is_full || !access->shape.spell) {
        return;
    }
    if (gridwave_cell_of(access) == NULL) {
        gridwave_start_event('O', access->site);
        gridwave_put_index(access->index, access->depth);
        gridwave_send();
        return;
    }
    access->is_wanted = is_near || gridwave_state.far_writes[access->site] < GRIDWAVE_MOST_FAR;
    if (access->is_wanted) {
        gridwave_state.far_writes[access->site] += !is_near;
        gridwave_look(access, 1);
    }
}

static inline void gridwave_after_write(const struct gridwave_access *access) {
    const void *cell = access->is_wanted && !gridwave_state.is_full ? gridwave_cell_of(access) : NULL;
    int table;
    if (cell == NULL) {
        return;
    }
    gridwave_start_event('W', access->site);
    gridwave_put_index(access->index, access->depth);
    gridwave_put('\x1f');
    access->shape.spell(cell);
    gridwave_send();
    gridwave_look(access, 0);
    for (table = 0; table < GRIDWAVE_MOST_SITES && gridwave_state.last_site != access->site; table++) {
        gridwave_state.looked[table] = NULL;
    }
    gridwave_state.last_site = access->site;
}

#define GRIDWAVE_READ(...) gridwave_read(__VA_ARGS__)
