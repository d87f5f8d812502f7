/* A Counterpoint position, and what each colour could make. It follows diarygames/games/counterpoint/ai/patterns.py. */
#include <stdint.h>
#include <string.h>

enum { COLOURS = 5, SHAPES = 3, SQUARE = 2, CELLS = 25, ARRANGEMENTS = 53130, MAX_PLACES = 46 };
enum { FIELD = (1 << CELLS) - 1 };

typedef struct { int shape; uint32_t cells, moat; } Place;

typedef struct {
    uint32_t gaps, formed, one_away[SHAPES];
    int8_t two_away[SHAPES], standing, near_count;
    uint32_t near_places[16]; /* each place two switches away: its gaps, and a bit for its shape above the cells */
} Pattern;

typedef struct {
    uint32_t chips[COLOURS];
    uint8_t values[COLOURS][SHAPES], barred;
    int seat, totals[SIDES];
} Position;

typedef uint32_t Move; /* the two cells */

static Pattern table[ARRANGEMENTS];
static uint16_t low_ranks[1 << 13], high_ranks[6][1 << 12];

static inline int count(uint32_t cells) { return __builtin_popcount(cells); }

static inline Pattern *pattern_of(uint32_t chips) {
    return &table[low_ranks[chips & 8191] + high_ranks[count(chips & 8191)][chips >> 13]];
}

/* The part of an arrangement's place among all that some of its chips make, after `earlier` others. */
static int rank(uint32_t chips, int earlier) {
    int total = 0;
    for (; chips; chips &= chips - 1) {
        int cell = __builtin_ctz(chips), ways = 1;
        earlier++;
        for (int i = 0; i < earlier; i++) ways = ways * (cell - i) / (i + 1);
        total += ways;
    }
    return total;
}

static void compute_pattern(uint32_t chips, const Place *places, int size) {
    Pattern *found = pattern_of(chips);
    *found = (Pattern){.standing = -1};
    for (const Place *place = places; place < places + size; place++) {
        uint32_t missing = place->cells & ~chips;
        int chips_in_moat = count(place->moat & chips);
        if (!missing && !chips_in_moat) {
            found->standing = place->shape, found->formed = place->cells;
        } else if (count(missing) == 1 && chips_in_moat < 2) {
            found->one_away[place->shape] |= missing;
        } else if (count(missing) <= 2 && chips_in_moat < 3) {
            found->two_away[place->shape] += found->two_away[place->shape] < 4;
            found->gaps |= missing;
            found->near_places[found->near_count++] = missing | 1 << (CELLS + place->shape);
        }
    }
}

/* Must be called first. The places come from the rules, with or without diagonals. */
void set_places(const Place *places, int size) {
    for (int bits = 0; bits < 1 << 13; bits++)
        if (count(bits) <= 5) {
            low_ranks[bits] = rank(bits, 0);
            if (bits < 1 << 12) high_ranks[5 - count(bits)][bits] = rank(bits << 13, 5 - count(bits));
        }
    for (uint32_t chips = 31; chips <= FIELD;) {
        compute_pattern(chips, places, size);
        uint32_t carried = chips + (chips & -chips); /* on to the next number with five bits set */
        chips = carried | (chips ^ carried) >> (__builtin_ctz(chips) + 2);
    }
}

/* The shape that a colour has just made, or -1. */
static inline int made(uint32_t chips, Move move) {
    const Pattern *found = pattern_of(chips);
    return found->formed & chips & move ? found->standing : -1;
}

/* Where the lowest score wins, the totals are negative, and the seat before the mover gets the points. */
static inline int receiver(int seat) { return SIDES == 2 ? seat : (seat + SIDES - 1) % SIDES; }
enum { SIGN = SIDES == 2 ? 1 : -1 };

void play(Position *position, Move move) {
    position->barred = 0;
    for (int colour = 0; colour < COLOURS; colour++) {
        if (!(position->chips[colour] & move)) continue;
        position->barred |= 1 << colour;
        int shape = made(position->chips[colour] ^= move, move);
        if (shape < 0) continue;
        position->totals[receiver(position->seat)] += SIGN * position->values[colour][shape];
        position->values[colour][shape] -= position->values[colour][shape] > 1;
    }
    position->seat = (position->seat + 1) % SIDES;
}
