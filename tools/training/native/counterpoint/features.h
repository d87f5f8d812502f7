/* The network's features after a switch. A test holds it equal to diarygames/games/counterpoint/ai/features.py. */
#include "position.h"

enum {
    FREE = 0, BARRED = 1,
    TWO_AWAY = 0,
    STANDING = TWO_AWAY + 2 * 3 * 5 * 5,
    ONE_AWAY = STANDING + 2 * 2 * 5,
    GAPS = ONE_AWAY + 2 * 2 * 5 * 4,
    PRIMED = GAPS + 2 * 5 * 8,
    ON_OFFER = PRIMED + 2 * 2 * 5,
    FORCED = ON_OFFER + 6,
    TRAP = FORCED + 5,
    TAKING = TRAP + 3 * 6,
    FEATURES = TAKING + 3 * 6,
    MAX_FEATURES = 64,
};

#include "replies.h"

static inline int value_index(int role, int shape, const uint8_t *values) {
    return (role * 2 + (shape == SQUARE)) * 5 + values[shape] - 1;
}

/* One colour, which is in play with `left` and `right`. A barred colour is in play with one colour only. */
static inline uint16_t *colour_features(int role, uint32_t chips, const uint8_t *values, uint32_t left,
    uint32_t right, uint16_t *out) {
    const Pattern *found = pattern_of(chips);
    int held = count(found->gaps & (left | right)), primed = 0;
    *out++ = GAPS + (role * 5 + values[SQUARE] - 1) * 8 + (held < 7 ? held : 7);
    if (found->standing >= 0) *out++ = STANDING + value_index(role, found->standing, values);
    for (int i = 0; i < found->near_count; i++) {
        uint32_t place = found->near_places[i];
        primed |= !(place & (FIELD ^ left)) | !(place & (FIELD ^ right)) ? place >> CELLS : 0;
    }
    for (int shape = 0; shape < SHAPES; shape++) {
        uint32_t cells = found->one_away[shape];
        *out++ = TWO_AWAY + ((role * 3 + shape) * 5 + values[shape] - 1) * 5 + found->two_away[shape];
        *out = PRIMED + value_index(role, shape, values), out += primed >> shape & 1;
        if (!cells) continue;
        int holders = !!(cells & left) + !!(cells & right), several = count(cells) > 1;
        int kind = role == FREE ? (holders ? holders : 3 * several) : (holders ? (cells & left) != cells : 2 + several);
        *out++ = ONE_AWAY + value_index(role, shape, values) * 4 + kind;
    }
    return out;
}

/* The three colours that a switch of the other two leaves free. */
static uint16_t *free_features(const Position *position, int first, int second, uint16_t *out) {
    int rest[3], size = 0, on_offer = 0;
    for (int colour = 0; colour < COLOURS; colour++)
        if (colour != first && colour != second) rest[size++] = colour;
    for (int i = 0; i < 3; i++) {
        uint32_t own = position->chips[rest[i]];
        uint32_t left = position->chips[rest[(i + 1) % 3]], right = position->chips[rest[(i + 2) % 3]];
        const uint8_t *values = position->values[rest[i]];
        out = colour_features(FREE, own, values, left, right, out);
        for (int shape = 0; shape < SHAPES; shape++)
            if (pattern_of(own)->one_away[shape] & (left | right) && values[shape] > on_offer) on_offer = values[shape];
    }
    *out++ = ON_OFFER + on_offer;
    return out;
}

/* The two colours of a switch after it. Adds what it scores to `points`. */
static inline uint16_t *switched_features(const Position *position, int first, int second, Move move, int *points,
    uint16_t *out) {
    for (int i = 0; i < 2; i++) {
        int colour = i ? second : first, shape = made(position->chips[colour] ^ move, move);
        uint8_t values[SHAPES];
        memcpy(values, position->values[colour], sizeof values);
        if (shape >= 0) *points += values[shape], values[shape] -= values[shape] > 1;
        out = colour_features(BARRED, position->chips[colour] ^ move, values, position->chips[i
            ? first : second] ^ move, 0, out);
    }
    return out;
}

/* How often each feature is present after a switch. */
void count_features(const Position *position, Move move, uint8_t counts[FEATURES]) {
    int pair[2], size = 0, points = 0;
    uint16_t features[MAX_FEATURES];
    for (int colour = 0; colour < COLOURS; colour++)
        if (position->chips[colour] & move) pair[size++] = colour;
    uint16_t *end = switched_features(position, pair[0], pair[1], move, &points,
        free_features(position, pair[0], pair[1], features));
    Reply replies[3];
    list_replies(position, pair[0], pair[1], replies);
    end = reply_features(position, pair[0], pair[1], move, replies, end);
    memset(counts, 0, FEATURES);
    while (end-- > features) counts[*end]++;
}
