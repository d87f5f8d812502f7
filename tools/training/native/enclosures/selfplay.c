/* Self-play and learning for Enclosures, called from tools/training/enclosures.py. */
#include "network.h"

enum { SIDES = 2 };
typedef Paper Position;
typedef struct { Line line; int output; } Move;

static inline float lead(const float *values, int seat) { return values[seat] - values[!seat]; }
static inline void play(Paper *paper, Move move) { play_line(paper, move.line); }

#include "search.h"

static const float POLICY_SPREAD = 0.5f, PLAY_SPREAD = 0.15f, LAMBDA = 0.7f, SLIPS = 0.02f;

/* A position as it is and mirrored, with what the network should say of it. */
typedef struct { Sight sights[2]; float change, policy[MOST_MOVES]; } Sample;

const int sample_bytes = sizeof(Sample), feature_count = FEATURES;

static void appraise(const Network *net, const Paper *paper, Node *node) {
    node->guess[0] = paper->lead;
    node->guess[1] = 0;
    if (is_over(paper)) return;
    Sight sight;
    Pass pass;
    Line lines[MOST_MOVES];
    see(paper, 0, &sight, lines);
    forward(net, &sight, &pass);
    node->guess[node->seat = paper->seat] += pass.change;
    node->move_count = sight.move_count;
    for (int i = 0; i < sight.move_count; i++) {
        node->moves[i] = (Move){lines[i], sight.outputs[i]};
        node->ratings[i] = POLICY_SPREAD * pass.logits[i];
    }
}

static void open_at_random(Paper *paper, int size) {
    for (;;) {
        int col = below(size), row = below(size), arms[4];
        for (int i = 0; i < 4; i++) arms[i] = 1 + below(4);
        if (arms[0] + arms[2] > LINE || arms[1] + arms[3] > LINE) continue;
        if (col + arms[0] >= size || row + arms[1] >= size || col < arms[2] || row < arms[3]) continue;
        open_paper(paper, size, point_at(col, row), below(2), arms);
        return;
    }
}

static int mirror(int output) {
    int turn = output % SLOTS / 6;
    return output + (turn == 1 ? 6 : turn == 2 ? -6 : 0);
}

/* Plays one game into the ring of samples, from `next` on, and returns its length. */
static int play_game(const Network *net, const Style *style, Sample *ring, int capacity, long next) {
    Paper paper;
    Line lines[MOST_MOVES];
    struct { float best, played; int lead, sign; } turns[160];
    int length = 0, roll = below(10);
    open_at_random(&paper, roll == 0 ? 8 : roll == 1 ? 10 : 12);
    for (; !is_over(&paper); length++) {
        Sample *sample = &ring[(next + length) % capacity];
        const Node *root = search(net, style, &paper, MOST_MOVES);
        float shares[MOST_MOVES];
        for (int side = 0; side < 2; side++) see(&paper, side, &sample->sights[side], lines);
        share_out(root, style, POLICY_SPREAD, shares);
        for (int i = 0; i < root->move_count; i++) sample->policy[root->moves[i].output] = shares[i];
        share_out(root, style, PLAY_SPREAD, shares);
        int chosen = uniform() < SLIPS ? below(root->move_count) : pick(shares, root->move_count);
        turns[length].best = lead(root->children[best_move(root, style)]->values, 0);
        turns[length].played = lead(root->children[chosen]->values, 0);
        turns[length].lead = paper.lead;
        turns[length].sign = paper.seat ? -1 : 1;
        play(&paper, root->moves[chosen]);
    }
    /* TD(lambda), in which a move that was known to be worse does not count against its position. */
    float outcome = paper.lead;
    for (int turn = length; turn--;) {
        outcome = turns[turn].best + LAMBDA * (outcome - turns[turn].played);
        ring[(next + turn) % capacity].change = turns[turn].sign * (outcome - turns[turn].lead);
    }
    return length;
}

/* Returns the number of samples made so far, `made` of them before this call. */
long self_play(const Network *net, const Style *style, Sample *ring, int capacity, long made, int games, uint64_t seed) {
    chance = seed;
    while (games--) made += play_game(net, style, ring, capacity, made);
    return made;
}

/* The gradient summed over the chosen samples; an odd choice is mirrored. */
void gradient(const Network *net, const Sample *ring, const int64_t *choices, int size, Network *slope, double *losses) {
    memset(slope, 0, sizeof *slope);
    for (int i = 0; i < size; i++) {
        const Sample *sample = &ring[choices[i] / 2];
        float policy[MOST_MOVES];
        int mirrored = choices[i] % 2;
        if (i + 1 < size)
            for (unsigned at = 0; at < sizeof(Sight); at += 64)
                __builtin_prefetch((const char *)&ring[choices[i + 1] / 2].sights[choices[i + 1] % 2] + at);
        for (int k = 0; k < MOST_MOVES; k++) policy[mirrored ? mirror(k) : k] = sample->policy[k];
        backward(net, &sample->sights[mirrored], sample->change, policy, slope, losses);
    }
}

/* For the tests: after an opening and `size` lines (col, row, direction, length), each end's feature counts
   and the expected change in the mover's lead. */
float inspect(const Network *net, const int32_t *opening, const int32_t *moves, int size, int32_t counts[4][FEATURES]) {
    Paper paper;
    Sight sight;
    Pass pass;
    Line lines[MOST_MOVES];
    open_paper(&paper, opening[0], point_at(opening[1], opening[2]), opening[3], opening + 4);
    for (; size--; moves += 4) play_line(&paper, (Line){point_at(moves[0], moves[1]), moves[2], moves[3]});
    see(&paper, 0, &sight, lines);
    for (int end = 0; end < sight.end_count; end++)
        for (int i = 0; i < sight.feature_count[end]; i++) counts[end][sight.features[end][i]]++;
    forward(net, &sight, &pass);
    return pass.change;
}
