/* A rival who takes the points on offer and tries to leave none, but plans nothing. */
#include "../random.h"

enum { TRIES = 30 }; /* the random switches that it looks at, before it settles for the least bad */

static Move random_switch(const Position *position) {
    int colours = position->barred;
    Move move = 0;
    while (count(move) < 2) {
        int cell = 1 << random_below(CELLS), colour = 0;
        while (!(position->chips[colour] & cell)) colour++;
        if (!(colours >> colour & 1)) move |= cell, colours |= 1 << colour;
    }
    return move;
}

static uint32_t in_play(const Position *position) {
    uint32_t cells = 0;
    for (int colour = 0; colour < COLOURS; colour++)
        cells |= position->barred >> colour & 1 ? 0 : position->chips[colour];
    return cells;
}

/* What a switch scores, less twice the most that it leaves on offer. */
static int careful_rating(const Position *position, Move move) {
    Position after = *position;
    play(&after, move);
    int offer = 0, side = receiver(position->seat);
    for (int colour = 0; colour < COLOURS; colour++)
        for (int shape = 0; shape < SHAPES && !(after.barred >> colour & 1); shape++)
            if (pattern_of(after.chips[colour])->one_away[shape] & in_play(&after)
                && after.values[colour][shape] > offer)
                offer = after.values[colour][shape];
    return SIGN * (after.totals[side] - position->totals[side]) - 2 * offer;
}

Move careful_switch(const Position *position) {
    Move best = 0;
    float most = -1e9f;
    uint32_t free = in_play(position);
    for (int colour = 0; colour < COLOURS; colour++) {
        const uint32_t own = position->chips[colour] & free, *one_away = pattern_of(position->chips[colour])->one_away;
        for (uint32_t landings = (one_away[0] | one_away[1] | one_away[2]) & free; landings; landings &= landings - 1)
            for (uint32_t leavings = own; leavings; leavings &= leavings - 1) {
                Move move = (landings & -landings) | (leavings & -leavings);
                float worth = careful_rating(position, move) + uniform();
                if (worth > most) most = worth, best = move;
            }
    }
    for (int tries = 0; tries < TRIES && most < 0; tries++) {
        Move move = random_switch(position);
        if (careful_rating(position, move) > most) most = careful_rating(position, move), best = move;
    }
    return best;
}
