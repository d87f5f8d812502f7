/* Self-play for Counterpoint, called from tools/training/counterpoint.py, which defines SIDES and LANES. */
#include "features.h"
#include "careful.h"

enum { MOST_MOVES = 75, WIDTH = (LANES + 15) / 16, SHARE = LANES / (SIDES - 1) };
static const float RIVALRY = 3, VICTORY = 10, HORIZON = 6, CROWDING = 0.2f;

typedef float Vector __attribute__((vector_size(64), aligned(4), may_alias));
typedef struct { Vector lanes[WIDTH]; } Row;
/* The lanes are padded to whole vectors. A rival's signs say how each lane counts in its gain. */
typedef struct { Row rows[FEATURES], signs[SIDES - 1]; } Network;

static inline float lead(const float *values, int seat) {
    if (SIDES == 2) return values[seat] - values[!seat];
    float total = 0;
    for (int side = 0; side < SIDES; side++) total += side == seat ? 0 : expf((values[side] - values[seat]) / RIVALRY);
    return -RIVALRY * logf(total / (SIDES - 1));
}

#include "search.h"

static inline Row with_rows(Row sum, const Network *net, const uint16_t *features, const uint16_t *end) {
    for (; features < end; features++)
        for (int k = 0; k < WIDTH; k++) sum.lanes[k] += net->rows[*features].lanes[k];
    return sum;
}

static inline float foretell(const Row *sum, const Row *signs) {
    const float *lanes = (const float *)sum, *weights = (const float *)signs;
    float gain = 0;
    for (int k = 0; k < 16 * WIDTH; k++) gain += fmaxf(lanes[k], 0) * weights[k];
    return gain;
}

static void final_values(const Position *field, float *values) {
    int best = field->standing[0];
    for (int side = 1; side < SIDES; side++) best = field->standing[side] > best ? field->standing[side] : best;
    for (int side = 0; side < SIDES; side++) values[side] = field->standing[side] + VICTORY * (field->standing[side] == best);
}

/* As Field in diarygames/games/counterpoint/ai/position.py. The first move of a game is never appraised. */
static void appraise(const Network *net, const Position *field, Node *node) {
    if (is_over(field)) return final_values(field, node->guess);
    int seat = node->seat = field->seat, left = field->rounds * SIDES - field->played;
    int needed = left == 1 ? 0 : field->target - SIGN * field->standing[receiver(seat)];
    float now[SIDES], weights[SIDES - 1], total = 0, best = -1e9f;
    for (int side = 0; side < SIDES; side++) now[side] = field->standing[side];
    float trust = fminf(1, (left - 1) / HORIZON);
    for (int rival = 0; rival < SIDES - 1; rival++)
        total += weights[rival] = expf(fmaxf(-30, fminf(30, (now[(seat + 1 + rival) % SIDES] - now[seat]) / RIVALRY)));
    for (int first = 0; first < COLOURS; first++)
        for (int second = first + 1; second < COLOURS; second++) {
            if (field->barred & (1 << first | 1 << second)) continue;
            uint16_t features[MOST_FEATURES];
            Row base = with_rows((Row){0}, net, features, see_free(field, first, second, features));
            Reply replies[3];
            list_replies(field, first, second, replies);
            float ratings[25];
            int size = 0;
            for (uint32_t ones = field->chips[first]; ones; ones &= ones - 1)
                for (uint32_t others = field->chips[second]; others; others &= others - 1) {
                    Move move = node->moves[node->move_count + size] = (ones & -ones) | (others & -others);
                    int points = 0;
                    uint16_t *end = see_switched(field, first, second, move, &points, features);
                    Row sum = with_rows(base, net, features, see_replies(field, first, second, move, replies, end));
                    float values[SIDES], rating = points * weights[SIDES - 2] / total;
                    memcpy(values, now, sizeof now);
                    values[receiver(seat)] += SIGN * points;
                    for (int rival = 0; rival < SIDES - 1; rival++) {
                        float gain = trust * foretell(&sum, &net->signs[rival]);
                        values[(seat + 1 + rival) % SIDES] += gain;
                        rating -= gain * weights[rival] / total;
                    }
                    if (points >= needed) {
                        Position after = *field;
                        play(&after, move);
                        final_values(&after, values);
                        rating = lead(values, seat) - lead(now, seat);
                    }
                    if ((ratings[size++] = rating) > best) best = rating, memcpy(node->guess, values, sizeof values);
                }
            for (int i = 0; i < 25; i++) {
                int better = 0;
                for (int j = 0; j < 25; j++) better += (ratings[j] > ratings[i]) | ((ratings[j] == ratings[i]) & (j < i));
                node->ratings[node->move_count++] = ratings[i] - CROWDING * better;
            }
        }
}

/* A random deal, after a first move that scored nothing. */
static void deal(Position *field) {
    *field = (Position){.barred = 3, .seat = 1, .played = 1, .rounds = SIDES == 2 ? 70 : 25, .target = 150 / SIDES};
    memset(field->values, 5, sizeof field->values);
    for (uint32_t dealt = 0; dealt != FIELD;) {
        uint32_t cell = 1 << below(CELLS) & ~dealt;
        field->chips[count(dealt) / 5] |= cell;
        dealt |= cell;
    }
}

typedef struct { float discount, trace, looseness, slips; int turns, careful; } Regime;

/* The features after a move, and what each rival went on to gain on the seat that made it. */
typedef struct { uint8_t counts[FEATURES]; float gains[SIDES - 1]; } Sample;

const int feature_count = FEATURES;

/* What the sides could expect after the best move and after the move played, and their standings after it. */
typedef struct { int seat, slipped, after[SIDES]; float best[SIDES], played[SIDES]; } Turn;

static Move choose(const Network *net, const Style *style, const Regime *regime, const Position *field, Turn *turn) {
    const Node *root = search(net, style, field, 0), *best = root, *played = root;
    int chosen = 0;
    if (root->child_count) {
        float shares[MOST_MOVES];
        share_out(root, style, regime->looseness, shares);
        played = root->children[chosen = pick(shares, root->child_count)];
        best = root->children[best_move(root, style)];
    } else {
        for (int i = 1; i < root->move_count; i++) chosen = root->ratings[i] > root->ratings[chosen] ? i : chosen;
    }
    memcpy(turn->best, best->values, sizeof turn->best);
    memcpy(turn->played, played->values, sizeof turn->played);
    turn->seat = field->seat;
    turn->slipped = uniform() < regime->slips;
    return turn->slipped ? any_switch(field) : root->moves[chosen];
}

/* A game with no target, which gives `turns` samples. Against careful rivals only one seat's turns count. */
static void play_game(const Network *net, const Style *style, const Regime *regime, Sample *samples) {
    Turn turns[regime->turns + 1];
    Position field;
    deal(&field);
    field.target = field.rounds = 10000;
    for (int turn = 0; turn <= regime->turns; turn++) {
        Move move = choose(net, style, regime, &field, &turns[turn]);
        if (turn < regime->turns) count_features(&field, move, samples[turn].counts);
        play(&field, move);
        memcpy(turns[turn].after, field.standing, sizeof turns->after);
        while (regime->careful && field.seat != turns[turn].seat) play(&field, careful_switch(&field));
    }
    /* TD(lambda), in which a move that was known to be worse does not count against its position. */
    float outcome[SIDES];
    memcpy(outcome, turns[regime->turns].best, sizeof outcome);
    for (int turn = regime->turns; turn--;) {
        float to_come[SIDES], lambda = turns[turn].slipped ? 0 : regime->trace;
        for (int side = 0; side < SIDES; side++) {
            to_come[side] = regime->discount * (outcome[side] - turns[turn].after[side]);
            outcome[side] = turns[turn].best[side] + lambda * (turns[turn].after[side] + to_come[side] - turns[turn].played[side]);
        }
        for (int rival = 0, seat = turns[turn].seat; rival < SIDES - 1; rival++)
            samples[turn].gains[rival] = to_come[(seat + 1 + rival) % SIDES] - to_come[seat];
    }
}

void self_play(const Network *net, const Style *style, const Regime *regime, Sample *samples, int games, uint64_t seed) {
    chance = seed;
    for (int game = 0; game < games; game++) play_game(net, style, regime, samples + game * regime->turns);
}
