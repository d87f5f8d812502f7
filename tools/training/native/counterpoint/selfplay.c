/* Self-play for Counterpoint, called from tools/training/counterpoint.py, which defines SIDES and LANES. */
#include "features.h"
#include "careful.h"

enum { MAX_MOVES = 75, WIDTH = (LANES + 15) / 16, SHARE = LANES / (SIDES - 1) };
static const float RIVAL_TEMPERATURE = 3, VICTORY = 10, HORIZON = 6, CROWDING = 0.2f;

typedef float Vector __attribute__((vector_size(64), aligned(4), may_alias));
typedef struct { Vector lanes[WIDTH]; } Row;
/* The lanes are padded to whole vectors. A rival's signs say how each lane counts in its gain. */
typedef struct { Row rows[FEATURES], signs[SIDES - 1]; } Network;

static inline float lead(const float *values, int seat) {
    if (SIDES == 2) return values[seat] - values[!seat];
    float total = 0;
    for (int side = 0; side < SIDES; side++) total += side == seat ? 0 : expf((values[side] - values[seat]) / RIVAL_TEMPERATURE);
    return -RIVAL_TEMPERATURE * logf(total / (SIDES - 1));
}

#include "../enclosures/search.h"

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

static void final_values(const Position *position, float *values) {
    int best = position->totals[0];
    for (int side = 1; side < SIDES; side++) best = position->totals[side] > best ? position->totals[side] : best;
    for (int side = 0; side < SIDES; side++) values[side] = position->totals[side] + VICTORY * (position->totals[side] == best);
}

/* As Field in diarygames/games/counterpoint/ai/position.py. The first move of a game is never appraised. */
static void evaluate(const Network *net, const Position *position, Node *node) {
    if (is_over(position)) return final_values(position, node->own_estimate);
    int seat = node->seat = position->seat, left = position->rounds * SIDES - position->played;
    int needed = left == 1 ? 0 : position->target - SIGN * position->totals[receiver(seat)];
    float now[SIDES], weights[SIDES - 1], total = 0, best = -1e9f;
    for (int side = 0; side < SIDES; side++) now[side] = position->totals[side];
    float trust = fminf(1, (left - 1) / HORIZON);
    for (int rival = 0; rival < SIDES - 1; rival++)
        total += weights[rival] = expf(fmaxf(-30, fminf(30, (now[(seat + 1 + rival) % SIDES] - now[seat]) / RIVAL_TEMPERATURE)));
    for (int first = 0; first < COLOURS; first++)
        for (int second = first + 1; second < COLOURS; second++) {
            if (position->barred & (1 << first | 1 << second)) continue;
            uint16_t features[MAX_FEATURES];
            Row base = with_rows((Row){0}, net, features, free_features(position, first, second, features));
            Reply replies[3];
            list_replies(position, first, second, replies);
            float ratings[25];
            int size = 0;
            for (uint32_t ones = position->chips[first]; ones; ones &= ones - 1)
                for (uint32_t others = position->chips[second]; others; others &= others - 1) {
                    Move move = node->moves[node->move_count + size] = (ones & -ones) | (others & -others);
                    int points = 0;
                    uint16_t *end = switched_features(position, first, second, move, &points, features);
                    Row sum = with_rows(base, net, features, reply_features(position, first, second, move, replies, end));
                    float values[SIDES], rating = points * weights[SIDES - 2] / total;
                    memcpy(values, now, sizeof now);
                    values[receiver(seat)] += SIGN * points;
                    for (int rival = 0; rival < SIDES - 1; rival++) {
                        float gain = trust * predict(&sum, &net->signs[rival]);
                        values[(seat + 1 + rival) % SIDES] += gain;
                        rating -= gain * weights[rival] / total;
                    }
                    if (points >= needed) {
                        Position after = *position;
                        play(&after, move);
                        final_values(&after, values);
                        rating = lead(values, seat) - lead(now, seat);
                    }
                    if ((ratings[size++] = rating) > best) best = rating, memcpy(node->own_estimate, values, sizeof values);
                }
            for (int i = 0; i < 25; i++) {
                int better = 0;
                for (int j = 0; j < 25; j++) better += (ratings[j] > ratings[i]) | ((ratings[j] == ratings[i]) & (j < i));
                node->ratings[node->move_count++] = ratings[i] - CROWDING * better;
            }
        }
}

/* A random deal, after a first move that scored nothing. */
static void deal(Position *position) {
    *position = (Position){.barred = 3, .seat = 1, .played = 1, .rounds = SIDES == 2 ? 70 : 25, .target = 150 / SIDES};
    memset(position->values, 5, sizeof position->values);
    for (uint32_t dealt = 0; dealt != FIELD;) {
        uint32_t cell = 1 << random_below(CELLS) & ~dealt;
        position->chips[count(dealt) / 5] |= cell;
        dealt |= cell;
    }
}

typedef struct { float discount, lambda, looseness, random_move_rate; int turns, careful; } SelfPlaySettings;

/* The features after a move, and what each rival went on to gain on the seat that made it. */
typedef struct { uint8_t counts[FEATURES]; float gains[SIDES - 1]; } Sample;

const int feature_count = FEATURES;

/* What the sides could expect after the best move and after the move played, and their standings after it. */
typedef struct { int seat, was_random, after[SIDES]; float best[SIDES], played[SIDES]; } Turn;

static Move choose(const Network *net, const SearchParameters *parameters, const SelfPlaySettings *settings, const Position *position, Turn *turn) {
    const Node *root = search(net, parameters, position, 0), *best = root, *played = root;
    int chosen = 0;
    if (root->child_count) {
        float shares[MAX_MOVES];
        softmax_of_values(root, parameters, settings->looseness, shares);
        played = root->children[chosen = sample_index(shares, root->child_count)];
        best = root->children[best_move(root, parameters)];
    } else {
        for (int i = 1; i < root->move_count; i++) chosen = root->ratings[i] > root->ratings[chosen] ? i : chosen;
    }
    memcpy(turn->best, best->values, sizeof turn->best);
    memcpy(turn->played, played->values, sizeof turn->played);
    turn->seat = position->seat;
    turn->was_random = uniform() < settings->random_move_rate;
    return turn->was_random ? random_switch(position) : root->moves[chosen];
}

/* A game with no target, which gives `turns` samples. Against careful rivals only one seat's turns count. */
static void play_game(const Network *net, const SearchParameters *parameters, const SelfPlaySettings *settings, Sample *samples) {
    Turn turns[settings->turns + 1];
    Position position;
    deal(&position);
    position.target = position.rounds = 10000;
    for (int turn = 0; turn <= settings->turns; turn++) {
        Move move = choose(net, parameters, settings, &position, &turns[turn]);
        if (turn < settings->turns) count_features(&position, move, samples[turn].counts);
        play(&position, move);
        memcpy(turns[turn].after, position.totals, sizeof turns->after);
        while (settings->careful && position.seat != turns[turn].seat) play(&position, careful_switch(&position));
    }
    /* TD(lambda), in which a move that was known to be worse does not count against its position. */
    float outcome[SIDES];
    memcpy(outcome, turns[settings->turns].best, sizeof outcome);
    for (int turn = settings->turns; turn--;) {
        float to_come[SIDES], lambda = turns[turn].was_random ? 0 : settings->lambda;
        for (int side = 0; side < SIDES; side++) {
            to_come[side] = settings->discount * (outcome[side] - turns[turn].after[side]);
            outcome[side] = turns[turn].best[side] + lambda * (turns[turn].after[side] + to_come[side] - turns[turn].played[side]);
        }
        for (int rival = 0, seat = turns[turn].seat; rival < SIDES - 1; rival++)
            samples[turn].gains[rival] = to_come[(seat + 1 + rival) % SIDES] - to_come[seat];
    }
}

void self_play(const Network *net, const SearchParameters *parameters, const SelfPlaySettings *settings, Sample *samples, int games, uint64_t seed) {
    rng_state = seed;
    for (int game = 0; game < games; game++) play_game(net, parameters, settings, samples + game * settings->turns);
}
