/* Self-play for Counterpoint, called from tools/training/counterpoint.py, which defines SIDES and LANES.

   The players look one move ahead, with no search. The games have no target and no last round, so the networks learn
   nothing about endings: the Python evaluator scores those exactly. */
#include "features.h"
#include "careful.h"

enum { MAX_MOVES = 75, WIDTH = (LANES + 15) / 16 };
static const float RIVAL_TEMPERATURE = 3;

typedef float Vector __attribute__((vector_size(64), aligned(4), may_alias));
typedef struct { Vector lanes[WIDTH]; } Row;
/* The lanes are padded to whole vectors. A rival's signs say how each lane counts in its gain. */
typedef struct { Row rows[FEATURES], signs[SIDES - 1]; } Network;

static inline Row with_rows(Row sum, const Network *net, const uint16_t *features, const uint16_t *end) {
    for (; features < end; features++)
        for (int k = 0; k < WIDTH; k++) sum.lanes[k] += net->rows[*features].lanes[k];
    return sum;
}

static inline float predict(const Row *sum, const Row *signs) {
    const float *lanes = (const float *)sum, *weights = (const float *)signs;
    float gain = 0;
    for (int k = 0; k < 16 * WIDTH; k++) gain += fmaxf(lanes[k], 0) * weights[k];
    return gain;
}

/* Every switch with its rating, and the totals that the sides can expect after the best one. */
typedef struct { Move moves[MAX_MOVES]; float ratings[MAX_MOVES], expected[SIDES]; int best; } Evaluation;

/* A test holds this equal to CounterpointPosition in diarygames/games/counterpoint/ai/position.py.
   Two colours must be barred, as they are after a game's first move. */
void evaluate(const Network *net, const Position *position, Evaluation *result) {
    int seat = position->seat, size = 0;
    float now[SIDES], weights[SIDES - 1], total = 0;
    for (int side = 0; side < SIDES; side++) now[side] = position->totals[side];
    for (int rival = 0; rival < SIDES - 1; rival++) {
        float ahead = now[(seat + 1 + rival) % SIDES] - now[seat];
        total += weights[rival] = expf(fmaxf(-30, fminf(30, ahead / RIVAL_TEMPERATURE)));
    }
    for (int first = 0; first < COLOURS; first++)
        for (int second = first + 1; second < COLOURS; second++) {
            if (position->barred & (1 << first | 1 << second)) continue;
            uint16_t features[MAX_FEATURES];
            Row base = with_rows((Row){0}, net, features, free_features(position, first, second, features));
            Reply replies[3];
            list_replies(position, first, second, replies);
            for (uint32_t ones = position->chips[first]; ones; ones &= ones - 1)
                for (uint32_t others = position->chips[second]; others; others &= others - 1, size++) {
                    Move move = result->moves[size] = (ones & -ones) | (others & -others);
                    int points = 0;
                    uint16_t *end = switched_features(position, first, second, move, &points, features);
                    end = reply_features(position, first, second, move, replies, end);
                    Row sum = with_rows(base, net, features, end);
                    float expected[SIDES], rating = points * weights[SIDES - 2] / total;
                    memcpy(expected, now, sizeof now);
                    expected[receiver(seat)] += SIGN * points;
                    for (int rival = 0; rival < SIDES - 1; rival++) {
                        float gain = predict(&sum, &net->signs[rival]);
                        expected[(seat + 1 + rival) % SIDES] += gain;
                        rating -= gain * weights[rival] / total;
                    }
                    result->ratings[size] = rating;
                    if (size == 0 || rating > result->ratings[result->best]) {
                        result->best = size;
                        memcpy(result->expected, expected, sizeof expected);
                    }
                }
        }
}

/* A random deal, after a first move that scored nothing. */
static void deal(Position *position) {
    *position = (Position){.barred = 3, .seat = 1};
    memset(position->values, 5, sizeof position->values);
    for (uint32_t dealt = 0; dealt != FIELD;) {
        uint32_t cell = 1 << random_below(CELLS) & ~dealt;
        position->chips[count(dealt) / 5] |= cell;
        dealt |= cell;
    }
}

typedef struct { float discount, lambda, random_move_rate; int turns, careful; } SelfPlaySettings;

/* The features after a move, and what each rival went on to gain on the seat that made it. */
typedef struct { uint8_t counts[FEATURES]; float gains[SIDES - 1]; } Sample;

/* The totals that the sides could expect after the best move, and their true totals after the move played. */
typedef struct { int seat, was_random, after[SIDES]; float expected[SIDES]; } Turn;

static Move choose(const Network *net, const SelfPlaySettings *settings, const Position *position, Turn *turn) {
    Evaluation found;
    evaluate(net, position, &found);
    memcpy(turn->expected, found.expected, sizeof turn->expected);
    turn->seat = position->seat;
    turn->was_random = uniform() < settings->random_move_rate;
    return turn->was_random ? random_switch(position) : found.moves[found.best];
}

/* One game, which gives `turns` samples. Against careful rivals only one seat's turns count. */
static void play_game(const Network *net, const SelfPlaySettings *settings, Sample *samples) {
    Turn turns[settings->turns + 1];
    Position position;
    deal(&position);
    for (int at = 0; at <= settings->turns; at++) {
        Move move = choose(net, settings, &position, &turns[at]);
        if (at < settings->turns) count_features(&position, move, samples[at].counts);
        play(&position, move);
        memcpy(turns[at].after, position.totals, sizeof turns->after);
        while (settings->careful && position.seat != turns[at].seat) play(&position, careful_switch(&position));
    }
    /* TD(lambda) returns. The trace is cut at a random move, which says nothing about the position before it. */
    float outcome[SIDES];
    memcpy(outcome, turns[settings->turns].expected, sizeof outcome);
    for (int at = settings->turns; at--;) {
        const Turn *turn = &turns[at];
        float to_come[SIDES], lambda = turn->was_random ? 0 : settings->lambda;
        for (int side = 0; side < SIDES; side++) {
            to_come[side] = settings->discount * (outcome[side] - turn->after[side]);
            outcome[side] = turn->expected[side] + lambda * (turn->after[side] + to_come[side] - turn->expected[side]);
        }
        for (int rival = 0; rival < SIDES - 1; rival++)
            samples[at].gains[rival] = to_come[(turn->seat + 1 + rival) % SIDES] - to_come[turn->seat];
    }
}

void self_play(const Network *net, const SelfPlaySettings *settings, Sample *samples, int games, uint64_t seed) {
    rng_state = seed;
    for (int game = 0; game < games; game++) play_game(net, settings, samples + game * settings->turns);
}
